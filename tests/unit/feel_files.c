/* The tuning panel's button that writes to a feel's file. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "support/app.h"
#include "support/check.h"
#include "support/host.h"
#include "support/stages.h"

#define STAGE "start 0 0\nisland -3 9 0\nwindmill 8 0\n"
#define OWN "# caf\xe9\r\nset  walk-speed = 5.0 # slow\r\nset gravity 30.00\r\n"

static StageFile *const file = &app.workspace.file;

static void open_tuner(const char *feel, const char *stage)
{
    scratch_clear();
    put_file(scratch_path("own.feel"), feel);
    open_app(stage, SCREEN_PLAY);
    tap(KEY_F2);
}

static void tune(FeelKey key, Milli value)
{
    tuner_set(tuner(), file, SLIDER_FIRST_KEY + (int)key, value);
    run(1);
}

static void click_last_button(const char *label)
{
    Layout layout = screen_lay_out(&app.screens[SCREEN_PLAY], NULL);
    const Widget *button = &layout.items[layout.count - 1];
    CHECK_TEXT(button->label, label);
    click_at((ScreenPoint){button->rect.left + 9, button->rect.top + 9});
    layout_free(&layout);
    run(TICKS_PER_SECOND);
}

static bool plays_from_disk_as(Feel tuned)
{
    Stage *stage = stage_at(stage_path);
    const bool same = !memcmp(stage->feel.values, tuned.values, sizeof tuned.values) &&
                      !memcmp(file->stage->feel.values, tuned.values, sizeof tuned.values);
    stage_free(stage);
    return same && !stage_file_is_unsaved(file);
}

static void only_the_changed_values_are_rewritten(void)
{
    open_tuner(OWN, "feel own.feel\n" STAGE);
    tune(FEEL_WALK_SPEED, 9000);
    tune(FEEL_DASH, 1);
    const Feel tuned = file->stage->feel;
    click_last_button("Write to own.feel");
    CHECK_TEXT(file_text(scratch_path("own.feel")),
               "# caf\xe9\r\nset  walk-speed = 9 # slow\r\nset gravity 30.00\r\nset dash on\r\n");
    CHECK(plays_from_disk_as(tuned) && host_controls.writes == 1);
}

static void a_set_line_that_would_mask_it_becomes_a_comment(void)
{
    open_tuner(OWN,
               "feel own.feel\nset walk-speed 7 # brisk\nset gravity 20\nset feet 0.3\n" STAGE);
    tune(FEEL_WALK_SPEED, 9000);
    tune(FEEL_GRAVITY, 30000);
    const Feel tuned = file->stage->feel;
    click_last_button("Write to own.feel");
    CHECK_TEXT(file_text(stage_path),
               "feel own.feel\n# set walk-speed 7 # brisk\n# set gravity 20\nset feet 0.3\n" STAGE);
    CHECK_CONTAINS(file_text(scratch_path("own.feel")), "set gravity 30.00\r\n");
    CHECK(plays_from_disk_as(tuned));
}

static void a_stage_with_a_shipped_feel_gets_a_new_file(void)
{
    static const char *const feels[] = {"", "feel nimble\n",
                                        "feel " ASSETS "/feels/../feels/mesa.feel\n"};
    for (size_t i = 0; i < COUNT_OF(feels); i++) {
        char *text = string_format("%sset feet 0.3\n" STAGE, feels[i]);
        open_tuner("", text);
        host_controls.read_only = ASSETS "/feels/../feels/mesa.feel";
        put_file(scratch_path("s.feel"), OWN);
        tune(FEEL_WALK_SPEED, 9500);
        const Feel tuned = file->stage->feel;
        click_last_button("Write to a new s-2.feel");
        CHECK_CONTAINS(file_text(stage_path), "feel s-2.feel\n");
        CHECK_TEXT(file_text(scratch_path("s.feel")), OWN);
        CHECK(plays_from_disk_as(tuned));
        free(text);
    }
}

static void a_write_that_fails_loses_nothing(void)
{
    for (int broken = 0; broken < 2; broken++) {
        open_tuner(OWN, "feel own.feel\nset walk-speed 7\n" STAGE);
        tune(FEEL_WALK_SPEED, 9000);
        if (broken)
            put_file(scratch_path("own.feel"), OWN "set dash");
        else
            host_controls.write_error = "No space left on device";
        click_last_button("Write to own.feel");
        CHECK_CONTAINS(app.context.notice.text.data, broken ? "has a mistake" : "No space left");
        CHECK_TEXT(file_text(scratch_path("own.feel")), broken ? OWN "set dash" : OWN);
        CHECK(file->tuning.given[FEEL_WALK_SPEED] && !stage_file_is_edited(file));
    }
}

int main(void)
{
    RUN(only_the_changed_values_are_rewritten);
    RUN(a_set_line_that_would_mask_it_becomes_a_comment);
    RUN(a_stage_with_a_shipped_feel_gets_a_new_file);
    RUN(a_write_that_fails_loses_nothing);

    app_free(&app);
    return check_finish();
}
