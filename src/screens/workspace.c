#include "screens/workspace.h"

#include <stdlib.h>

enum { VERDICT_SHOWN = 6 * TICKS_PER_SECOND };

void workspace_start(Workspace *workspace, Profile *profile)
{
    *workspace = (Workspace){.host = profile->store.host,
                             .notice = profile->store.notice,
                             .player = USUAL_PLAYER,
                             .run = run_create(profile, &workspace->file)};
}

static void submit(Workspace *workspace, Stage *stage)
{
    workspace->flock.count = 0;
    background_check_submit(&workspace->check, workspace->host, stage,
                            workspace->testing ? &workspace->skill : NULL);
}

void workspace_close(Workspace *workspace)
{
    workspace->testing = workspace->flocking = false;
    run_close(&workspace->run);
    submit(workspace, NULL);
    recovery_delete(&workspace->recovery, workspace->host); /* it has been saved or discarded */
    recovery_leave(&workspace->offered, workspace->host);
    stage_file_close(&workspace->file);
    workspace->home = SCREEN_TITLE;
    workspace->offered_copy = false;
    workspace->verdict_ticks = 0;
    workspace->version_checked = workspace->version_kept = 0;
    workspace->question = QUESTION_NONE;
}

void workspace_find_home(Workspace *workspace)
{
    Profile *profile = workspace->run.profile;
    const StageFile *file = &workspace->file;
    char *path = workspace->host->full_path(file->path);
    profile_find_pack(profile, file->path);
    if (profile->chosen >= 0)
        workspace->home = SCREEN_MAP;
    else if (!file->on_disk || library_lists(workspace->host, path))
        workspace->home = SCREEN_LIBRARY;
    else
        workspace->home = SCREEN_TITLE;
    free(path);
}

bool workspace_open(Workspace *workspace, const char *path, bool to_edit, Diagnostics *diagnostics)
{
    Profile *profile = workspace->run.profile;
    StageFile opened;
    if (!stage_file_open(&opened, workspace->host, workspace->notice, path, to_edit, diagnostics))
        return false;
    workspace_close(workspace);
    workspace->file = opened;
    workspace_find_home(workspace);
    /* A broken stage's id may be on a bad line. */
    if (opened.on_disk && workspace->home != SCREEN_MAP && !stage_file_is_broken(&opened))
        profile_claim_wins_for(profile, opened.stage);
    run_open(&workspace->run);
    return true;
}

void workspace_catch_up(Workspace *workspace, bool with_verdict)
{
    const StageFile *file = &workspace->file;
    if (!file->stage)
        return;
    if (run_follow_file(&workspace->run))
        submit(workspace, NULL);
    if (workspace->version_checked != file->version && !workspace->dragging &&
        (with_verdict || workspace->verdict_ticks)) {
        workspace->version_checked = file->version;
        submit(workspace, stage_file_copy_stage(file));
    }
    if (file->conflict)
        workspace->question = QUESTION_CONFLICT;
    else if (workspace->question == QUESTION_CONFLICT)
        workspace->question = QUESTION_NONE;
}

void workspace_test_with(Workspace *workspace, int player)
{
    Diagnostics problems = {0};
    workspace->player = player;
    workspace->testing =
        skill_load(&workspace->skill, player_names[player], workspace->host->assets, &problems);
    if (workspace->testing) {
        workspace->version_checked = workspace->file.version;
        submit(workspace, stage_file_copy_stage(&workspace->file));
    } else {
        char *problem = diagnostic_brief(diagnostics_first_error(&problems));
        notice_show(workspace->notice, true, "%s", problem);
        free(problem);
    }
    diagnostics_free(&problems);
}

const Playtest *workspace_playtest(const Workspace *workspace)
{
    return workspace->testing ? background_check_playtest(&workspace->check) : NULL;
}

void workspace_watch(Workspace *workspace)
{
    if (!workspace->file.stage ||
        !stage_file_watch(&workspace->file, workspace->run.mode == RUN_EDITING))
        return;
    notice_show(workspace->notice, false, "Reloaded %s", path_name(workspace->file.path));
    workspace->rewritten = true;
    workspace->verdict_ticks = VERDICT_SHOWN;
}

/* One with something to say stays until that is mended. */
void workspace_age_verdict(Workspace *workspace)
{
    const Verdict *verdict = background_check_verdict(&workspace->check);
    if (workspace->verdict_ticks && !background_check_is_busy(&workspace->check) &&
        !(verdict && verdict->findings.errors))
        workspace->verdict_ticks--;
}

bool workspace_hides_tools(const Workspace *workspace)
{
    return profile_is_on_own_pack(workspace->run.profile) && !workspace->file.in_editor;
}

const char *workspace_home_name(const Workspace *workspace)
{
    const ScreenId home = workspace->home;
    return home == SCREEN_MAP ? "Map" : (home == SCREEN_LIBRARY ? "My stages" : "Title");
}

void workspace_free(Workspace *workspace)
{
    workspace->run.log.path = NULL;
    recovery_leave(&workspace->recovery, workspace->host);
    workspace_close(workspace);
    background_check_free(&workspace->check);
    run_free(&workspace->run);
    jump_reach_free(&workspace->reach);
}
