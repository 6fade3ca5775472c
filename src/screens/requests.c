/* Doing what the screens ask for, and leaving a stage without losing work. */
#include "screens/app_parts.h"

#include <assert.h>
#include <stdlib.h>

#include "run/resuming.h"
#include "screens/play_screen.h"

#define LARGE_TEXT 1.25

static void quit(App *app)
{
    run_log_last(&app->workspace.run);
    app->profile.store.lock = NO_LOCK; /* this last try is worth waiting for */
    profile_save_the_rest(&app->profile);
    app->quitting = true;
}

/* Whether the stage that has just been opened begins with its scene. */
static bool wants_scene_before(const App *app)
{
    const Profile *profile = &app->profile;
    return app_top(app) == SCREEN_PLAY && !app->workspace.question && profile->chosen >= 0 &&
           !app->workspace.run.play.resumed && !app->workspace.run.in_marathon &&
           !profile->pack.stages.items[profile->chosen].standing.finished;
}

static void open_file(App *app, const Request *to, Diagnostics *diagnostics)
{
    const char *path = to->path;
    if (!path_has_extension(path, ".hop")) {
        if (!app_open_stage(app, path, to->screen, diagnostics))
            return;
        if (to->screen == SCREEN_PLAY && to->argument == PLAY_IN_MARATHON)
            run_join_marathon(&app->workspace.run);
        if (to->screen == SCREEN_PLAY)
            run_take_up_place(&app->workspace.run);
        if (wants_scene_before(app))
            app_tell_before(app, diagnostics);
        return;
    }
    if (cutscene_is_at(path)) {
        Cutscene *cutscene = cutscene_load(path, app->host.assets, diagnostics);
        if (cutscene)
            app_watch_cutscene(app, cutscene);
        return;
    }
    Script *script =
        script_load(path, &(ScriptOptions){app->host.assets, diagnostics, .undressed = false});
    if (script)
        app_watch(app, script);
}

static void set_pending(App *app, Request request)
{
    free(app->pending.path);
    app->pending = request;
}

static void leave(App *app, const Request *to, Diagnostics *diagnostics)
{
    if (to->argument)
        app->profile.chosen = to->argument - 1;
    if (to->screen != SCREEN_STORY && to->screen != SCREEN_MARATHON)
        app_open_menus(app, to->screen, diagnostics);
    else if (app_open_menus(app, SCREEN_MAP, diagnostics)) /* which Back then leads to */
        app_push(app, &REQUEST(REQUEST_OPEN, to->screen));
}

static void go(App *app)
{
    Request *to = &app->pending;
    Diagnostics diagnostics = {0};
    if (app_tell_after(app, *to, &diagnostics)) {
        to->path = NULL;
    } else if (to->kind == REQUEST_FILE) {
        open_file(app, to, &diagnostics);
    } else if (to->kind == REQUEST_SCENE) {
        app_tell_again(app, to->path, &diagnostics);
    } else if (to->kind == REQUEST_PACK) {
        app_open_pack(app, to->path, to->screen, &diagnostics);
    } else if (to->kind == REQUEST_LEAVE) {
        leave(app, to, &diagnostics);
    } else {
        assert(to->kind == REQUEST_QUIT);
        recovery_delete(&app->workspace.recovery, &app->host);
        quit(app);
    }
    notice_show_error(&app->context.notice, &diagnostics);
    diagnostics_free(&diagnostics);
    set_pending(app, REQUEST(REQUEST_NONE));
}

static void ask_or_go(App *app)
{
    const StageFile *file = &app->workspace.file;
    if (stage_file_is_unsaved(file))
        app->workspace.question =
            stage_file_is_orphaned(file) ? QUESTION_ORPHANED : QUESTION_UNSAVED;
    else
        go(app);
}

static void finish_gestures(App *app)
{
    Screen *bottom = &app->screens[app->stack[0]];
    if (bottom->type->finish)
        bottom->type->finish(bottom);
    workspace_catch_up(&app->workspace, false);
}

void app_terminate(App *app)
{
    finish_gestures(app);
    workspace_keep_work(&app->workspace, app->context.ticks, true);
    app->terminated = true;
    quit(app);
}

static void answer_offer(App *app, Reply reply)
{
    Workspace *workspace = &app->workspace;
    const bool had_stage = workspace->file.stage;
    const bool restored = workspace_answer_offer(workspace, reply);
    const bool opened = !had_stage && workspace->file.stage;
    if (opened)
        app_reset(app);
    workspace_catch_up(workspace, false);
    if (restored || opened)
        app_push(app, &REQUEST(REQUEST_FILE, SCREEN_EDIT));
}

static void answer(App *app, Reply reply)
{
    Workspace *workspace = &app->workspace;
    const bool leaving = app->pending.kind != REQUEST_NONE;
    assert(workspace->question != QUESTION_NONE);
    workspace->question = QUESTION_NONE;
    if (reply == REPLY_EDIT) {
        app_push(app, &REQUEST(REQUEST_OPEN, SCREEN_EDIT));
        return;
    }
    if (reply == REPLY_RESTART) {
        run_restart(&workspace->run);
        return;
    }
    if (workspace->offered.copy && !leaving)
        answer_offer(app, reply);
    const bool settled = workspace_answer(workspace, reply);
    workspace_catch_up(workspace, false);
    run_resume(&workspace->run);
    if (leaving && settled)
        go(app);
    else if (leaving && !workspace->question &&
             (reply == REPLY_KEEP_MINE || reply == REPLY_TAKE_FILE))
        ask_or_go(app);
    else if (!workspace->question)
        set_pending(app, REQUEST(REQUEST_NONE));
}

bool app_carry_out(App *app, Request request)
{
    switch (request.kind) {
    case REQUEST_NONE:
    case REQUEST_PASS:
    case REQUEST_REFUSE:
        break;
    case REQUEST_OPEN:
        app_push(app, &request);
        break;
    case REQUEST_BACK:
        app_pop(app);
        break;
    case REQUEST_REPLY:
        answer(app, (Reply)request.argument);
        break;
    case REQUEST_LEAVE:
    case REQUEST_FILE:
    case REQUEST_SCENE:
    case REQUEST_PACK:
    case REQUEST_QUIT:
        finish_gestures(app);
        set_pending(app, request);
        ask_or_go(app);
        break;
    }
    return request.kind == REQUEST_FILE ? app->workspace.run.mode != RUN_CLOSED
                                        : request.kind != REQUEST_REFUSE;
}

void app_update(App *app)
{
    Context *context = &app->context;
    context->page_scale =
        context->scale * (profile_setting(&app->profile, SETTING_LARGE_TEXT) ? LARGE_TEXT : 1);
    workspace_catch_up(&app->workspace, false);
    app_follow_story(app);
    for (int i = 0; i < app->depth; i++) {
        Screen *screen = &app->screens[app->stack[i]];
        if (screen->type->update)
            app_carry_out(app, screen->type->update(screen));
    }
    app->workspace.dragging = app_bottom(app)->status.dragging;
    workspace_catch_up(&app->workspace, app_bottom(app)->status.tools);
}
