/* A stage with errors in the editor: opening it, mending it, and losing none of it. */
#include <stdio.h>

#include "base/memory.h"
#include "support/app.h"
#include "support/check.h"
#include "support/host.h"
#include "support/stages.h"

#define STAGE "start 0 0\nisland -3 9 0\nwindmill 8 0\n"
#define TYPOS "start 0 0\r\nilsand 12 15 0 # caf\xe9\r\nisland -3 9 0\r\nfish 2 x\r\nwindmill 8 0"

enum { QUARTER_SECOND = 15 };

static StageFile *const file = &app.workspace.file;

static const char *work(void)
{
    return buffer_string(&file->document.bytes);
}

static const char *notice(void)
{
    return buffer_string(&app.context.notice.text);
}

static bool edit(int32_t line, LineChange change, const char *text)
{
    LineEdits edits = {0};
    line_edits_add(&edits, line, change, text ? mem_copy_string(text) : NULL);
    const bool done = stage_file_edit(file, &edits);
    run(1);
    return done;
}

static bool opens(ScreenId mode)
{
    Diagnostics diagnostics = {0};
    start_app();
    const bool opened = app_open_stage(&app, stage_path, mode, &diagnostics);
    diagnostics_free(&diagnostics);
    return opened;
}

static void it_opens_only_in_the_editor_with_what_can_be_read(void)
{
    static const struct {
        const char *text;
        size_t errors, stand_ins, pieces;
    } cases[] = {{TYPOS, 2, 0, 3},
                 {"", 3, 3, 0},
                 {"island -3 9 0\nwindmill 8 0\n", 1, 1, 2},
                 {"start 0 0\nisland -3 9 0\nwindmill 8\n", 1, 1, 2},
                 {"start 0 0\nwindmill 8 0\n", 1, 1, 2},
                 {STAGE "start 1 0\nfish 1 1\n", 1, 0, 4},
                 {"feel absent.feel\n" STAGE, 1, 0, 3},
                 {"feel nimbel\nformat x\n" STAGE, 2, 0, 3}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        open_app(cases[i].text, SCREEN_EDIT);
        run(QUARTER_SECOND);
        const Stage *stage = file->stage;
        CHECK_EQUAL(file->errors.count, cases[i].errors);
        CHECK_EQUAL(stage->pieces.count, cases[i].stand_ins + cases[i].pieces);
        for (size_t id = 0; id < stage->pieces.count; id++)
            CHECK_EQUAL(stage->pieces.items[id].line == 0, id < cases[i].stand_ins);
        PieceQuery query =
            stage_query(stage, box_grown(stage->extent, UNIT, UNIT, UNIT), TRAITS_ALL);
        size_t found = 0;
        while (index_next(&query))
            found++;
        CHECK_EQUAL(found, cases[i].pieces);
        CHECK(file->version == 1 && !file->problems.count && !stage_file_is_unsaved(file));
        CHECK(!opens(SCREEN_PLAY));
    }
}

static void what_is_no_stage_of_ours_is_still_refused(void)
{
    static const char *const texts[] = {"format 99\n" STAGE, "{\\rtf1 start 0 0}"};
    open_app(TYPOS, SCREEN_EDIT);
    CHECK(!edit(2, LINE_REPLACE, "format 99"));
    CHECK_CONTAINS(notice(), "format 99 is newer");
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        put_file(stage_path, texts[i]);
        CHECK(!opens(SCREEN_EDIT));
    }
}

static void stand_ins_leave_the_other_pieces_as_they_were(void)
{
    open_app("abyss deep\nkey 41 6 a\nrock 40 44 5 3 if a\n", SCREEN_EDIT);
    const Stage *stage = file->stage;
    const Signal *signal = signal_at(&stage->signals, 1);
    CHECK_EQUAL(stage_piece(stage, signal->source)->line, 2);
    CHECK_EQUAL(stage_piece(stage, signal->user)->line, 3);
    CHECK_EQUAL(stage_piece(stage, stage->groups[PIECE_ROCK].items[0])->line, 3);
    CHECK(stage->extent.left == 40 * UNIT && stage->abyss == 5 * UNIT - DEFAULT_ABYSS_DEPTH);
}

static void each_line_over_a_limit_is_named_and_the_rest_are_read(void)
{
    Buffer text = {0};
    for (int i = 0; i < MAX_LOOSE + 2; i++)
        buffer_format(&text, "crate %d 0\n", i);
    for (int i = 1; i < MAX_SIGNALS; i++)
        buffer_format(&text, "key %d 3 k%d\n", i, i);
    buffer_add_string(&text, "island 0 1 9 if last unless over\n" STAGE);
    open_app(text.data, SCREEN_EDIT);
    CHECK_EQUAL(file->errors.count, 3);
    CHECK(!file->stage->stand_ins && file->stage->signals.count == MAX_SIGNALS - 1);
    CHECK(!edit(0, LINE_ADD_AFTER, "crate 50 0"));
    CHECK(edit(1, LINE_REMOVE, NULL) && file->errors.count == 2);
    buffer_free(&text);
}

static void bad_lines_keep_their_bytes_through_edits_undo_and_saving(void)
{
    open_app(TYPOS, SCREEN_EDIT);
    CHECK(edit(0, LINE_ADD_AFTER, "fish 1 1"));
    CHECK(file->errors.items[0].line == 3 && file->errors.items[1].line == 5);
    CHECK(workspace_save(&app.workspace));
    CHECK_TEXT(file_text(stage_path), "fish 1 1\r\n" TYPOS);

    CHECK(edit(5, LINE_REPLACE, "fish 2 2") && file->errors.count == 1);
    CHECK(edit(3, LINE_REMOVE, NULL) && !stage_file_is_broken(file));
    CHECK(!edit(1, LINE_REPLACE, "fish 1 x"));
    while (stage_file_undo(file))
        CHECK(stage_file_is_broken(file));
    CHECK_TEXT(work(), TYPOS);
    while (stage_file_redo(file))
        run(1);
    CHECK(!stage_file_is_broken(file) && file->stage->fish.count == 2);
}

static void a_change_that_adds_an_error_is_refused_with_that_one(void)
{
    open_app(TYPOS, SCREEN_EDIT);
    CHECK(!edit(5, LINE_ADD_AFTER, "rock 4 2 1 0"));
    CHECK_CONTAINS(notice(), "left (4) must be less than right");
    CHECK(!edit(5, LINE_REMOVE, NULL));
    CHECK_CONTAINS(notice(), "has no windmill");
    CHECK_TEXT(work(), TYPOS);
}

static void mending_may_bring_the_next_mistake_to_light(void)
{
    open_app("strat 0 x\nisland -3 9 0\nwindmill 8\n", SCREEN_EDIT);
    CHECK(edit(1, LINE_REPLACE, "start 0 x") && edit(1, LINE_REPLACE, "start 0 0"));
    CHECK(edit(3, LINE_REMOVE, NULL));
    CHECK_CONTAINS(file->errors.items[0].message, "has no windmill");
    CHECK(edit(2, LINE_ADD_AFTER, "windmill 8 0"));
    CHECK_TEXT(work(), STAGE);
    CHECK(!stage_file_is_broken(file));
}

static void it_is_neither_played_nor_solved_until_it_is_mended(void)
{
    const Workspace *workspace = &app.workspace;
    open_app(STAGE "fish 1\n", SCREEN_EDIT);
    host_controls.solve = true;
    workspace_test_with(&app.workspace, USUAL_PLAYER);
    run(QUARTER_SECOND);
    CHECK(!background_check_verdict(&workspace->check) && !workspace_playtest(workspace) &&
          !background_check_is_busy(&workspace->check));
    tap(KEY_TAB);
    tap(KEY_F2);
    CHECK(screen() == SCREEN_EDIT && workspace->run.mode == RUN_EDITING);
    CHECK_CONTAINS(notice(), "s.level, line 4");

    CHECK(edit(4, LINE_REMOVE, NULL));
    run(QUARTER_SECOND);
    CHECK(background_check_verdict(&workspace->check) && workspace_playtest(workspace));
    tap(KEY_TAB);
    CHECK_EQUAL(screen(), SCREEN_PLAY);
}

static void the_editor_takes_in_a_file_that_breaks_on_disk(void)
{
    open_app(STAGE, SCREEN_PLAY);
    put_file(stage_path, TYPOS);
    run(QUARTER_SECOND);
    CHECK(!stage_file_is_broken(file) && file->problems.errors == 2);
    tap(KEY_TAB);
    run(QUARTER_SECOND);
    CHECK(file->errors.count == 2 && !file->problems.count && !stage_file_is_edited(file));
    CHECK_TEXT(work(), TYPOS);
    put_file(stage_path, STAGE);
    run(QUARTER_SECOND);
    CHECK(!stage_file_is_broken(file));

    change_theme();
    put_file(stage_path, TYPOS);
    run(QUARTER_SECOND);
    CHECK_EQUAL(app.workspace.question, QUESTION_CONFLICT);
    tap(KEY_ENTER);
    CHECK_TEXT(work(), TYPOS);
}

static void its_errors_follow_the_feel_on_disk(void)
{
    static const char *const feels[][2] = {{"set walk-sped 3\n", "walk-sped"},
                                           {"set run-sped 3\n", "run-sped"},
                                           {"# as it comes\n", NULL},
                                           {NULL, "cannot be read"}};
    scratch_clear();
    open_app("feel own.feel\n" STAGE, SCREEN_EDIT);
    for (size_t i = 0; i < COUNT_OF(feels); i++) {
        if (feels[i][0])
            put_file(scratch_path("own.feel"), feels[i][0]);
        else
            remove(scratch_path("own.feel"));
        run(QUARTER_SECOND);
        if (CHECK_EQUAL(file->errors.count, feels[i][1] != NULL) && feels[i][1])
            CHECK_CONTAINS(file->errors.items[0].message, feels[i][1]);
    }
}

static void half_mended_work_is_restored_after_a_kill(void)
{
    scratch_clear();
    open_app(TYPOS, SCREEN_EDIT);
    CHECK(edit(2, LINE_REMOVE, NULL));
    put_file(stage_path, STAGE); /* so that the work is the worse of the two */
    CHECK(opens(SCREEN_PLAY) && app.workspace.question == QUESTION_RECOVER_OVERTAKEN);
    tap(KEY_ENTER);
    CHECK(screen() == SCREEN_EDIT && file->errors.count == 1);
    CHECK_TEXT(work(), "start 0 0\r\nisland -3 9 0\r\nfish 2 x\r\nwindmill 8 0");
}

int main(void)
{
    RUN(it_opens_only_in_the_editor_with_what_can_be_read);
    RUN(what_is_no_stage_of_ours_is_still_refused);
    RUN(stand_ins_leave_the_other_pieces_as_they_were);
    RUN(each_line_over_a_limit_is_named_and_the_rest_are_read);
    RUN(bad_lines_keep_their_bytes_through_edits_undo_and_saving);
    RUN(a_change_that_adds_an_error_is_refused_with_that_one);
    RUN(mending_may_bring_the_next_mistake_to_light);
    RUN(it_is_neither_played_nor_solved_until_it_is_mended);
    RUN(the_editor_takes_in_a_file_that_breaks_on_disk);
    RUN(its_errors_follow_the_feel_on_disk);
    RUN(half_mended_work_is_restored_after_a_kill);

    app_free(&app);
    return check_finish();
}
