/* The app's life: starting, opening things, ticking and ending. */
#include "screens/app_steps.h"

#include <stdlib.h>

#define LARGE_TEXT 1.25F
#define MUSIC_WHEN_PAUSED 0.7F

enum { SAVE_AGAIN_EVERY = 3 * TICKS_PER_SECOND, IDLE_AFTER = 30 * TICKS_PER_SECOND };

void app_start(App *app, Host host)
{
    *app = (App){.host = host, .chosen = -1};
    app->store = (Store){.host = &app->host, .notice = &app->notice};
    app->settings = app->saved_settings = settings_load(&app->store);
    app->controls.bindings = &app->settings.bindings;
    app->fullscreen = app->settings.values[SETTING_FULLSCREEN];
    progress_sync(&app->progress, &app->store, NULL);
    app_resize(app, 1280, 720);
}

void app_close_current(App *app)
{
    app_end_hint(app);
    if (app->play.moved && !app->play.state.won_frame)
        app_record(app);
    background_check_submit(&app->check, &app->host, NULL);
    hint_forget(&app->hint);
    race_free(&app->race);
    editor_free(&app->editor);
    tuner_free(&app->tuner);
    recovery_delete(&app->recovery, &app->host); /* the work has been saved or discarded */
    recovery_leave(&app->offered, &app->host);
    stage_file_close(&app->file);
    runner_free(&app->runner);
    script_free(app->script);
    diagnostics_free(&app->script_failures);
    menu_close(&app->menu);
    app->openings++;
    app->mode = MODE_MENUS;
    app->script = NULL;
    app->script_ended = app->offered_copy = false;
    app->verdict_ticks = 0;
    app->version_checked = app->version_raced = app->version_kept = 0;
    app->question = QUESTION_NONE;
}

/* A stage belongs to the page that lists it, however it came to be opened. */
static void find_home(App *app)
{
    char *path = app->host.full_path(app->file.path);
    const bool campaign = catalogue_is_campaign(&app->host, path);
    if (campaign)
        catalogue_scan_campaign(&app->catalogue, &app->host);
    app->chosen = campaign ? listings_find(&app->catalogue.campaign, path) : -1;
    if (app->chosen >= 0)
        app->home = PAGE_MAP;
    else if (!app->file.on_disk || listings_find(&app->catalogue.own, path) >= 0)
        app->home = PAGE_LIBRARY;
    else
        app->home = PAGE_TITLE;
    free(path);
}

bool app_enter_stage(App *app, const char *path, Mode mode, Diagnostics *diagnostics)
{
    StageFile opened;
    if (!stage_file_open(&opened, &app->host, &app->notice, path, mode == MODE_EDIT, diagnostics))
        return false;
    app_close_current(app);
    app->file = opened;
    app->version_played = opened.version;
    app->mode = MODE_PLAY;
    find_home(app);
    app_claim_wins_for_open_stage(app);
    editor_start(&app->editor, &app->file);
    editor_resize(&app->editor, app->screen);
    app_make_played_stage(app);
    play_start(&app->play, &app->played);
    app_restart(app);
    if (mode == MODE_EDIT)
        app_begin_editing(app);
    app->editor.fit_wanted = mode == MODE_EDIT;
    app_catch_up(app);
    return true;
}

bool app_open_stage(App *app, const char *path, Mode mode, Diagnostics *diagnostics)
{
    const bool opened = app_enter_stage(app, path, mode, diagnostics);
    if (opened)
        app_offer_recovery(app);
    else
        app_mention_recovery(app, path, diagnostics);
    return opened;
}

void app_watch(App *app, Script *script)
{
    app_close_current(app);
    app->mode = MODE_WATCH;
    app->home = PAGE_TITLE;
    app->script = script;
    play_start(&app->play, script->stage);
    app_restart(app);
}

void app_resize(App *app, int width, int height)
{
    const double old_width = app->screen.x;
    Menu *menu = &app->menu;
    app->scale = screen_scale(width, height);
    app->screen = (ScreenPoint){width / app->scale, height / app->scale};
    menu->scale = app->scale * (app->settings.values[SETTING_LARGE_TEXT] ? LARGE_TEXT : 1);
    menu->screen = (ScreenPoint){width / menu->scale, height / menu->scale};
    if (app_has_stage(app))
        editor_resize(&app->editor, app->screen);
    if (app->screen.x != old_width && menu_leaf(menu).page == PAGE_MAP)
        app_arrange_map(app);
}

bool app_is_running(const App *app)
{
    return !app_is_paused(app) && !app->question && (!app->unfocused || app->mode == MODE_WATCH);
}

bool app_tick(App *app)
{
    app->ticks++;
    /* Bad news waits for the player to come back. */
    app->notice.ticks_left -= app->notice.ticks_left > 0 && !(app->unfocused && app->notice.bad);
    if (app_has_stage(app))
        app_look_after_stage(app);
    background_check_poll(&app->check);
    if (app->ticks % SAVE_AGAIN_EVERY == 0)
        app_save_the_rest(app);
    const Sight before = app_sight(app); /* a held button can turn a page */
    app_tick_menus(app);
    app_drop_stale_notice(app, before);

    const bool running = app_is_running(app);
    if (app->mode == MODE_MENUS) {
        if (running)
            menu_scene_tick(&app->scene);
        return running;
    }
    if (!running || app->mode == MODE_EDIT)
        play_idle(&app->play);
    else if (app->mode == MODE_WATCH)
        app->script_ended = !play_follow_a_tick(&app->play, &app->runner);
    else
        app_tick_run(app);
    if (app->hint.phase == HINT_IDLE)
        app->sounds |= sounds_for(app->play.events);
    trail_follow(&app->trail, app->play.state.player.body.at);
    app_update_reach(app);
    return running;
}

int app_speed(const App *app)
{
    const bool live = app->mode == MODE_PLAY && !app->menu.depth && !app->play.state.won_frame &&
                      app->hint.phase != HINT_THINKING;
    return live ? app->settings.values[SETTING_SPEED] : 100;
}

Cue app_take_cue(App *app)
{
    const int *values = app->settings.values;
    const bool ducked = menu_leaf(&app->menu).page == PAGE_PAUSE;
    const float share = app->unfocused ? 0 : (ducked ? MUSIC_WHEN_PAUSED : 1);
    const Cue cue = {app->sounds, app_shown(app)->stage->theme,
                     (float)values[SETTING_MUSIC] / 100 * share,
                     (float)values[SETTING_EFFECTS] / 100};
    app->sounds = 0;
    return cue;
}

bool app_is_still(const App *app)
{
    const bool notice_ages = app->notice.ticks_left && !(app->unfocused && app->notice.bad);
    return !app_is_running(app) && !notice_ages && app->menu.held == KEY_NONE &&
           !app->menu.listening;
}

bool app_is_typing(const App *app)
{
    return app->mode == MODE_EDIT && app->editor.field.title && !app->question;
}

bool app_needs_the_screen(const App *app)
{
    if (!app_is_running(app) || app->unfocused)
        return false;
    return (app->mode == MODE_WATCH && !app->script_ended) ||
           app->ticks - app->touched_at < IDLE_AFTER;
}

bool app_shows_pointer(const App *app)
{
    return app->mode == MODE_EDIT || app->tuner.open || app->overlay || app->question ||
           (app->menu.depth && app->device == DEVICE_KEYBOARD) ||
           app->ticks - app->pointed_at < 2 * (int64_t)TICKS_PER_SECOND;
}

void app_free(App *app)
{
    app->record_path = NULL;
    recovery_leave(&app->recovery, &app->host);
    app_close_current(app);
    background_check_free(&app->check);
    play_free(&app->play);
    controls_free(&app->controls);
    reach_free(&app->reach);
    menu_scene_free(&app->scene);
    catalogue_free(&app->catalogue);
    progress_free(&app->progress);
    won_runs_free(&app->unsaved_ghosts);
    store_free(&app->store);
    free(app->trail.items);
    free(app->destination.path);
    free(app->record_problem);
    buffer_free(&app->notice.text);
}
