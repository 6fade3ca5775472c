/* The app with real files: reloading, saving, its questions, tuning, and from play to test. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

#include "support/app.h"
#include "support/check.h"
#include "support/host.h"
#include "support/stages.h"

#define STAGE "start 0 0\nisland -3 9 0\nwindmill 8 0\n"
#define QUARTER_SECOND 15

static void letter(char which, bool control)
{
    app_input(&app, &(Input){.kind = INPUT_KEY, .letter = which, .control = control, .down = true});
}

static void walk_right(int ticks)
{
    key(KEY_RIGHT, true);
    run(ticks);
    key(KEY_RIGHT, false);
    run(10);
}

static void make_an_edit(void)
{
    change_theme();
    run(1);
}

static void a_saved_file_is_reloaded_around_the_cat(void)
{
    open_app(STAGE, SCREEN_PLAY);
    host_controls.solve = true;
    walk_right(30);
    put_file(stage_path, "start 0 0\nisland -3 9 0\nisland 40 44 0\nwindmill 42 0\n");
    run(QUARTER_SECOND);
    CHECK_EQUAL(app.workspace.run.play.stage->pieces.count, 4);
    CHECK_EQUAL(cat().x, 3 * UNIT);
    CHECK(app.workspace.run.play.practice);
    CHECK(background_check_verdict(&app.workspace.check) &&
          background_check_verdict(&app.workspace.check)->finishable == ANSWER_NO);
    run(1000);
    CHECK(app.workspace.verdict_ticks > 0);
    key(KEY_R, true);
    CHECK(!app.workspace.run.play.practice);
}

static void press_letter(char letter)
{
    app_input(&app, &(Input){.kind = INPUT_KEY, .letter = letter, .down = true});
}

static void click_in_editor(const char *label)
{
    Layout layout = {.ruler = editor()->ruler};
    editor_lay_out(editor(), &layout);
    Rect rect = {0};
    for (size_t i = 0; i < layout.count; i++)
        rect = strcmp(layout.items[i].label, label) == 0 ? layout.items[i].rect : rect;
    layout_free(&layout);
    CHECK(rect.width > 0);
    click_at(
        (ScreenPoint){(rect.left + 9) * app.context.scale, (rect.top + 9) * app.context.scale});
}

static void the_editor_shows_falls_and_a_flock_of_the_stage_as_it_is(void)
{
    const Workspace *workspace = &app.workspace;
    open_app("feel classic\nset air-jumps 0\nset coyote 0\nstart -4 0\nisland -5 0 0\n"
             "island 3.2 12 0\nwindmill 6 0\n",
             SCREEN_EDIT);
    host_controls.solve = true;
    press_letter('t');
    run(3);
    const Milli casual = workspace_playtest(workspace) ? workspace_playtest(workspace)->falls : 0;
    CHECK(casual > 0 && !workspace->flock.count);
    click_in_editor("casual");
    run(3);
    CHECK(workspace_playtest(workspace) && workspace_playtest(workspace)->falls < casual);

    press_letter('k');
    run(30);
    CHECK_EQUAL(workspace->flock.count, KEPT_RUNS);
    CHECK(workspace->flock.members[0].state.player.body.at.x > -3 * UNIT);
    change_theme();
    run(3);
    CHECK(workspace->flock.members[0].state.frame <= 3);
    run(3000);
    CHECK(workspace->flock.members[0].state.frame < 1000); /* it has begun again */

    click_in_editor("Falls");
    run(1);
    CHECK(!workspace_playtest(workspace) && !workspace->flock.count);
}

static void a_rider_stays_on_its_lift_through_a_reload(void)
{
    open_app("start 0 0\nisland -1 1 0 move 20 7 4\nisland 99 101 0\nwindmill 100 0\n",
             SCREEN_PLAY);
    walk_right(2);
    run(50);
    put_file(stage_path, "start 0 0\nisland -1 1 0 move 20 7 4\nisland 99 102 0\nwindmill 100 0\n");
    run(200);
    CHECK(app.workspace.run.play.practice && app.workspace.run.play.state.falls == 0 &&
          body_is_standing(&app.workspace.run.play.state.player.body));
}

static void a_broken_file_leaves_the_last_good_stage(void)
{
    static const char *const broken[] = {"start 0 0\nisland -3", "", NULL};
    open_app(STAGE, SCREEN_PLAY);
    for (size_t i = 0; i < COUNT_OF(broken); i++) {
        const uint32_t version = app.workspace.file.version;
        if (broken[i])
            put_file(stage_path, broken[i]);
        else
            remove(stage_path);
        run(100);
        CHECK(app.workspace.file.problems.errors > 0 && app.workspace.file.version == version);
        put_file(stage_path, STAGE);
        run(QUARTER_SECOND);
        CHECK_EQUAL(app.workspace.file.problems.count, 0);
    }
}

static void its_feel_file_is_watched_too(void)
{
    remove(scratch_path("own.feel"));
    open_app(STAGE, SCREEN_PLAY);
    put_file(stage_path, STAGE "feel own.feel\n");
    run(100);
    CHECK(app.workspace.file.problems.errors > 0);
    static const char *const feels[] = {"set walk-speed 3\n", "set walk-speed 4\n",
                                        "set walk-speed\n"};
    for (int i = 0; i < 3; i++) {
        put_file(scratch_path("own.feel"), feels[i]);
        run(QUARTER_SECOND);
        CHECK_EQUAL(app.workspace.run.play.stage->feel.values[FEEL_WALK_SPEED], i ? 4000 : 3000);
        CHECK_EQUAL(app.workspace.file.problems.errors, i == 2);
    }
}

static void an_untouched_file_is_not_written(void)
{
    open_app(STAGE, SCREEN_EDIT);
    letter('s', true);
    letter('q', true);
    CHECK(host_controls.writes == 0 && app.quitting);
}

static void a_new_stage_starts_from_the_template(void)
{
    open_app(NULL, SCREEN_EDIT);
    run(100);
    CHECK(!file_exists(stage_path) && !app.workspace.file.problems.count);
    letter('s', true);
    CHECK_CONTAINS(file_text(stage_path), "name My stage");
}

static void quitting_with_unsaved_work_asks(void)
{
    open_app(STAGE, SCREEN_EDIT);
    make_an_edit();
    app_input(&app, &(Input){.kind = INPUT_QUIT});
    CHECK(app.workspace.question == QUESTION_UNSAVED && !app.quitting);
    key(KEY_ESCAPE, true);
    CHECK(!app.workspace.question && !app.quitting);

    host_controls.write_error = "No space left on device";
    letter('q', true);
    letter('s', false);
    CHECK(!app.quitting && stage_file_is_edited(&app.workspace.file));
    CHECK_CONTAINS(app.context.notice.text.data, "No space left on device");
    CHECK_TEXT(file_text(stage_path), STAGE);

    host_controls.write_error = NULL;
    letter('q', true);
    letter('s', false);
    CHECK(app.quitting);
    CHECK_TEXT(file_text(stage_path), "theme sunset\n" STAGE);
}

static void arrows_move_the_focus_of_a_question(void)
{
    open_app(STAGE, SCREEN_EDIT);
    make_an_edit();
    letter('q', true);
    for (int i = 0; i < 3; i++)
        tap(KEY_RIGHT);
    tap(KEY_SPACE);
    CHECK_EQUAL(app.workspace.question, QUESTION_UNSAVED);
    tap(KEY_ENTER);
    CHECK(!app.workspace.question && !app.quitting);

    letter('q', true); /* it starts on Save again */
    tap(PAD_RIGHT);
    tap(PAD_A);
    CHECK(app.quitting && host_controls.writes == 0);
}

static void a_change_on_disk_under_edits_asks_which_to_keep(void)
{
    open_app(STAGE, SCREEN_EDIT);
    make_an_edit();
    put_file(stage_path, STAGE "fish 1 1\n");
    run(QUARTER_SECOND);
    CHECK_EQUAL(app.workspace.question, QUESTION_CONFLICT);
    letter('t', false);
    CHECK(app.workspace.run.play.stage->fish.count == 1 &&
          !stage_file_is_edited(&app.workspace.file));
    letter('z', true);
    CHECK_TEXT(app.workspace.run.play.stage->theme_name, "sunset");

    /* A save never writes over a change that it has not asked about, however fresh. */
    put_file(stage_path, STAGE "fish 2 2\n");
    letter('s', true);
    CHECK(app.workspace.question == QUESTION_CONFLICT && host_controls.writes == 0);
    letter('k', false);
    run(100);
    CHECK(!app.workspace.question);
    letter('s', true);
    CHECK_TEXT(file_text(stage_path), "theme sunset\n" STAGE);
}

static void a_half_typed_file_is_not_saved_over_unasked(void)
{
    open_app(STAGE, SCREEN_PLAY);
    put_file(stage_path, STAGE "island 20 2");
    run(QUARTER_SECOND);
    tap(KEY_TAB);
    change_theme();
    letter('s', true);
    CHECK_EQUAL(app.workspace.question, QUESTION_CONFLICT);
    CHECK_TEXT(file_text(stage_path), STAGE "island 20 2");
}

static void a_read_only_stage_offers_a_copy(void)
{
    put_file(scratch_path("own.feel"), "set walk-speed 3\n");
    open_app(STAGE "feel own.feel\n", SCREEN_PLAY);
    host_controls.read_only = stage_path;
    key(KEY_TAB, true);
    CHECK_EQUAL(app.workspace.question, QUESTION_READ_ONLY);
    letter('c', false);
    CHECK_CONTAINS(app.workspace.file.path, "stages/s.level");
    CHECK_CONTAINS(file_text(app.workspace.file.path), STAGE "feel /");
    CHECK_TEXT(file_text(stage_path), STAGE "feel own.feel\n");
}

static void tab_keeps_the_cat_and_p_starts_at_the_pointer(void)
{
    open_app(STAGE, SCREEN_PLAY);
    walk_right(30);
    key(KEY_TAB, true);
    make_an_edit();
    key(KEY_TAB, true);
    CHECK(app.workspace.run.mode == RUN_PLAYING && cat().x == 3 * UNIT);
    key(KEY_TAB, true);
    app_input(&app, &(Input){.kind = INPUT_MOTION, .x = 640 - 6 * 40, .y = 360});
    letter('p', false);
    CHECK(app.workspace.run.mode == RUN_PLAYING && cat().x == -UNIT && cat().y == UNIT &&
          app.workspace.run.play.practice);
}

static void tuning_is_live_and_written_as_set_lines(void)
{
    open_app("set walk-speed 5 # slow\n" STAGE, SCREEN_PLAY);
    key(KEY_F2, true);
    tuner_set(tuner(), &app.workspace.file, SLIDER_HEIGHT, 4000);
    tuner_set(tuner(), &app.workspace.file, SLIDER_APEX, 300);
    tuner_set(tuner(), &app.workspace.file, SLIDER_FIRST_KEY + FEEL_WALK_SPEED, 9000);
    run(1);
    key(KEY_SPACE, true);
    run(18);
    CHECK(abs64(cat().y - 4 * UNIT) < UNIT / 50 &&
          abs64(app.workspace.run.play.state.player.body.vy) < UNIT / 60);
    CHECK_EQUAL(host_controls.writes, 0);
    key(KEY_ENTER, true);
    CHECK_CONTAINS(file_text(stage_path), "set walk-speed 9 # slow\nset gravity ");
    CHECK(!stage_file_is_tuned(&app.workspace.file) &&
          app.workspace.run.play.stage->feel.values[FEEL_WALK_SPEED] == 9000);
}

static void the_play_so_far_becomes_a_test_that_opens_when_dropped(void)
{
    open_app(STAGE "island 3 5 1 move 0 2 3\n", SCREEN_PLAY);
    walk_right(17);
    put_file(stage_path, STAGE "island 1 5 0 move 0 2 3\ncrate 4 3\nset gravity 20\n");
    key(KEY_SPACE, true);
    walk_right(33);
    const uint64_t state = state_hash(app.workspace.run.play.stage, &app.workspace.run.play.state);
    key(KEY_F3, true);
    CHECK_CONTAINS(app.context.notice.text.data, "s.hop");
    CHECK_CONTAINS(file_text(scratch_path("recordings/s.hop")), "\nexpect crate_y ");

    remove(stage_path);
    app_input(&app, &(Input){.kind = INPUT_DROP, .text = scratch_path("recordings/s.hop")});
    run(200);
    CHECK(app.workspace.run.mode == RUN_WATCHING && app.workspace.run.replay.ended &&
          app.workspace.run.replay.runner.checks > 10 && !app.workspace.run.replay.runner.failed);
    CHECK(state_hash(app.workspace.run.play.stage, &app.workspace.run.play.state) == state);
}

static void a_dropped_stage_opens_unless_it_cannot_be_read(void)
{
    open_app(STAGE, SCREEN_EDIT);
    make_an_edit();
    put_file(scratch_path("bad.level"), "format 99\n");
    app_input(&app, &(Input){.kind = INPUT_DROP, .text = scratch_path("bad.level")});
    letter('d', false);
    CHECK_CONTAINS(app.context.notice.text.data, "bad.level, line 1: format 99 is newer");
    CHECK(stage_file_is_edited(&app.workspace.file));
    app_input(&app, &(Input){.kind = INPUT_DROP, .text = CLASSIC_PATH});
    CHECK_EQUAL(app.workspace.question, QUESTION_UNSAVED);
    letter('d', false);
    CHECK_TEXT(app.workspace.run.play.stage->name, "Island Hop");
}

static void a_recording_never_replaces_a_stage_saved_since_launch(void)
{
    open_app(STAGE, SCREEN_PLAY);
    static char path[1024];
    snprintf(path, sizeof path, "%s", scratch_path("later.level"));
    app.workspace.run.log.path = path;
    put_file(app.workspace.run.log.path, STAGE);
    CHECK(walk_to_the_windmill() && app.workspace.run.log.problem);
    CHECK_CONTAINS(app.context.notice.text.data, "not recorded");
    CHECK_TEXT(file_text(app.workspace.run.log.path), STAGE);
}

static void quitting_asks_when_the_editor_holds_the_only_copy(void)
{
    for (int playing = 0; playing < 2; playing++) {
        open_app(STAGE, SCREEN_EDIT);
        if (playing)
            tap(KEY_TAB);
        remove(stage_path);
        letter('q', true);
        CHECK(app.workspace.question == QUESTION_ORPHANED && !app.quitting);
        letter('s', false);
        CHECK(app.quitting);
        CHECK_TEXT(file_text(stage_path), STAGE);
    }
}

static void a_run_that_never_began_replaces_no_recording(void)
{
    static char path[1024];
    snprintf(path, sizeof path, "%s", scratch_path("run.hop"));
    for (int earlier = 0; earlier < 2; earlier++) {
        open_app(STAGE, SCREEN_PLAY);
        app.workspace.run.log.path = path;
        put_file(path, earlier ? "wait 99\n" : "");
        letter('q', true);
        CHECK_CONTAINS(file_text(path), earlier ? "wait 99" : "expect frame 0");
    }
}

int main(void)
{
    RUN(a_saved_file_is_reloaded_around_the_cat);
    RUN(the_editor_shows_falls_and_a_flock_of_the_stage_as_it_is);
    RUN(a_rider_stays_on_its_lift_through_a_reload);
    RUN(a_broken_file_leaves_the_last_good_stage);
    RUN(its_feel_file_is_watched_too);
    RUN(an_untouched_file_is_not_written);
    RUN(a_new_stage_starts_from_the_template);
    RUN(quitting_with_unsaved_work_asks);
    RUN(arrows_move_the_focus_of_a_question);
    RUN(a_change_on_disk_under_edits_asks_which_to_keep);
    RUN(a_half_typed_file_is_not_saved_over_unasked);
    RUN(a_read_only_stage_offers_a_copy);
    RUN(tab_keeps_the_cat_and_p_starts_at_the_pointer);
    RUN(tuning_is_live_and_written_as_set_lines);
    RUN(the_play_so_far_becomes_a_test_that_opens_when_dropped);
    RUN(a_dropped_stage_opens_unless_it_cannot_be_read);
    RUN(a_recording_never_replaces_a_stage_saved_since_launch);
    RUN(quitting_asks_when_the_editor_holds_the_only_copy);
    RUN(a_run_that_never_began_replaces_no_recording);

    app_free(&app);
    return check_finish();
}
