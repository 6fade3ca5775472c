/* The lines that dress a stage, and the files that they name. None of it may touch play. */
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/table.h"
#include "level/course.h"
#include "level/piece_line.h"
#include "level/stage_reader.h"
#include "level/stage_text.h"
#include "sim/world.h"
#include "solver/verdict.h"
#include "support/app.h"
#include "support/check.h"
#include "support/host.h"
#include "support/stages.h"

#define STAGE "start 0 0\nisland -3 9 0\nwindmill 7 0\n"
#define PROP "circle 3366ff 0 1 1\n"
#define TUNE "voice\nnotes c4 e4\n"

enum { QUARTER_SECOND = 15 };

/* Of a stage in the scratch folder, which the caller frees. The messages last until the next. */
static Stage *load(const char *text, const char **messages)
{
    static char *kept;
    Diagnostics diagnostics = {0};
    const Host host = test_host();
    Stage *stage =
        stage_from_bytes(scratch_path("mine.level"), text, strlen(text),
                         &(StageOptions){ASSETS, &diagnostics, .find_files = host.find_files});
    free(kept);
    *messages = kept = messages_text(&diagnostics);
    diagnostics_free(&diagnostics);
    return stage;
}

static void dressing_changes_neither_the_course_nor_what_the_solver_does(void)
{
    Stage *stages[] = {
        stage_of("format 2\nstart 0 0\nrock -3 6 0 -1\nkey 2 2 red\nrock 4 5 9 0 unless red\n"
                 "island 9 13 1 move 0 1 3\nwindmill 19 0\nisland 16 21 0\n"),
        stage_of("format 2\ntheme cave\nmusic chase\nplants off\nwall -300 300 90 -90 of brick\n"
                 "start 0 0\nrock -3 6 0 -1 of crystal\nprop cottage 3 0 move 1 1 2 if red\n"
                 "key 2 2 red\nrock 4 5 9 0 of bars unless red\ncover 1 2 1 0\nprop lantern 1 1 if "
                 "flip\n"
                 "friend sheep 1 0 Well done! if red\nview 0 9 5 0 2 2\n"
                 "island 9 13 1 of timber move 0 1 3\nwindmill 19 0\nisland 16 21 0\n")};
    Verdict *verdicts[2];
    for (int i = 0; i < 2; i++)
        verdicts[i] = verdict_reach(stages[i], (VerdictOptions){.extent = ASK_FINDINGS});
    CHECK_EQUAL(stages[1]->scenery.count, 6);
    CHECK(course_of(stages[0]) == course_of(stages[1]));
    CHECK(stages[0]->abyss == stages[1]->abyss && state_size(stages[0]) == state_size(stages[1]));
    CHECK(verdicts[0]->finishable == ANSWER_YES && verdicts[1]->finishable == ANSWER_YES);
    CHECK_EQUAL(verdicts[1]->spent, verdicts[0]->spent);
    for (int i = 0; i < 2; i++) {
        verdict_free(verdicts[i]);
        stage_free(stages[i]);
    }
}

static void a_line_is_written_as_it_is_meant(void)
{
    static const char *const cases[][2] = {
        {"Prop: well, 1, 2, FAR, size 2", "prop well 1 2 size 2 far"},
        {"prop well 1 2 size 1", "prop well 1 2"},
        {"prop \"my props/boat (2).prop\" 1 2 mirror",
         "prop \"my props/boat (2).prop\" 1 2 mirror"},
        {"prop \xe2\x80\x9cmy boat.prop\xe2\x80\x9d 1 2", "prop \"my boat.prop\" 1 2"},
        {"prop ../props/2.prop 1 2", "prop ../props/2.prop 1 2"},
        {"friend owl [1, 2] Who, me?", "friend owl 1 2 Who, me?"},
        {"rock 0 1 1 0 of Brick ice", "rock 0 1 1 0 ice of brick"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        PieceLine line;
        Buffer text = {0};
        if (CHECK(stage_text_read_piece(cases[i][0], &line)))
            piece_write(&text, &line);
        CHECK_TEXT(buffer_string(&text), cases[i][1]);
        buffer_free(&text);
    }
}

static void a_mistake_in_a_line_is_an_error(void)
{
    static const char *const cases[][2] = {
        {STAGE "prop 3 0\n", "4:6: error: the prop's name is missing"},
        {STAGE "prop well 3 0 far front\n", "both far and in front"},
        {STAGE "prop well 3 0 size 9\n", "out of range"},
        {STAGE "friend owl 3 0\n", "the text is missing"},
        {STAGE "rock 0 1 -1 -2 of stoen\n", "did you mean \"stone\""},
        {STAGE "fish 0 1 of stone\n", "only island, rock, slope, wall and cover can"},
        {STAGE "wall 0 1 1 0 if a\n", "a wall cannot come and go"},
        {STAGE "plants of\n", "did you mean"},
        {STAGE "music day\nmusic night\n", "a second \"music\""}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *messages;
        CHECK(!load(cases[i][0], &messages));
        CHECK_CONTAINS(messages, cases[i][1]);
    }
}

static void a_prop_keeps_step_with_a_piece_by_when(void)
{
    Stage *stage =
        stage_of("format 2\nstart 0 0\nrock -3 60 0 -1\nwindmill 50 0\ntrigger 3 4 2 0 go\n"
                 "rock 9 11 9 7 path 2 0 -4 once when go\n"
                 "prop cottage 10 9 path 2 0 -4 once when go\n");
    const Piece *rock = &stage->pieces.items[stage->pieces.count - 1];
    SimState state;
    world_start(stage, &state);
    for (int tick = 0; tick < 100; tick++) {
        world_tick(stage, &state, (TickInput){&(ButtonEvent){BUTTON_RIGHT, true}, !tick});
        CHECK_EQUAL(state_offset(&state, stage->scenery.items).y, state_offset(&state, rock).y);
    }
    CHECK(state_offset(&state, rock).y < -UNIT);
    stage_free(stage);
}

static void a_missing_or_broken_file_is_a_warning_at_its_line_and_the_stage_plays(void)
{
    static const char *const cases[][2] = {
        {STAGE "theme nihgt\n", "4:7: warning: unknown theme \"nihgt\"; did you mean \"night\"?"},
        {STAGE "theme broken\n", "did you mean \"broken.theme\"?"},
        {STAGE "theme gone.theme\n", "gone.theme is missing"},
        {STAGE "theme broken.theme\n",
         "4:7: warning: this theme is not used: broken.theme, line 2:"},
        {STAGE "theme circle.theme\n", "in a circle"},
        {STAGE "music chaes\n", "4:7: warning: unknown tune \"chaes\"; did you mean \"chase\"?"},
        {STAGE "prop cotage 1 0\n", "did you mean \"cottage\"?"},
        {STAGE "key 1 1 red\nrock 2 3 9 8 if red\nprop cottage 1 0 move 1 0 2 when red\n",
         "only scenery has \"when red\""},
        {STAGE "key 1 1 red\nprop cottage 1 0 if rde\n", "did you mean \"red\"?"}};
    put_file(scratch_path("broken.theme"), "like night\nsky-top blue\n");
    put_file(scratch_path("circle.theme"), "like circle.theme\n");
    Stage *day = stage_of(STAGE);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *messages;
        Stage *stage = load(cases[i][0], &messages);
        CHECK_CONTAINS(messages, cases[i][1]);
        CHECK(stage != NULL);
        if (stage) {
            CHECK(!memcmp(&stage->theme, &day->theme, sizeof day->theme));
            CHECK_TEXT(path_name(stage->tune_path), "day.tune");
        }
        stage_free(stage);
    }
    stage_free(day);
}

static void a_theme_gives_what_differs_and_has_the_nearest_tune(void)
{
    put_file(scratch_path("my looks/red.theme"), "sky-top ff0000\nlike Night\n");
    put_file(scratch_path("my looks/redder.theme"), "like red.theme\nground brick\n");
    Stage *night = stage_of(STAGE "theme night\n");
    Theme expected = night->theme;
    expected.hues[HUE_SKY_TOP] = RGB(0xff0000U);
    expected.ground = MATERIAL_BRICK;
    static const char *const tunes[] = {"night.tune", "red.tune", "redder.tune"};
    for (size_t i = 0; i < COUNT_OF(tunes); i++) {
        char *name = string_format("my looks/%s", tunes[i]);
        if (i)
            put_file(scratch_path(name), TUNE);
        const char *messages;
        Stage *stage = load(STAGE "theme my looks/redder.theme\n", &messages);
        CHECK_TEXT(messages, "");
        CHECK(!memcmp(&stage->theme, &expected, sizeof expected));
        CHECK_TEXT(path_name(stage->tune_path), tunes[i]);
        stage_free(stage);
        free(name);
    }
    stage_free(night);
}

static void a_recording_keeps_the_dressing_that_it_needs_no_file_for(void)
{
    const char *messages;
    put_file(scratch_path("ball.prop"), PROP);
    Stage *stage = load(STAGE "theme cave\nmusic chase\nplants off\nprop ball.prop 1 0\n"
                              "prop cottage 2 0\nwall 0 1 1 0\n",
                        &messages);
    Buffer text = {0};
    stage_write(&text, stage);
    CHECK_CONTAINS(text.data, "theme cave\nmusic chase\nplants off\n");
    CHECK_CONTAINS(text.data, "windmill 7 0\nprop cottage 2 0\nwall 0 1 1 0\n");
    buffer_free(&text);
    stage_free(stage);
}

static void its_own_files_are_reloaded_when_they_come_change_or_break(void)
{
    open_app(STAGE "theme own.theme\nmusic own.tune\nprop own.prop 1 0\n", SCREEN_PLAY);
    const StageFile *file = &app.workspace.file;
    CHECK_EQUAL(file->warnings.count, 3);
    put_file(scratch_path("own.theme"), "like day\nsky-top ff0000\n");
    put_file(scratch_path("own.tune"), TUNE);
    put_file(scratch_path("own.prop"), PROP);
    run(QUARTER_SECOND);
    CHECK_EQUAL(file->warnings.count, 0);
    CHECK_EQUAL(app.workspace.run.play.stage->theme.hues[HUE_SKY_TOP], RGB(0xff0000U));
    const uint32_t version = file->version;
    run(4 * QUARTER_SECOND);
    CHECK_EQUAL(file->version, version);

    put_file(scratch_path("own.tune"), "voice\nnotes c4 h4 e4\n");
    run(QUARTER_SECOND);
    if (CHECK_EQUAL(file->warnings.count, 1))
        CHECK_CONTAINS(file->warnings.items[0].message, "own.tune, line 2");
}

static void a_copy_in_another_folder_still_finds_them(void)
{
    open_app(STAGE "theme own.theme\nmusic own.tune\nprop own.prop 1 0 # mine\n", SCREEN_EDIT);
    StageFile *file = &app.workspace.file;
    put_file(scratch_path("own.theme"), "like day\n");
    put_file(scratch_path("own.tune"), TUNE);
    put_file(scratch_path("own.prop"), PROP);
    CHECK(stage_file_save_copy(file));
    CHECK_CONTAINS(file->path, "/stages/");
    CHECK_EQUAL(file->warnings.count, 0);
    CHECK_CONTAINS(file_text(file->path), "/own.prop\" 1 0 # mine\n");
}

static void the_editor_offers_every_theme_and_picks_ground_before_scenery(void)
{
    open_app(STAGE "wall -3 9 5 -2\n", SCREEN_EDIT);
    const Editing *editing = &editor()->editing;
    CHECK_EQUAL(editing_pick(editing, (Point){3 * UNIT, 0}, UNIT / 10, NULL)->line, 2);
    CHECK_EQUAL(editing_pick(editing, (Point){3 * UNIT, 3 * UNIT}, UNIT / 10, NULL)->line, 4);

    Paths themes = shipped_names(app.host.find_files, ASSETS, THEME_FILES);
    Table seen = {0};
    for (size_t i = 0; i < themes.count; i++) {
        editor_command(editor(), EDIT_BROWSE, GALLERY_THEMES);
        editor_command(editor(), EDIT_CHOOSE, (int)i);
        table_add(&seen, hash_text(editing->file->stage->theme_name));
    }
    CHECK(themes.count >= 7 && seen.count == themes.count);
    table_free(&seen);
    paths_free(&themes);
}

int main(void)
{
    RUN(dressing_changes_neither_the_course_nor_what_the_solver_does);
    RUN(a_line_is_written_as_it_is_meant);
    RUN(a_mistake_in_a_line_is_an_error);
    RUN(a_prop_keeps_step_with_a_piece_by_when);
    RUN(a_missing_or_broken_file_is_a_warning_at_its_line_and_the_stage_plays);
    RUN(a_theme_gives_what_differs_and_has_the_nearest_tune);
    RUN(a_recording_keeps_the_dressing_that_it_needs_no_file_for);
    RUN(its_own_files_are_reloaded_when_they_come_change_or_break);
    RUN(a_copy_in_another_folder_still_finds_them);
    RUN(the_editor_offers_every_theme_and_picks_ground_before_scenery);
    app_free(&app);
    return check_finish();
}
