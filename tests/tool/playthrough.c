/* The whole Journey in a real window, from a new save to the credits, and then its marathon. It has
 * only the keys: stored wins play the stages, and Enter and the arrows work the menus. Ticks come
 * as fast as they can, and a few are drawn. */
#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "cli/cli.h"
#include "platform/window.h"
#include "run/story.h"
#include "support/check.h"
#include "support/design.h"

enum { TICKS_A_PICTURE = 90, PATIENCE = 150 * TICKS_PER_SECOND };

static Launch launch;
static App *const game = &launch.app;
static Window *window;
static Renderer renderer;
static int scenes_seen;

static void send_key(Key which, bool down)
{
    SDL_PushEvent(&(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                       .state = down ? SDL_PRESSED : SDL_RELEASED,
                                       .keysym.scancode = (SDL_Scancode)which}});
    for (Input input; window_next_input(window, &input);) {
        if (input.kind != INPUT_FOCUS_LOST) /* the X server has no window manager to give it */
            app_input(game, &input);
    }
}

static void tick(void)
{
    if (app_tick(game))
        renderer_tick(&renderer, game);
    app_take_cue(game);
    DrawList *list =
        game->context.ticks % TICKS_A_PICTURE ? NULL : window_begin_frame(window, false);
    if (list) {
        app_resize(game, list->width, list->height);
        renderer_draw_app(&renderer, list, game, 1);
        window_end_frame(window);
    }
    /* Nothing on the way has anything to complain of. */
    CHECK_TEXT(game->context.notice.ticks_left ? buffer_string(&game->context.notice.text) : "",
               "");
    notice_dismiss(&game->context.notice);
}

static void tap(Key which)
{
    send_key(which, true);
    send_key(which, false);
    tick();
}

static void wait_for_next_screen(void)
{
    const uint32_t moves = game->moves;
    for (int ticks = 0; ticks < PATIENCE && game->moves == moves; ticks++)
        tick();
}

static void watch_scenes(void)
{
    for (; app_top(game) == SCREEN_CUTSCENE; scenes_seen++)
        wait_for_next_screen();
}

static bool focus_is(const char *label)
{
    const Screen *screen = &game->screens[app_top(game)];
    Layout layout = screen_lay_out(screen, NULL);
    const Widget *focused = menu_focused(&screen->focus, &layout);
    const bool is = focused && strcmp(focused->label, label) == 0;
    layout_free(&layout);
    return is;
}

/* Of a row of buttons. */
static bool choose(const char *label)
{
    for (int steps = 0; steps < 6 && !focus_is(label); steps++)
        tap(KEY_RIGHT);
    if (!CHECK_TEXT(focus_is(label) ? label : "no such button", label))
        return false;
    tap(KEY_ENTER);
    watch_scenes();
    return true;
}

static void send_button(ButtonEvent event)
{
    send_key(usual_bindings.maps[DEVICE_KEYBOARD].keys[event.button][0], event.pressed);
}

/* Returns its time, or 0 if it is not the open stage's or does not win. Frees the path. */
static int32_t play_script(char *path)
{
    const Play *play = &game->workspace.run.play;
    Route route = design_stored_route(play->stage, path);
    const TimedEvent *next = route.buttons.items;
    const TimedEvent *end = next + route.buttons.count;
    const uint32_t moves = game->moves;
    for (int ticks = 0; ticks < 2 * PATIENCE && !play->state.won_frame && game->moves == moves;
         ticks++) {
        for (; next < end && next->tick <= play->state.frame; next++)
            send_button(next->event);
        /* The world waits for a press, so a script that begins by waiting glances down. */
        if (!play->moved && !controls_would_act(&game->workspace.run.controls)) {
            send_button((ButtonEvent){BUTTON_POUNCE, true});
            send_button((ButtonEvent){BUTTON_POUNCE, false});
        }
        tick();
    }
    for (Button button = 0; button < BUTTON_COUNT; button++)
        send_button((ButtonEvent){button, false});
    const bool won = CHECK_TEXT(play->state.won_frame && !play->state.falls ? path : "lost", path);
    const int32_t time = won ? play->state.won_frame : 0;
    route_free(&route);
    free(path);
    wait_for_next_screen();
    return time;
}

static char *all_fish_win(const Pack *pack, int stage)
{
    const char *within = path_within(pack->stages.items[stage].path, pack->folder);
    return string_format(HOP_ROOT "/tests/journey/%.*s.hop",
                         (int)(strlen(within) - strlen(".level")), within);
}

static int count_scenes(const Pack *pack)
{
    int count = 0;
    for (int stage = 0; stage < pack_size(pack); stage++) {
        for (SceneTime time = 0; time < SCENE_TIMES; time++) {
            char *path = story_scene_path(pack, &game->host, stage, time);
            count += path != NULL;
            free(path);
        }
    }
    return count;
}

/* The ending comes before the last encore, which the map then has to be asked for. */
static void go_back_for(int stage)
{
    static const Key ways[] = {KEY_RIGHT, KEY_UP, KEY_LEFT, KEY_DOWN};
    choose("Map");
    for (size_t i = 0; i < 40 && game->profile.chosen != stage; i++)
        tap(ways[(i + i / COUNT_OF(ways)) % COUNT_OF(ways)]);
}

static void enter_and_next_lead_through_every_stage_and_scene(void)
{
    const Pack *pack = &game->profile.pack;
    CHECK(choose("Play"));
    for (int stage = 0; stage < pack_size(pack); stage++) {
        CHECK_EQUAL(app_top(game) == SCREEN_ENDING, stage + 1 == pack_size(pack));
        if (app_top(game) == SCREEN_ENDING)
            go_back_for(stage);
        if (app_top(game) == SCREEN_MAP) {
            for (int ticks = 0; ticks < 3 * TICKS_PER_SECOND; ticks++) /* as its mill wakes */
                tick();
            tap(KEY_ENTER);
            watch_scenes();
        }
        if (!CHECK_EQUAL(app_top(game), SCREEN_PLAY) || !CHECK_EQUAL(game->profile.chosen, stage) ||
            !play_script(all_fish_win(pack, stage)) || !choose("Next"))
            return;
    }
    const Tally tally = pack_tally(pack, 0, pack_size(pack));
    printf("%d stages, %d fish and %d scenes\n", tally.finished, tally.fish, scenes_seen);
    CHECK(app_top(game) == SCREEN_ENDING && tally.finished == 30 && tally.fish == 90);
    CHECK_EQUAL(scenes_seen, count_scenes(pack));
}

static void the_gold_routes_set_a_best_in_the_marathon(void)
{
    const Splits *splits = &game->profile.marathon.splits;
    int32_t sum = 0;
    if (!choose("Marathon") || !choose("Start"))
        return;
    for (int32_t time = 1; time && app_top(game) == SCREEN_PLAY; sum += time)
        time = play_script(string_format(HOP_ROOT "/levels/journey/gold/%s.hop",
                                         game->workspace.run.play.stage->id));
    printf("a marathon of %zu stages in %s\n", splits->best.count, time_text(sum).text);
    CHECK(app_top(game) == SCREEN_MARATHON && splits->best.count == 25);
    CHECK_EQUAL(times_last(&splits->best), sum);
}

int main(int argc, char **argv)
{
    if (cli_run(argc, argv, &launch) != STATUS_FINE || !launch.wanted)
        return 1;
    window = window_open((WindowWish){.width = launch.width, .height = launch.height});
    if (!window)
        return 1;
    launch_open_renderer(&launch, &renderer, window_key_names(window));
    game->context.ruler = renderer_ruler(&renderer);
    app_resize(game, launch.width, launch.height);
    RUN(enter_and_next_lead_through_every_stage_and_scene);
    RUN(the_gold_routes_set_a_best_in_the_marathon);
    CHECK_EQUAL(launch_finish(&launch), STATUS_FINE);
    renderer_close(&renderer);
    window_close(window);
    launch_free(&launch);
    return check_finish();
}
