/* The stack of screens, and opening the menus, a stage or a script on it. */
#include "screens/app_parts.h"

#include <assert.h>
#include <stdlib.h>

static void show_top(App *app)
{
    Screen *top = &app->screens[app_top(app)];
    Diagnostics diagnostics = {0};
    if (top->type->scene && !menu_scene_show_script(&app->scene, top->type->scene, &diagnostics))
        notice_show_error(&app->context.notice, &diagnostics);
    diagnostics_free(&diagnostics);
    for (int i = 0; i < app->depth; i++)
        app->screens[app->stack[i]].covered = i + 1 < app->depth;
    menu_let_go(&app->context.menu);
    app->moves++;
}

void app_push(App *app, const Request *request)
{
    Screen *screen = &app->screens[request->screen];
    screen->focus = (Focus){0};
    if (screen->type->open && !screen->type->open(screen, request))
        return;
    app->depth = screen->type->page ? app->depth : 0;
    for (int i = 0; i < app->depth; i++)
        assert(app->stack[i] != request->screen);
    app->stack[app->depth++] = request->screen;
    show_top(app);
}

void app_pop(App *app)
{
    if (app->depth < 2)
        return;
    app->depth--;
    show_top(app);
}

void app_reset(App *app)
{
    for (Screen *screen = app->screens; screen < app->screens + SCREEN_COUNT; screen++) {
        if (screen->type->reset)
            screen->type->reset(screen);
    }
    app->depth = 0;
}

bool app_is_paused(const App *app)
{
    for (int i = 0; i < app->depth; i++) {
        if (app->screens[app->stack[i]].type->pauses)
            return true;
    }
    return false;
}

bool app_open_menus(App *app, ScreenId page, Diagnostics *diagnostics)
{
    const StageFile *file = &app->workspace.file;
    if (!menu_scene_show_script(&app->scene, title_screen.scene, diagnostics))
        return false;
    char *left = file->stage ? app->host.full_path(file->path) : NULL;
    workspace_close(&app->workspace);
    app_reset(app);
    catalogue_scan_campaign(&app->profile.catalogue, &app->host);
    profile_claim_wins(&app->profile, &app->profile.catalogue.campaign);
    app_push(app, &REQUEST(REQUEST_OPEN, SCREEN_TITLE));
    if (page != SCREEN_TITLE)
        app_push(app, &REQUEST(REQUEST_OPEN, page, .path = left));
    free(left);
    return true;
}

bool app_open_stage(App *app, const char *path, ScreenId screen, Diagnostics *diagnostics)
{
    assert(screen == SCREEN_PLAY || screen == SCREEN_EDIT);
    if (!workspace_open(&app->workspace, path, screen == SCREEN_EDIT, diagnostics)) {
        workspace_mention_recovery(&app->workspace, path, diagnostics);
        return false;
    }
    app_reset(app);
    app_push(app, &REQUEST(REQUEST_FILE, screen));
    workspace_offer_recovery(&app->workspace);
    return true;
}

void app_watch(App *app, Script *script)
{
    workspace_close(&app->workspace);
    run_watch(&app->workspace.run, script);
    app_reset(app);
    app_push(app, &REQUEST(REQUEST_FILE, SCREEN_PLAY));
}
