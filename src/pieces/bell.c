/* A source that each new touch turns on or off, or on for a time. */
#include "pieces/bell.h"

#include "level/zones.h"
#include "sim/touch.h"

static void turn_on(SimState *state, const Piece *bell)
{
    state->pieces.timers[bell->cells[0]] = (uint16_t)max64(bell_ticks(bell), 1);
}

static void ring(World *world, const Group *bells)
{
    SimState *state = world->state;
    Touches touches = touches_of(world, bells, world->from);
    for (const Piece *bell; (bell = touches_next(&touches));) {
        if (box_holds(touch_zone(bell, &world->stage->physics), touches.passage.from))
            continue; /* the last touch has not ended */
        if (!bell_ticks(bell) && state_timer(state, bell))
            state->pieces.timers[bell->cells[0]] = 0;
        else
            turn_on(state, bell);
        world->events |= EVENT_BELL;
    }
}

static void run_down_by(World *world, const Group *bells, uint16_t ticks)
{
    uint16_t *timers = world->state->pieces.timers + bells->first_cell;
    for (size_t i = 0; i < bells->count; i++) {
        if (timers[i] && bell_ticks(stage_piece(world->stage, bells->items[i])))
            timers[i] = (uint16_t)max64(timers[i] - ticks, 0);
    }
}

static void run_down(World *world, const Group *bells)
{
    run_down_by(world, bells, 1);
}

static void silence_timed(World *world, const Group *bells)
{
    run_down_by(world, bells, UINT16_MAX);
}

static void give(World *world, const Group *bells)
{
    const uint16_t *timers = world->state->pieces.timers + bells->first_cell;
    for (size_t i = 0; i < bells->count; i++) {
        if (timers[i])
            world->signals |=
                signal_set(stage_piece(world->stage, bells->items[i])->signals[SIGNAL_GIVEN]);
    }
}

static bool is_on(const SimState *state, const Piece *bell)
{
    return state_timer(state, bell) > 0;
}

static uint64_t key(const SimState *state, const Piece *bell, bool underfoot)
{
    (void)underfoot;
    return bell_ticks(bell) && is_on(state, bell) ? countdown_key(state_timer(state, bell)) : 0;
}

static int32_t race(const SimState *state, const Piece *bell)
{
    return bell_ticks(bell) && is_on(state, bell) ? 1 + bell_ticks(bell) - state_timer(state, bell)
                                                  : 0;
}

static void ease(PieceLine *written)
{
    written->numbers[BELL_SECONDS] += written->numbers[BELL_SECONDS] / 3;
}

const PieceType bell_type = {
    .name = "bell",
    .usage = "bell X Y NAME [SECONDS]",
    .numbers = {{.role = ROLE_X},
                {.role = ROLE_Y},
                {ROLE_SECONDS, 100, 600 * MILLI_ONE, "a bell's seconds", .optional = true}},
    .limit = 128,
    .movable = true,
    .names_signal = true,
    .numbers_before_name = 2,
    .traits = TRAIT_SIGNALS,
    .area = {350 * MILLI_UNIT, 350 * MILLI_UNIT, 350 * MILLI_UNIT},
    .state = STATE_TIMER,
    .lasts = LASTS_FROM_FLAG,
    .rules =
        {[ON_RESPAWN] = silence_timed, [ON_TIME] = run_down, [ON_TOUCH] = ring, [ON_SIGNAL] = give},
    .turn_on = turn_on,
    .key = key,
    .has_changed = is_on,
    .race = race,
    .ease = ease,
    .outline = {500 * MILLI_UNIT, 500 * MILLI_UNIT, 500 * MILLI_UNIT},
    .tools = {{"bell", "Each touch turns its signal on or off; or on for some seconds.",
               .line = "bell 0 0 blue"}},
};
