/* When a pack's scenes play. One that cannot be read is reported, and the game goes on. */
#include "screens/app_parts.h"

#include <stdlib.h>

#include "run/story.h"

static void tell(App *app, Cutscene *cutscene, Request then)
{
    cutscene_screen_load(&app->screens[SCREEN_CUTSCENE], cutscene, then);
    app_push(app, &REQUEST(REQUEST_OPEN, SCREEN_CUTSCENE));
}

/* The open stage's; or NULL. */
static Cutscene *scene_at(const App *app, SceneTime time, Diagnostics *diagnostics)
{
    const Profile *profile = &app->profile;
    if (profile->chosen < 0)
        return NULL;
    char *path = story_scene_path(&profile->pack, &app->host, profile->chosen, time);
    Cutscene *cutscene = path ? cutscene_load(path, app->host.assets, diagnostics) : NULL;
    free(path);
    return cutscene;
}

void app_follow_story(App *app)
{
    CutsceneScreen *state = app->screens[SCREEN_CUTSCENE].state;
    const Race *race = &app->workspace.run.race;
    /* It is kept through Retry, after which the race no longer says so. */
    if (app->stack[0] != SCREEN_CUTSCENE && race->after.finished && !race->before.finished)
        state->first_win = true;
}

static bool goes_on_in_pack(const App *app, Request leaving)
{
    if (leaving.kind == REQUEST_LEAVE)
        return leaving.screen == SCREEN_MAP || leaving.screen == SCREEN_ENDING ||
               leaving.screen == SCREEN_STORY;
    return leaving.kind == REQUEST_FILE && leaving.screen == SCREEN_PLAY &&
           listings_find(&app->profile.pack.stages, leaving.path) >= 0;
}

bool app_tell_after(App *app, Request leaving, Diagnostics *diagnostics)
{
    CutsceneScreen *state = app->screens[SCREEN_CUTSCENE].state;
    /* Work that has just been given up would be asked about again when the scene ends. */
    const bool due = state->first_win && app->stack[0] == SCREEN_PLAY &&
                     !stage_file_is_unsaved(&app->workspace.file) && goes_on_in_pack(app, leaving);
    Cutscene *cutscene = due ? scene_at(app, SCENE_AFTER, diagnostics) : NULL;
    const bool is_after = cutscene != NULL;
    if (!cutscene && (due || (state->credits_next && goes_on_in_pack(app, leaving))))
        cutscene = scene_at(app, SCENE_CREDITS, diagnostics);
    if (cutscene)
        tell(app, cutscene, leaving);
    state->credits_next = is_after;
    return cutscene != NULL;
}

void app_tell_before(App *app, Diagnostics *diagnostics)
{
    Cutscene *cutscene = scene_at(app, SCENE_BEFORE, diagnostics);
    if (cutscene)
        tell(app, cutscene, REQUEST(REQUEST_OPEN, SCREEN_PLAY));
}

void app_tell_again(App *app, const char *path, Diagnostics *diagnostics)
{
    Cutscene *cutscene = cutscene_load(path, app->host.assets, diagnostics);
    if (!cutscene)
        return;
    workspace_close(&app->workspace);
    app_reset(app);
    tell(app, cutscene, REQUEST(REQUEST_LEAVE, SCREEN_STORY));
}

void app_watch_cutscene(App *app, Cutscene *cutscene)
{
    workspace_close(&app->workspace);
    profile_close_pack(&app->profile);
    app_reset(app);
    tell(app, cutscene, REQUEST(REQUEST_LEAVE, SCREEN_TITLE));
}
