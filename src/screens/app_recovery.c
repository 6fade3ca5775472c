/* Keeping a copy of unsaved work, and offering one that was left behind. */
#include "screens/app_steps.h"

#include <stdlib.h>

/* A drag changes the stage at every frame, and each copy waits for the disk. */
enum { KEEP_EVERY = TICKS_PER_SECOND };

void app_keep_work(App *app, bool at_once)
{
    const StageFile *file = &app->file;
    if (!stage_file_is_unsaved(file)) {
        /* Restored work may have been undone only to compare it with the file. */
        (app->recovery.restored ? recovery_leave : recovery_delete)(&app->recovery, &app->host);
        app->version_kept = 0;
        return;
    }
    if (!at_once && (app->version_kept == file->version || app->ticks < app->keep_from))
        return;
    Buffer work = stage_file_tuned_text(file);
    const char *problem =
        recovery_keep(&app->recovery, &app->host, file->path, &file->saved, &work);
    buffer_free(&work);
    app->keep_from = app->ticks + KEEP_EVERY;
    app->version_kept = problem ? 0 : file->version;
    if (problem && !app->told_unkept)
        notice_add(&app->notice, "No recovery copy of your work can be kept: %s. Save often.",
                   problem);
    app->told_unkept = app->told_unkept || problem;
}

void app_offer_recovery(App *app)
{
    if (recovery_take(&app->offered, &app->host, app->file.path))
        app->question = recovery_is_overtaken(&app->offered, &app->host)
                            ? QUESTION_RECOVER_OVERTAKEN
                            : QUESTION_RECOVER;
}

void app_mention_recovery(const App *app, const char *path, Diagnostics *diagnostics)
{
    Recovery found = {0};
    /* A program that takes its own lock again gives it up. */
    if (app->recovery.copy || app->offered.copy || !recovery_take(&found, &app->host, path))
        return;
    diagnose(diagnostics, SEVERITY_WARNING, (Place){&(Source){.path = (char *)path}, 0, 0},
             "its unsaved work is kept in %s, and is offered once it opens in the editor",
             found.copy);
    recovery_leave(&found, &app->host);
}

/* As a change like any other, which undo takes back. */
static bool restore(App *app, const Recovery *found)
{
    Diagnostics diagnostics = {0};
    Buffer work = {0};
    const char *problem = file_read(found->copy, &work);
    const bool opened = !problem && (app_has_stage(app) ||
                                     app_enter_stage(app, found->stage, MODE_EDIT, &diagnostics));
    notice_show_error(&app->notice, &diagnostics);
    diagnostics_free(&diagnostics);
    if (!opened) {
        buffer_free(&work);
        return false;
    }
    if (!stage_file_change(&app->file, work, false))
        return false;
    app_catch_up(app);
    app_begin_editing(app);
    app->editor.fit_wanted = true;
    return true;
}

/* It is one key, and cannot be undone, so the file is only moved out of the way. */
static void throw_away(App *app, Recovery *found)
{
    char *stem = path_stem(found->copy);
    char *path = host_new_path(&app->host, "thrown-away", stem, ".level");
    if (path && !app->host.move_file(found->copy, path))
        notice_show(&app->notice, false, "If you change your mind, it is now %s.", path);
    recovery_delete(found, &app->host);
    free(stem);
    free(path);
}

void app_answer_offer(App *app, Reply reply)
{
    Recovery found = app->offered;
    app->offered = (Recovery){0};
    if (reply == REPLY_THROW_AWAY) {
        throw_away(app, &found);
        app_offer_recovery(app);
    } else if (reply == REPLY_RESTORE && restore(app, &found)) {
        recovery_delete(&app->recovery, &app->host);
        app->recovery = found;
        app->recovery.restored = true;
        notice_show(&app->notice, false, "Your work is back. Ctrl+S saves it.");
    } else {
        if (reply == REPLY_RESTORE)
            notice_add(&app->notice, "Your work is still in %s.", found.copy);
        recovery_leave(&found, &app->host);
    }
}
