/* The main loop's logic on simulated displays: nothing about time or input may depend on them. */
#include <stdlib.h>

#include "base/memory.h"
#include "render/scene.h"
#include "run/ticker.h"
#include "screens/app.h"
#include "support/check.h"
#include "support/host.h"
#include "support/stages.h"

#define MS (SECOND / 1000)
#define DOWN(ms, which)                                                  \
    {                                                                    \
        .kind = INPUT_KEY, .time = (ms)*MS, .key = (which), .down = true \
    }
#define UP(ms, which)                                      \
    {                                                      \
        .kind = INPUT_KEY, .time = (ms)*MS, .key = (which) \
    }
#define REPEAT(ms, which)                                                                \
    {                                                                                    \
        .kind = INPUT_KEY, .time = (ms)*MS, .key = (which), .down = true, .repeat = true \
    }

static const int rates[] = {30, 60, 144, 240};

typedef struct {
    int hertz;
    int stall_from, stall_until, end; /* in milliseconds */
} Display;

typedef struct {
    SimState state;
    int jumps, air_jumps;
    Length peak;
    uint64_t history; /* of every tick's state */
} Outcome;

static void tick(App *app, Outcome *outcome)
{
    app_tick(app);
    outcome->jumps += (app->workspace.run.play.events & EVENT_JUMPED) != 0;
    outcome->air_jumps += (app->workspace.run.play.events & EVENT_AIR_JUMPED) != 0;
    outcome->peak = max64(outcome->peak, app->workspace.run.play.state.player.body.at.y);
    outcome->history = hash_mix(outcome->history, state_hash(app->workspace.run.play.stage,
                                                             &app->workspace.run.play.state));
}

static Outcome play(Display display, const Input *inputs, size_t count)
{
    App app;
    app_start(&app, test_host());
    Diagnostics diagnostics = {0};
    CHECK(app_open_stage(&app, CLASSIC_PATH, SCREEN_PLAY, &diagnostics));
    Ticker ticker = ticker_start(0);
    Outcome outcome = {0};
    size_t next = 0;
    for (int64_t frame = 0; frame * 1000 <= (int64_t)display.end * display.hertz; frame++) {
        const Nanoseconds now = frame * SECOND / display.hertz;
        if (now > display.stall_from * MS && now < display.stall_until * MS)
            continue;
        for (; next < count && inputs[next].time <= now; next++) {
            while (ticker_take(&ticker, inputs[next].time, now))
                tick(&app, &outcome);
            app_input(&app, &inputs[next]);
        }
        while (ticker_take(&ticker, now, now))
            tick(&app, &outcome);
        CHECK(ticker_blend(&ticker, now) >= 0 && ticker_blend(&ticker, now) < 1);
    }
    outcome.state = app.workspace.run.play.state;
    app_free(&app);
    return outcome;
}

/* Checks that every display gives the same ticks, and returns them. */
static Outcome play_everywhere(const Input *inputs, size_t count)
{
    const Outcome first = play((Display){rates[0], .end = 3000}, inputs, count);
    for (size_t i = 1; i < COUNT_OF(rates); i++)
        CHECK(play((Display){rates[i], .end = 3000}, inputs, count).history == first.history);
    return first;
}

static void a_jump_is_the_same_on_every_display(void)
{
    const Input inputs[] = {DOWN(105, KEY_SPACE), UP(172, KEY_SPACE)};
    const Outcome outcome = play_everywhere(inputs, COUNT_OF(inputs));
    CHECK_EQUAL(outcome.state.frame, 180 - 6); /* from the press */
    CHECK_EQUAL(length_to_milli(outcome.peak), 950);
}

static void the_shortest_taps_count_once_each(void)
{
    const Input inputs[] = {DOWN(101, KEY_SPACE), UP(102, KEY_SPACE), DOWN(103, KEY_W),
                            UP(104, KEY_W),       DOWN(2001, KEY_D),  UP(2002, KEY_D)};
    const Outcome outcome = play_everywhere(inputs, COUNT_OF(inputs));
    CHECK_EQUAL(outcome.jumps, 1);
    CHECK_EQUAL(outcome.air_jumps, 1);
    CHECK_EQUAL(length_to_milli(outcome.state.player.body.at.x), 83);
}

static void a_held_key_does_not_fly(void)
{
    const Input inputs[] = {DOWN(101, KEY_SPACE), REPEAT(300, KEY_SPACE), REPEAT(330, KEY_SPACE),
                            DOWN(400, KEY_SPACE), REPEAT(1500, KEY_SPACE)};
    const Outcome outcome = play_everywhere(inputs, COUNT_OF(inputs));
    CHECK_EQUAL(outcome.jumps + outcome.air_jumps, 1);
}

static void two_keys_for_one_action_do_not_fight(void)
{
    const Input inputs[] = {DOWN(0, KEY_A),   DOWN(0, KEY_SPACE), DOWN(50, KEY_LEFT),
                            DOWN(50, KEY_UP), UP(90, KEY_A),      UP(90, KEY_SPACE),
                            UP(410, KEY_LEFT)};
    const Outcome outcome = play_everywhere(inputs, COUNT_OF(inputs));
    CHECK_EQUAL(outcome.state.player.body.at.x, -2 * UNIT);
    CHECK_EQUAL(length_to_milli(outcome.peak), 1925);
}

static void a_stall_is_not_made_up_and_loses_no_tap(void)
{
    const Input inputs[] = {DOWN(0, KEY_X), DOWN(2000, KEY_SPACE), UP(2050, KEY_SPACE)};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        const Outcome outcome =
            play((Display){rates[i], 1000, 6000, 7000}, inputs, COUNT_OF(inputs));
        CHECK_EQUAL(outcome.state.frame, 60 + 6 + 60);
        CHECK_EQUAL(outcome.jumps, 1);
        CHECK_EQUAL(outcome.air_jumps, 0);
    }
}

static void no_key_sticks_or_fires_across_a_pause(void)
{
    const Input paused[] = {DOWN(0, KEY_RIGHT), DOWN(201, KEY_ESCAPE), UP(300, KEY_RIGHT),
                            DOWN(400, KEY_W), DOWN(1001, KEY_ESCAPE)};
    const Input unfocused[] = {
        DOWN(0, KEY_RIGHT), {.kind = INPUT_FOCUS_LOST, .time = 201 * MS}, DOWN(1001, KEY_SPACE)};
    const Outcome outcomes[] = {play_everywhere(paused, COUNT_OF(paused)),
                                play_everywhere(unfocused, COUNT_OF(unfocused))};
    for (size_t i = 0; i < COUNT_OF(outcomes); i++) {
        CHECK_EQUAL(outcomes[i].state.frame, 12 + 120);
        CHECK_EQUAL(outcomes[i].state.player.body.at.x, UNIT);
        CHECK_EQUAL(outcomes[i].jumps, 0);
    }
}

static void a_direction_held_through_a_restart_still_works(void)
{
    const Input inputs[] = {DOWN(0, KEY_LEFT), DOWN(2801, KEY_R)};
    const Outcome outcome = play((Display){60, .end = 3000}, inputs, COUNT_OF(inputs));
    CHECK_EQUAL(outcome.state.player.body.at.x, -UNIT);
    CHECK_EQUAL(outcome.state.falls, 0);
}

static void nothing_streaks_across_the_screen_on_respawn(void)
{
    Stage *stage = stage_of("start 0 0\nisland -3 60 0\nisland 99 101 0\nwindmill 100 0\n");
    Scene *scene = scene_create();
    const DrawList screen = {.width = 1280, .height = 720};
    Play run = {0};
    play_start(&run, stage);
    while (run.state.frame < 1000 && !run.state.falls) {
        play_tick(&run, (TickInput){&(ButtonEvent){BUTTON_RIGHT, true}, 1});
        scene_tick(scene, &run);
    }
    CHECK_EQUAL(run.state.falls, 1);
    for (int tenths = 0; tenths <= 10; tenths++) {
        CHECK(scene_cat_at(&run, tenths / 10.0).x == 0);
        CHECK(fabs(scene_view(scene, &run, &screen, tenths / 10.0).centre.x) < 5);
    }
    scene_free(scene);
    play_free(&run);
    stage_free(stage);
}

int main(void)
{
    RUN(a_jump_is_the_same_on_every_display);
    RUN(the_shortest_taps_count_once_each);
    RUN(a_held_key_does_not_fly);
    RUN(two_keys_for_one_action_do_not_fight);
    RUN(a_stall_is_not_made_up_and_loses_no_tap);
    RUN(no_key_sticks_or_fires_across_a_pause);
    RUN(a_direction_held_through_a_restart_still_works);
    RUN(nothing_streaks_across_the_screen_on_respawn);
    return check_finish();
}
