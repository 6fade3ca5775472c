/* Saving, keeping a copy of unsaved work, and the answers that keep any of it from being lost. */
#include "screens/workspace.h"

#include <stdlib.h>

/* A drag changes the stage at every frame, and each copy waits for the disk. */
enum { KEEP_EVERY = TICKS_PER_SECOND };

bool workspace_save(Workspace *workspace)
{
    StageFile *file = &workspace->file;
    if (stage_file_is_tuned(file)) {
        workspace->rewritten = true;
        if (!stage_file_write_tuning(file))
            return false;
    }
    if (stage_file_save(file)) {
        workspace->recovery.restored = false;
        return true;
    }
    if (!file->conflict && workspace->host->cannot_write(file->path))
        workspace->question = QUESTION_READ_ONLY;
    return false;
}

void workspace_offer_copy_once(Workspace *workspace)
{
    if (!workspace->offered_copy && workspace->host->cannot_write(workspace->file.path))
        workspace->question = QUESTION_READ_ONLY;
    workspace->offered_copy = true;
}

bool workspace_answer(Workspace *workspace, Reply reply)
{
    if (reply == REPLY_KEEP_MINE || reply == REPLY_TAKE_FILE) {
        workspace->rewritten = true;
        stage_file_resolve_conflict(&workspace->file, reply == REPLY_TAKE_FILE);
    }
    if (reply == REPLY_COPY && stage_file_save_copy(&workspace->file)) {
        workspace_find_home(workspace);
        workspace->recovery.restored = false;
        return true;
    }
    return reply == REPLY_DISCARD || (reply == REPLY_SAVE && workspace_save(workspace));
}

void workspace_keep_work(Workspace *workspace, int64_t now, bool at_once)
{
    const StageFile *file = &workspace->file;
    if (!stage_file_is_unsaved(file)) {
        /* Restored work may have been undone only to compare it with the file. */
        (workspace->recovery.restored ? recovery_leave : recovery_delete)(&workspace->recovery,
                                                                          workspace->host);
        workspace->version_kept = 0;
        return;
    }
    if (!at_once && (workspace->version_kept == file->version || now < workspace->keep_from))
        return;
    Buffer work = stage_file_tuned_text(file);
    const char *problem =
        recovery_keep(&workspace->recovery, workspace->host, file->path, &file->saved, &work);
    buffer_free(&work);
    workspace->keep_from = now + KEEP_EVERY;
    workspace->version_kept = problem ? 0 : file->version;
    if (problem && !workspace->told_unkept)
        notice_add(workspace->notice, "No recovery copy of your work can be kept: %s. Save often.",
                   problem);
    workspace->told_unkept = workspace->told_unkept || problem;
}

void workspace_offer_recovery(Workspace *workspace)
{
    if (recovery_take(&workspace->offered, workspace->host, workspace->file.path))
        workspace->question = recovery_is_overtaken(&workspace->offered, workspace->host)
                                  ? QUESTION_RECOVER_OVERTAKEN
                                  : QUESTION_RECOVER;
}

void workspace_mention_recovery(const Workspace *workspace, const char *path,
                                Diagnostics *diagnostics)
{
    Recovery found = {0};
    /* A program that takes its own lock again gives it up. */
    if (workspace->recovery.copy || workspace->offered.copy ||
        !recovery_take(&found, workspace->host, path))
        return;
    diagnose(diagnostics, SEVERITY_WARNING, (Place){&(Source){.path = (char *)path}, 0, 0},
             "its unsaved work is kept in %s, and is offered once it opens in the editor",
             found.copy);
    recovery_leave(&found, workspace->host);
}

/* As a change like any other, which undo takes back. */
static bool restore(Workspace *workspace, const Recovery *found)
{
    Diagnostics diagnostics = {0};
    Buffer work = {0};
    const char *problem = file_read(found->copy, &work);
    const bool opened = !problem && (workspace->file.stage ||
                                     workspace_open(workspace, found->stage, true, &diagnostics));
    notice_show_error(workspace->notice, &diagnostics);
    diagnostics_free(&diagnostics);
    if (opened)
        return stage_file_restore(&workspace->file, work);
    buffer_free(&work);
    return false;
}

/* It is one key, and cannot be undone, so the file is only moved out of the way. */
static void throw_away(Workspace *workspace, Recovery *found)
{
    char *path = host_new_path(workspace->host, "thrown-away", found->copy, ".level");
    if (path && !workspace->host->move_file(found->copy, path))
        notice_show(workspace->notice, false, "If you change your mind, it is now %s.", path);
    recovery_delete(found, workspace->host);
    free(path);
}

bool workspace_answer_offer(Workspace *workspace, Reply reply)
{
    Recovery found = workspace->offered;
    workspace->offered = (Recovery){0};
    if (reply == REPLY_THROW_AWAY) {
        throw_away(workspace, &found);
        workspace_offer_recovery(workspace);
    } else if (reply == REPLY_RESTORE && restore(workspace, &found)) {
        recovery_delete(&workspace->recovery, workspace->host);
        workspace->recovery = found;
        workspace->recovery.restored = true;
        notice_show(workspace->notice, false, "Your work is back. Ctrl+S saves it.");
        return true;
    } else {
        if (reply == REPLY_RESTORE)
            notice_add(workspace->notice, "Your work is still in %s.", found.copy);
        recovery_leave(&found, workspace->host);
    }
    return false;
}
