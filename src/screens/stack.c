/* The stack of screens, and opening the menus, a pack, a stage or a script on it. */
#include "screens/app_parts.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"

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
    screen->list = (ScrollList){0};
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
    const Profile *profile = &app->profile;
    char *left = file->stage ? app->host.full_path(file->path) : NULL;
    workspace_close(&app->workspace);
    app_reset(app);
    profile_scan_featured(&app->profile);
    profile_scan_pack(&app->profile);
    app_push(app, &REQUEST(REQUEST_OPEN, SCREEN_TITLE));
    /* Back from a map is the page that has its pack. */
    if (page == SCREEN_MAP && profile->pack.folder && !profile_is_on_own_pack(profile))
        app_push(app, &REQUEST(REQUEST_OPEN, SCREEN_LIBRARY, .path = profile->pack.folder));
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

static bool edit_pack(App *app, Diagnostics *diagnostics)
{
    const Pack *pack = &app->profile.pack;
    int stage = 0;
    while (stage + 1 < pack_size(pack) && pack->stages.items[stage].problem)
        stage++;
    char *path = mem_copy_string(pack->stages.items[stage].path);
    const bool opened = app_open_stage(app, path, SCREEN_EDIT, diagnostics);
    if (opened && !library_is_shipped(&app->host, path))
        app_push(app, &REQUEST(REQUEST_OPEN, SCREEN_PACK));
    free(path);
    return opened;
}

bool app_open_pack(App *app, const char *path, ScreenId screen, Diagnostics *diagnostics)
{
    char *full = app->host.full_path(path);
    char *folder = app->host.is_folder(full) ? mem_copy_string(full) : path_folder(full);
    const bool read = profile_open_pack(&app->profile, folder, diagnostics);
    free(folder);
    free(full);
    if (!read)
        return false;
    if (screen == SCREEN_EDIT)
        return edit_pack(app, diagnostics);
    if (!app_open_menus(app, SCREEN_MAP, diagnostics))
        return false;
    if (screen == SCREEN_INSTALL)
        app_push(app, &REQUEST(REQUEST_OPEN, SCREEN_INSTALL));
    return true;
}

void app_watch(App *app, Script *script)
{
    workspace_close(&app->workspace);
    profile_close_pack(&app->profile);
    run_watch(&app->workspace.run, script);
    app_reset(app);
    app_push(app, &REQUEST(REQUEST_FILE, SCREEN_PLAY));
}
