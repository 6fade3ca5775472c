/* Saving, opening and leaving, and the questions that keep them from losing work. */
#include "screens/app_steps.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/path.h"
#include "save/output.h"

static void open_file(App *app, const char *path, Mode mode, Diagnostics *diagnostics)
{
    if (!path_has_extension(path, ".hop")) {
        app_open_stage(app, path, mode, diagnostics);
        return;
    }
    Script *script = script_load(path, &(ScriptOptions){app->host.assets, diagnostics, NULL});
    if (script)
        app_watch(app, script);
}

static void stay(App *app)
{
    free(app->destination.path);
    app->destination = (Destination){0};
}

static void quit(App *app)
{
    /* A run that never began is worth a file, but not the place of an earlier one. */
    const bool has_file =
        app->recorded || (app->record_path && output_exists(&app->host, app->record_path));
    if (!app->play.state.won_frame && (app->play.moved || !has_file))
        app_record(app);
    app->store.lock = NO_LOCK; /* this last try is worth waiting for */
    app_save_the_rest(app);
    app->quitting = true;
}

static void go(App *app)
{
    const Destination *to = &app->destination;
    Diagnostics diagnostics = {0};
    if (to->kind == TO_FILE) {
        open_file(app, to->path, to->mode, &diagnostics);
    } else if (to->kind == TO_PAGE) {
        app_open_menus(app, to->page, &diagnostics);
    } else {
        recovery_delete(&app->recovery, &app->host);
        quit(app);
    }
    notice_show_error(&app->notice, &diagnostics);
    diagnostics_free(&diagnostics);
    stay(app);
}

static void ask_or_go(App *app)
{
    if (stage_file_is_unsaved(&app->file))
        app->question = stage_file_is_orphaned(&app->file) ? QUESTION_ORPHANED : QUESTION_UNSAVED;
    else
        go(app);
}

static void finish_gestures(App *app)
{
    app_end_hint(app);
    if (app_is_typing(app))
        editor_accept_text(&app->editor);
    app_catch_up(app);
    app->editor.drag = DRAG_NONE;
}

void app_terminate(App *app)
{
    finish_gestures(app);
    app_keep_work(app, true);
    app->terminated = true;
    quit(app);
}

void app_leave(App *app, Destination destination)
{
    finish_gestures(app);
    stay(app);
    app->destination = destination;
    ask_or_go(app);
}

void app_open_dropped(App *app, const char *path)
{
    if (path_has_extension(path, ".hop") || path_has_extension(path, ".level"))
        app_leave(app, (Destination){.kind = TO_FILE,
                                     .path = mem_copy_string(path),
                                     .mode = app->mode == MODE_EDIT ? MODE_EDIT : MODE_PLAY});
    else
        notice_show(&app->notice, true, "%s is not a .level or a .hop file.", path_name(path));
}

bool app_save(App *app)
{
    StageFile *file = &app->file;
    if (stage_file_is_tuned(file)) {
        editor_interrupt(&app->editor);
        if (!stage_file_write_tuning(file))
            return false;
    }
    if (stage_file_save(file)) {
        app->recovery.restored = false;
        return true;
    }
    if (!file->conflict && app->host.cannot_write(file->path))
        app->question = QUESTION_READ_ONLY;
    return false;
}

void app_offer_copy_once(App *app)
{
    if (!app->offered_copy && app->host.cannot_write(app->file.path))
        app->question = QUESTION_READ_ONLY;
    app->offered_copy = true;
}

void app_reply(App *app, Reply reply)
{
    if (reply == REPLY_NONE)
        return;
    app->question = QUESTION_NONE;
    if (app->offered.copy && !app->destination.kind)
        app_answer_offer(app, reply);
    bool settled = reply == REPLY_DISCARD;
    if (reply == REPLY_SAVE)
        settled = app_save(app);
    if (reply == REPLY_COPY)
        settled = stage_file_save_copy(&app->file);
    if (reply == REPLY_COPY && settled) {
        app->home = PAGE_LIBRARY;
        app->recovery.restored = false;
    }
    if (reply == REPLY_KEEP_MINE || reply == REPLY_TAKE_FILE) {
        editor_interrupt(&app->editor);
        stage_file_resolve_conflict(&app->file, reply == REPLY_TAKE_FILE);
    }
    app_catch_up(app);
    controls_resume(&app->controls, app->play.state.player.held);
    if (app->destination.kind && settled)
        go(app);
    else if (app->destination.kind && !app->question &&
             (reply == REPLY_KEEP_MINE || reply == REPLY_TAKE_FILE))
        ask_or_go(app);
    else if (!app->question)
        stay(app);
}

/* Returns NULL, or the reason for failing. */
static const char *write_run(const App *app, const char *path)
{
    Buffer script = {0};
    play_write(&script, &app->play, true);
    const char *problem = app->host.write_file(path, script.data, script.length);
    buffer_free(&script);
    return problem;
}

void app_save_script(App *app)
{
    char *stem = path_stem(app->file.path);
    char *path = host_new_path(&app->host, "recordings", stem, ".hop");
    const char *problem = path ? write_run(app, path) : NO_USER_FOLDER;
    if (problem)
        notice_show(&app->notice, true, "The run was not saved: %s.", problem);
    else
        notice_show(&app->notice, false, "Saved the run so far as %s", path);
    free(stem);
    free(path);
}

void app_record(App *app)
{
    if (!app->record_path || app->mode != MODE_PLAY)
        return;
    /* It was looked at on launch, but another stage may be open by now, or saved under that name.
     */
    const char *problem = output_refusal(&app->host, app->record_path, ".hop", app->play.stage);
    problem = problem ? problem : write_run(app, app->record_path);
    if (problem && !app->record_problem)
        notice_add(&app->notice, "The run was not recorded to %s: %s.", app->record_path, problem);
    free(app->record_problem);
    app->record_problem = problem ? mem_copy_string(problem) : NULL;
    app->recorded = true;
}
