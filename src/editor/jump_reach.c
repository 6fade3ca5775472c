#include "editor/jump_reach.h"

#include <string.h>

#include "base/memory.h"
#include "sim/player.h"

#define DEPTH_SHOWN (4 * UNIT)
#define WIDEST_LEAP (20 * UNIT)

enum { MOMENTS = 16 }; /* of a lift's round, that its reach is traced from */

enum { TRAIL_TICKS = 5 * TICKS_PER_SECOND, LONGEST_SHOWN = 6 * TICKS_PER_SECOND };

static void trace_side(JumpReach *reach, const Stage *stage, const SimState *state, int side)
{
    for (LeapKind kind = 0; kind < LEAP_KIND_COUNT; kind++) {
        Leap *leap = &reach->leaps[side][kind];
        leap_trace(leap, stage, state, (LeapPlan){kind, side ? 1 : -1, DEPTH_SHOWN, LONGEST_SHOWN});
        if (!leap_is_allowed(&stage->physics, kind))
            leap->path.count = 0;
    }
}

void jump_reach_from_cat(JumpReach *reach, const Stage *stage, const SimState *state)
{
    reach->column_width = 0;
    trace_side(reach, stage, state, 0);
    trace_side(reach, stage, state, 1);
}

/* With the cat at one end of the ground, which is there and running whatever its signals are.
 * Returns false if something solid is in that place. */
static bool stand_on(SimState *state, const Stage *stage, const Piece *ground, int side,
                     int32_t ticks)
{
    const Length overhang =
        piece_is(ground, TRAIT_ONE_WAY) ? stage->physics.feet : CAT_HALF_WIDTH - 1;
    const Length x = side ? ground->box.right + overhang : ground->box.left - overhang;
    world_start(stage, state);
    state->clock = ticks;
    if (ground->signals[SIGNAL_WHEN] != NO_SIGNAL)
        state->pieces.clocks[ground->clock_cell] = ticks;
    state->signals |=
        signal_set(ground->signals[SIGNAL_IF]) | signal_set(ground->signals[SIGNAL_WHEN]);
    state->signals &= ~signal_set(ground->signals[SIGNAL_UNLESS]);
    const Point offset = state_offset(state, ground);
    const Point end = {x + offset.x, piece_top_at(ground, x) + offset.y};
    player_place(stage, state, end);
    return state->player.body.at.y - end.y < CAT_HEIGHT;
}

void jump_reach_from_ground(JumpReach *reach, const Stage *stage, const Piece *ground,
                            int32_t ticks)
{
    if (!ticks && piece_moves(ground)) /* an orbit is never where it is written, but no matter */
        ticks = (ground->period - ground->phase) % ground->period;
    for (int side = 0; side < 2; side++) {
        SimState state;
        if (stand_on(&state, stage, ground, side, ticks)) {
            trace_side(reach, stage, &state, side);
            continue;
        }
        for (LeapKind kind = 0; kind < LEAP_KIND_COUNT; kind++)
            reach->leaps[side][kind].path.count = 0;
    }
}

static void raise_tops(JumpReach *reach, Point from, Point to)
{
    const int64_t ends[] = {floor_div(from.x - reach->left, reach->column_width),
                            floor_div(to.x - reach->left, reach->column_width)};
    for (int64_t column = max64(min64(ends[0], ends[1]), 0);
         column <= min64(max64(ends[0], ends[1]), REACH_COLUMNS - 1); column++)
        reach->tops[column] = max64(reach->tops[column], min64(from.y, to.y));
}

/* The cat can leave from anywhere between the ends too, so their peaks are joined. */
static void add_moment(JumpReach *reach, const JumpReach *moment)
{
    for (LeapKind kind = LEAP_FULL; kind < LEAP_KIND_COUNT; kind++) {
        const Leap *sides[] = {&moment->leaps[0][kind], &moment->leaps[1][kind]};
        for (int side = 0; side < 2; side++) {
            for (size_t tick = 1; tick < sides[side]->path.count; tick++)
                raise_tops(reach, sides[side]->path.items[tick - 1], sides[side]->path.items[tick]);
        }
        if (sides[0]->path.count && sides[1]->path.count)
            raise_tops(reach, sides[0]->path.items[sides[0]->ticks_to_peak],
                       sides[1]->path.items[sides[1]->ticks_to_peak]);
    }
}

void jump_reach_along(JumpReach *reach, const Stage *stage, const Piece *ground)
{
    reach->column_width = 0;
    if (!piece_moves(ground))
        return;
    reach->left = ground->range.left - WIDEST_LEAP;
    reach->column_width = (ground->range.right + WIDEST_LEAP - reach->left) / REACH_COLUMNS;
    for (int column = 0; column < REACH_COLUMNS; column++)
        reach->tops[column] = UNREACHED;
    JumpReach moment = {0};
    for (int64_t i = 1; i <= MOMENTS; i++) {
        jump_reach_from_ground(&moment, stage, ground, (int32_t)(ground->period * i / MOMENTS));
        add_moment(reach, &moment);
    }
    jump_reach_free(&moment);
}

void jump_reach_free(JumpReach *reach)
{
    reach->column_width = 0;
    for (LeapKind kind = 0; kind < LEAP_KIND_COUNT; kind++) {
        leap_free(&reach->leaps[0][kind]);
        leap_free(&reach->leaps[1][kind]);
    }
}

void trail_follow(Trail *trail, Point at)
{
    if (trail->count && trail->items[trail->count - 1].x == at.x &&
        trail->items[trail->count - 1].y == at.y)
        return;
    if (trail->count == TRAIL_TICKS)
        memmove(trail->items, trail->items + 1, --trail->count * sizeof *trail->items);
    LIST_PUSH(trail, at);
}
