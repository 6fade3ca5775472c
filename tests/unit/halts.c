/* Falls and blows stop the world to be seen, and change nothing in it. */
#include <stdlib.h>

#include "base/memory.h"
#include "support/app.h"
#include "support/check.h"
#include "support/host.h"
#include "support/stages.h"

#define GROUND "format 2\nfeel nimble\nstart 0 0\nwindmill 28 0\nrock 20 30 0 -1\n"
#define THORNS GROUND "rock -3 19 0 -1\nthorns 3 5 0\n"
#define BEETLE GROUND "rock -3 19 0 -1\nbeetle 5 0\n"

static Run *const game = &app.workspace.run;
static const SimState *const state = &app.workspace.run.play.state;

static void open_afresh(const char *text)
{
    scratch_clear();
    open_app(text, SCREEN_PLAY);
}

static HaltKind run_to_a_halt(void)
{
    for (int ticks = 0; ticks < 600 && game->halt.kind == HALT_NONE; ticks++)
        run(1);
    return game->halt.kind;
}

static HaltKind walk_into(const char *text)
{
    open_afresh(text);
    key(KEY_RIGHT, true);
    return run_to_a_halt();
}

/* Runs on to the play's next tick, and returns how much time passed without one. */
static int ticks_lost(void)
{
    const int32_t frame = state->frame;
    int lost = 0;
    for (run(1); state->frame == frame && lost < 200; run(1))
        lost++;
    return lost;
}

static void each_fall_is_known_by_its_cause(void)
{
    CHECK_EQUAL(walk_into(THORNS), HALT_HURT);
    CHECK_EQUAL(walk_into(GROUND "rock -3 9 0 -1\nbee 3 0.5\n"), HALT_HURT);
    CHECK_EQUAL(walk_into(GROUND "rock -3 2 0 -1\n"), HALT_DROP);
    CHECK_EQUAL(walk_into(GROUND "rock -3 2 0 -1\npit 2 12 -2 -4\n"), HALT_DROP);
    CHECK_EQUAL(walk_into(THORNS "pit 2 12 -2 -4\n"), HALT_HURT);
    CHECK(!game->halt.caught);
    CHECK_EQUAL(walk_into(GROUND "rock -3 9 0 -1\nrock 2 3 4 0\nstorm right 4 5\n"), HALT_HURT);
    CHECK(game->halt.caught);
    CHECK_EQUAL(walk_into(GROUND "rock -3 9 0 -1\nrock 2 3 4 0\nrock 0.6 2 4 3 move 0 -3 3\n"),
                HALT_HURT);
    open_afresh(THORNS);
    tap(KEY_BACKSPACE);
    CHECK_EQUAL(run_to_a_halt(), HALT_GIVE_UP);
    CHECK_EQUAL(ticks_lost(), FALL_END - GIVE_UP_START);
    run(60);
    CHECK_EQUAL(state->falls, 1);
}

static void a_fall_keeps_the_world_as_it_was_for_four_tenths_of_a_second(void)
{
    walk_into(THORNS);
    key(KEY_RIGHT, false);
    const SimState *before = &game->halt.before.state;
    CHECK(halt_looks_back(&game->halt) && before->player.body.at.x > 2 * UNIT);
    CHECK(before->falls == 0 && before->frame == state->frame - 1 && cat().x == 0);
    CHECK_EQUAL(ticks_lost(), TICKS_PER_SECOND * 4 / 10);
    CHECK_EQUAL(cat().x, 0);
}

static void a_key_held_through_a_fall_gets_time_to_be_let_go(void)
{
    walk_into(THORNS);
    CHECK_EQUAL(ticks_lost(), FALL_PATIENCE);
    CHECK(cat().x > 0);

    walk_into(THORNS);
    run(FALL_END + 5);
    key(KEY_RIGHT, false);
    CHECK_EQUAL(ticks_lost(), 0);
    CHECK_EQUAL(cat().x, 0);

    walk_into(THORNS);
    run(FALL_END + 5);
    key(KEY_SPACE, true);
    CHECK_EQUAL(ticks_lost(), 0);
    CHECK(cat().x > 0 && cat().y > 0);
}

static void a_direction_chosen_during_a_fall_counts_but_no_tap_does(void)
{
    walk_into(THORNS);
    key(KEY_RIGHT, false);
    run(4);
    tap(KEY_SPACE);
    tap(KEY_BACKSPACE);
    tap(KEY_LEFT);
    key(KEY_RIGHT, true);
    key(KEY_SPACE, true);
    CHECK_EQUAL(ticks_lost(), FALL_END - 4);
    run(5);
    CHECK(cat().x > 0 && cat().y == 0 && state->falls == 1);
}

/* Presses keys by the play's clock, through falls and blows, and compares a play that has none. */
static void halts_are_no_part_of_the_time_or_the_recording(void)
{
    open_afresh(BEETLE "thorns 9 19 0\n");
    Play plain = {0};
    Controls controls = {.bindings = &app.profile.settings.bindings};
    play_start(&plain, game->play.stage);
    int lost = 0;
    int blows = 0;
    for (int32_t frame = 0; frame < 900; frame++) {
        const int32_t clock = state->clock;
        const Input input = {.kind = INPUT_KEY,
                             .key = !frame ? KEY_RIGHT : (clock < 38 ? KEY_SPACE : KEY_DOWN),
                             .down = !frame || clock == 20 || clock == 40};
        if (input.down || clock == 34 || clock == 60) {
            app_input(&app, &input);
            controls_key(&controls, &input, true);
        }
        lost += ticks_lost();
        blows += game->halt.kind == HALT_BLOW;
        play_tick(&plain, controls_take(&controls));
    }
    CHECK(state->falls >= 3 && blows >= 3 && lost > 3 * FALL_END);
    CHECK_EQUAL(play_time(&game->play), play_time(&plain));
    CHECK(state_hash(plain.stage, state) == state_hash(plain.stage, &plain.state));
    Buffer halted = {0};
    Buffer straight = {0};
    play_write(&halted, &game->play, true);
    play_write(&straight, &plain, true);
    CHECK(strcmp(halted.data, straight.data) == 0);
    buffer_free(&halted);
    buffer_free(&straight);
    controls_free(&controls);
    play_free(&plain);
}

static void restart_rewind_hints_reloads_and_the_editor_cut_a_fall_short(void)
{
    walk_into(THORNS);
    tap(KEY_R);
    run(1);
    CHECK(game->halt.kind == HALT_NONE && state->frame == 1 && state->falls == 0);

    walk_into(THORNS);
    app.profile.settings.values[SETTING_REWIND] = 1;
    run(5);
    key(KEY_C, true);
    run(1);
    CHECK(game->halt.kind == HALT_NONE && state->falls == 0 && cat().x > 2 * UNIT);

    walk_into(THORNS);
    tap(KEY_H);
    CHECK_EQUAL(game->halt.kind, HALT_HURT); /* hints are off */
    app.profile.settings.values[SETTING_HINTS] = 1;
    tap(KEY_H);
    CHECK(game->halt.kind == HALT_NONE && game->hint.from.player.body.at.x == 0);

    walk_into(THORNS);
    put_file(stage_path, GROUND "rock -3 19 0 -1\n");
    for (int ticks = 0; ticks < FALL_RETURN && game->halt.kind != HALT_NONE; ticks++)
        run(1);
    CHECK(game->halt.kind == HALT_NONE && game->play.practice);

    walk_into(THORNS);
    tap(KEY_TAB);
    CHECK(screen() == SCREEN_EDIT && game->halt.kind == HALT_NONE);
}

static void a_fall_waits_for_the_pause_and_not_for_the_speed_assist(void)
{
    walk_into(THORNS);
    app.profile.settings.values[SETTING_SPEED] = 50;
    run(3);
    CHECK_EQUAL(app_speed(&app), 100);
    tap(KEY_ESCAPE);
    key(KEY_RIGHT, false);
    run(100);
    tap(KEY_ESCAPE);
    CHECK_EQUAL(ticks_lost(), FALL_END - 3);
    CHECK(cat().x == 0 && app_speed(&app) == 50);
}

static void a_replay_shows_its_falls(void)
{
    start_app();
    app_watch(&app, script_of(THORNS "press right\nwait 60\n"));
    CHECK_EQUAL(run_to_a_halt(), HALT_HURT);
    CHECK_EQUAL(ticks_lost(), FALL_END);
    run(200);
    CHECK(game->replay.ended && state->frame == 60);
}

static void pounce_on(const char *text, bool calm)
{
    open_afresh(text);
    app.profile.settings.values[SETTING_REDUCED_MOTION] = calm;
    key(KEY_RIGHT, true);
    run(20);
    key(KEY_SPACE, true);
    run(14);
    key(KEY_SPACE, false);
    run(6);
    key(KEY_DOWN, true);
    for (int ticks = 0; ticks < 60 && !(game->play.events & (EVENT_BOUNCED | EVENT_BROKE)); ticks++)
        run(1);
    CHECK(game->play.events & (EVENT_BOUNCED | EVENT_BROKE));
}

static void a_blow_stops_the_world_unless_motion_is_reduced(void)
{
    pounce_on(BEETLE, false);
    CHECK_EQUAL(ticks_lost(), BLOW_END);
    pounce_on(BEETLE, true);
    CHECK_EQUAL(ticks_lost(), 0);

    pounce_on(GROUND "rock -3 3 0 -1\nrock 3 9 0 -1 brittle\nrock 3 9 -1 -2 brittle\n"
                     "rock 0 19 -4 -5\n",
              false);
    int lost = 0;
    int broken = 1;
    for (int ticks = 0; ticks < 15; ticks++) {
        lost += ticks_lost();
        broken += (game->play.events & EVENT_BROKE) != 0;
    }
    CHECK(broken == 2 && lost == BLOW_END);
}

static void a_press_during_a_blow_acts_at_once(void)
{
    pounce_on(BEETLE, true);
    key(KEY_SPACE, true);
    run(1);
    const uint64_t unstopped = state_hash(game->play.stage, state);
    for (int wait = 0; wait <= BLOW_END; wait++) {
        pounce_on(BEETLE, false);
        run(wait);
        key(KEY_SPACE, true);
        run(1);
        CHECK(state_hash(game->play.stage, state) == unstopped);
    }
}

int main(void)
{
    RUN(each_fall_is_known_by_its_cause);
    RUN(a_fall_keeps_the_world_as_it_was_for_four_tenths_of_a_second);
    RUN(a_key_held_through_a_fall_gets_time_to_be_let_go);
    RUN(a_direction_chosen_during_a_fall_counts_but_no_tap_does);
    RUN(halts_are_no_part_of_the_time_or_the_recording);
    RUN(restart_rewind_hints_reloads_and_the_editor_cut_a_fall_short);
    RUN(a_fall_waits_for_the_pause_and_not_for_the_speed_assist);
    RUN(a_replay_shows_its_falls);
    RUN(a_blow_stops_the_world_unless_motion_is_reduced);
    RUN(a_press_during_a_blow_acts_at_once);
    app_free(&app);
    return check_finish();
}
