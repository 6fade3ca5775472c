/* The app's life, and what the window asks of it. */
#include "screens/app_parts.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

#include "base/memory.h"

#define MUSIC_WHEN_PAUSED 0.7F
#define NOTICE_GAP 8.0
#define ABOVE_PROMPTS 72.0

enum {
    WATCH_EVERY = 4,
    SAVE_AGAIN_EVERY = 3 * TICKS_PER_SECOND,
    IDLE_AFTER = 30 * TICKS_PER_SECOND
};

#define SCREEN_TYPE(id, type) [id] = &(type),
static const ScreenType *const types[SCREEN_COUNT] = {SCREENS(SCREEN_TYPE)};

void app_start(App *app, Host host)
{
    *app = (App){.host = host, .scene.assets = host.assets};
    profile_load(&app->profile, &app->host, &app->context.notice);
    workspace_start(&app->workspace, &app->profile);
    for (ScreenId id = 0; id < SCREEN_COUNT; id++) {
        const ScreenType *type = types[id];
        app->screens[id] =
            (Screen){.type = type,
                     .state = type->state_size ? mem_alloc(1, type->state_size) : NULL,
                     .context = &app->context,
                     .profile = type->uses & USES_PROFILE ? &app->profile : NULL,
                     .scene = type->uses & USES_SCENE ? &app->scene : NULL,
                     .workspace = type->uses & USES_WORKSPACE ? &app->workspace : NULL};
    }
    app_resize(app, 1280, 720);
}

void app_resize(App *app, int width, int height)
{
    Context *context = &app->context;
    context->pixels = (ScreenPoint){width, height};
    context->scale = screen_scale(width, height);
    context->size = (ScreenPoint){width / context->scale, height / context->scale};
    app_update(app);
}

bool app_is_running(const App *app)
{
    return !app_is_paused(app) && !app->workspace.question &&
           (!app->context.unfocused || app->workspace.run.mode == RUN_WATCHING);
}

/* Bad news waits for the player to come back. */
static bool notice_ages(const Context *context)
{
    return context->notice.ticks_left && !(context->unfocused && context->notice.bad);
}

static void look_after_files(App *app)
{
    Workspace *workspace = &app->workspace;
    const int64_t now = app->context.ticks;
    if (now % WATCH_EVERY == 0 && !app_bottom(app)->status.dragging)
        workspace_watch(workspace);
    app_update(app);
    /* On quitting, work that was discarded would be kept again. */
    if (workspace->file.stage && !app->quitting)
        workspace_keep_work(workspace, now, false);
    workspace_age_verdict(workspace);
    background_check_poll(&workspace->check);
    if (now % SAVE_AGAIN_EVERY == 0)
        profile_save_the_rest(&app->profile);
}

bool app_tick(App *app)
{
    Context *context = &app->context;
    assert(app->depth > 0);
    context->ticks++;
    context->notice.ticks_left -= notice_ages(context);
    look_after_files(app);
    const Key repeated = menu_tick(&context->menu);
    if (repeated != KEY_NONE)
        app_repeat_key(app, repeated);

    const bool running = app_is_running(app);
    if (running && app_bottom(app)->type->page)
        menu_scene_tick(&app->scene);
    for (int i = 0; i < app->depth; i++) {
        Screen *screen = &app->screens[app->stack[i]];
        if (screen->type->tick)
            app_carry_out(app, screen->type->tick(screen, running));
    }
    return running;
}

int app_speed(const App *app)
{
    return app->depth == 1 && !app_screening(app) ? run_speed(&app->workspace.run) : 100;
}

Cue app_take_cue(App *app)
{
    const int *values = app->profile.settings.values;
    const bool ducked = app->screens[app_top(app)].type->pauses;
    const float share = app->context.unfocused ? 0 : (ducked ? MUSIC_WHEN_PAUSED : 1);
    const Play *play = app_shown(app);
    Cue cue = {.sounds = app->context.sounds,
               .tune = play->stage->tune_path,
               .music = (float)values[SETTING_MUSIC] / 100 * share,
               .effects = (float)values[SETTING_EFFECTS] / 100,
               .chime = app->context.chime,
               .step = app->context.footsteps.manner,
               .soundscape = soundscape_of(play->stage, &play->state),
               .notice = &app->context.notice};
    for (BedId bed = 0; bed < BED_COUNT; bed++)
        cue.soundscape.levels[bed] *= share;
    app->context.sounds = 0;
    return cue;
}

bool app_is_still(const App *app)
{
    const Menu *menu = &app->context.menu;
    return !app_is_running(app) && !notice_ages(&app->context) && menu->held == KEY_NONE &&
           !menu->listening;
}

Rect app_typing_place(const App *app)
{
    const Screen *top = &app->screens[app_top(app)];
    const Rect place = top->status.typing;
    const double scale = app->workspace.question ? 0 : screen_unit(top);
    return (Rect){place.left * scale, place.top * scale, place.width * scale, place.height * scale};
}

static NoticeRoom room_on_page(const Layout *layout, Rect room)
{
    if (layout->low_panel) {
        room.height = layout->items[0].rect.top - 14;
        return (NoticeRoom){room, 0};
    }
    for (const Widget *item = layout->items; item < layout->items + layout->count; item++) {
        if (item->action.kind != MENU_NONE || item->kind == WIDGET_PICTURE)
            room.top = fmax(room.top, item->rect.top + item->rect.height + 5);
    }
    room.height = layout->size.y - 4 - room.top;
    return (NoticeRoom){room, ABOVE_PROMPTS - 4};
}

NoticeRoom app_notice_room(const App *app)
{
    const Context *context = &app->context;
    const ScreenStatus *status = &app->screens[app_top(app)].status;
    const ScreenPoint size = {context->pixels.x / context->page_scale,
                              context->pixels.y / context->page_scale};
    const double to_page = context->scale / context->page_scale;
    NoticeRoom room = {{NOTICE_GAP, 0, size.x - status->right * to_page - 2 * NOTICE_GAP,
                        size.y - fmax(status->bottom * to_page, ABOVE_PROMPTS)},
                       0};
    Layout layout = screen_lay_out(
        &app->screens[app->workspace.question ? SCREEN_QUESTION : app_top(app)], NULL);
    if (app->workspace.question) {
        const Rect panel = layout.items[0].rect;
        room.rect.top = panel.top + panel.height + NOTICE_GAP;
        room.rect.height = size.y - (ABOVE_PROMPTS + NOTICE_GAP) * to_page - room.rect.top;
    } else if (layout.page) {
        room = room_on_page(&layout, room.rect);
    }
    layout_free(&layout);
    return room;
}

bool app_needs_the_screen(const App *app)
{
    const Run *run = &app->workspace.run;
    if (!app_is_running(app) || app->context.unfocused)
        return false;
    return (run->mode == RUN_WATCHING && !run->replay.ended) ||
           app->context.ticks - app->touched_at < IDLE_AFTER;
}

bool app_shows_pointer(const App *app)
{
    return app_bottom(app)->status.tools || app->workspace.question ||
           (app->screens[app_top(app)].type->page && app->context.device == DEVICE_KEYBOARD) ||
           app->context.ticks - app->pointed_at < 2 * (int64_t)TICKS_PER_SECOND;
}

void app_free(App *app)
{
    if (!app->screens[0].type) /* it was never started */
        return;
    workspace_free(&app->workspace);
    app_reset(app);
    for (ScreenId id = 0; id < SCREEN_COUNT; id++)
        free(app->screens[id].state);
    menu_scene_free(&app->scene);
    profile_free(&app->profile);
    free(app->pending.path);
    buffer_free(&app->context.notice.text);
    *app = (App){0};
}
