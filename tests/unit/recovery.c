/* Unsaved work outlives the program. Starting the app again without quitting stands for a kill. */
#include <stdio.h>
#include <stdlib.h>

#include "platform/system.h"
#include "support/app.h"
#include "support/check.h"
#include "support/host.h"
#include "support/stages.h"

#define STAGE "start 0 0\r\nisland -3 9 0\r\nwindmill 8 0 # caf\xe9\r\n"
#define EDITED "theme sunset\r\n" STAGE

static void letter(char which, bool control)
{
    app_input(&app, &(Input){.kind = INPUT_KEY, .letter = which, .control = control, .down = true});
}

static void open_and_edit(const char *text)
{
    scratch_clear();
    open_app(text, SCREEN_EDIT);
    change_theme();
    run(1);
}

static Question reopen(ScreenId mode)
{
    Diagnostics diagnostics = {0};
    start_app();
    CHECK(app_open_stage(&app, stage_path, mode, &diagnostics));
    diagnostics_free(&diagnostics);
    return app.workspace.question;
}

static const char *work(void)
{
    return buffer_string(&app.workspace.file.document.bytes);
}

static size_t copies(void)
{
    Paths files = {0};
    system_find_files(&files, UNDER_FOLDER, scratch_path("recovery/."), ".level");
    const size_t count = files.count;
    paths_free(&files);
    return count;
}

static void an_edit_is_offered_after_a_kill_byte_for_byte(void)
{
    for (int to_edit = 0; to_edit < 2; to_edit++) {
        const ScreenId mode = to_edit ? SCREEN_EDIT : SCREEN_PLAY;
        open_and_edit(STAGE);
        CHECK_EQUAL(reopen(mode), QUESTION_RECOVER);
        tap(KEY_ENTER);
        CHECK(app.workspace.run.mode == RUN_EDITING && !app.workspace.question);
        CHECK_TEXT(work(), EDITED);
        CHECK_TEXT(file_text(stage_path), STAGE);

        CHECK_EQUAL(reopen(mode), QUESTION_RECOVER); /* killed again, before any tick */
        tap(KEY_ENTER);
        letter('s', true);
        run(1);
        CHECK_TEXT(file_text(stage_path), EDITED);
        CHECK_EQUAL(copies(), 0);
    }
}

static void a_stream_of_edits_is_kept_each_second(void)
{
    open_and_edit(STAGE);
    host_controls.recovery_writes = 0;
    for (int tick = 0; tick < 121; tick++) {
        change_theme();
        run(1);
    }
    run(5 * TICKS_PER_SECOND);
    CHECK_EQUAL(host_controls.recovery_writes, 3);
    CHECK_TEXT(file_text(app.workspace.recovery.copy), work());
}

static void a_signal_ends_at_once_and_keeps_tuning_and_typing(void)
{
    open_and_edit(STAGE);
    tuner_set(tuner(), &app.workspace.file, SLIDER_FIRST_KEY + FEEL_WALK_SPEED, 9000);
    editor_command(editor(), EDIT_SETTING, STAGE_NAME);
    app_input(&app, &(Input){.kind = INPUT_TEXT, .text = "Half a na"});
    app_input(&app, &(Input){.kind = INPUT_TERMINATE});
    CHECK(app.quitting);
    reopen(SCREEN_EDIT);
    tap(KEY_ENTER);
    CHECK_CONTAINS(work(), "name Half a na");
    CHECK_CONTAINS(work(), "set walk-speed 9");

    letter('q', true);
    app_input(&app, &(Input){.kind = INPUT_TERMINATE}); /* also under a question */
    CHECK(app.quitting && copies() == 1);
}

static void work_that_is_undone_or_discarded_leaves_no_copy(void)
{
    open_and_edit(STAGE);
    letter('z', true);
    run(1);
    CHECK_EQUAL(copies(), 0);
    for (int to_menu = 0; to_menu < 2; to_menu++) {
        open_and_edit(STAGE);
        CHECK_EQUAL(copies(), 1);
        if (to_menu)
            tap(PAD_B);
        else
            letter('q', true);
        letter('d', false);
        run(200);
        CHECK_EQUAL(copies(), 0);
    }
}

static void a_copy_stays_until_it_is_thrown_away(void)
{
    open_and_edit(STAGE);
    reopen(SCREEN_EDIT);
    letter('d', false);
    tap(PAD_X);
    tap(KEY_ESCAPE);
    stage_setting_set_text(&editor()->editing, STAGE_FEEL, "nimble");
    run(1);
    CHECK_EQUAL(copies(), 2);
    letter('s', true);
    letter('q', true);

    CHECK_EQUAL(reopen(SCREEN_EDIT), QUESTION_RECOVER_OVERTAKEN);
    tap(KEY_ENTER);
    CHECK_TEXT(work(), EDITED);
    letter('z', true);
    CHECK_CONTAINS(work(), "feel nimble");
    run(1);
    letter('q', true);
    CHECK_EQUAL(reopen(SCREEN_EDIT), QUESTION_RECOVER_OVERTAKEN);
    letter('t', false);
    CHECK(!app.workspace.question && copies() == 0);
    CHECK_TEXT(file_text(scratch_path("thrown-away/1-s.level")), EDITED);
}

static void the_title_offers_a_stage_that_has_no_file(void)
{
    for (int deleted = 0; deleted < 2; deleted++) {
        open_and_edit(deleted ? STAGE : NULL);
        if (deleted)
            letter('z', true);
        remove(stage_path);
        run(2 * TICKS_PER_SECOND);
        open_title();
        workspace_offer_recovery(&app.workspace);
        CHECK_EQUAL(app.workspace.question, QUESTION_RECOVER);
        tap(KEY_ENTER);
        letter('s', true);
        CHECK_CONTAINS(file_text(stage_path), deleted ? STAGE : "theme sunset");
    }
}

static void a_player_who_sets_off_with_a_gamepad_throws_nothing_away(void)
{
    open_and_edit(STAGE);
    CHECK_EQUAL(reopen(SCREEN_PLAY), QUESTION_RECOVER);
    tap(PAD_X);
    tap(PAD_STICK_RIGHT);
    tap(PAD_A);
    CHECK(!app.workspace.question && copies() == 1);
}

static void a_copy_that_cannot_be_restored_says_where_it_is(void)
{
    open_and_edit(STAGE);
    put_file(stage_path, "format 99\n");
    open_title();
    workspace_offer_recovery(&app.workspace);
    tap(KEY_ENTER);
    CHECK_CONTAINS(app.context.notice.text.data, "format 99 is newer");
    CHECK_CONTAINS(app.context.notice.text.data, "recovery/1-s.level");

    Diagnostics diagnostics = {0};
    CHECK(!app_open_stage(&app, stage_path, SCREEN_EDIT, &diagnostics));
    char *messages = messages_text(&diagnostics);
    CHECK_CONTAINS(messages, "recovery/1-s.level");
    free(messages);
    diagnostics_free(&diagnostics);
    CHECK_EQUAL(copies(), 1);
}

static void the_copy_of_a_running_editor_is_not_offered(void)
{
    Diagnostics diagnostics = {0};
    open_and_edit(STAGE);
    start_app();
    host_controls.locked_out = true;
    CHECK(app_open_stage(&app, stage_path, SCREEN_EDIT, &diagnostics) && !app.workspace.question);
}

static void a_full_disk_is_told_once_and_tried_again(void)
{
    scratch_clear();
    open_app(STAGE, SCREEN_EDIT);
    host_controls.write_error = "No space left on device";
    change_theme();
    run(1);
    CHECK_CONTAINS(app.context.notice.text.data, "No recovery copy");
    run(20 * TICKS_PER_SECOND);
    CHECK_EQUAL(app.context.notice.ticks_left, 0);
    host_controls.write_error = NULL;
    run(TICKS_PER_SECOND);
    CHECK_TEXT(file_text(app.workspace.recovery.copy), EDITED);
}

int main(void)
{
    RUN(an_edit_is_offered_after_a_kill_byte_for_byte);
    RUN(a_stream_of_edits_is_kept_each_second);
    RUN(a_signal_ends_at_once_and_keeps_tuning_and_typing);
    RUN(work_that_is_undone_or_discarded_leaves_no_copy);
    RUN(a_copy_stays_until_it_is_thrown_away);
    RUN(the_title_offers_a_stage_that_has_no_file);
    RUN(a_player_who_sets_off_with_a_gamepad_throws_nothing_away);
    RUN(a_copy_that_cannot_be_restored_says_where_it_is);
    RUN(the_copy_of_a_running_editor_is_not_offered);
    RUN(a_full_disk_is_told_once_and_tried_again);
    app_free(&app);
    return check_finish();
}
