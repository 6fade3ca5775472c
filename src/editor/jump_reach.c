#include "editor/jump_reach.h"

#include <string.h>

#include "base/memory.h"
#include "sim/player.h"

#define DEPTH_SHOWN (4 * UNIT)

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
    trace_side(reach, stage, state, 0);
    trace_side(reach, stage, state, 1);
}

void jump_reach_from_ground(JumpReach *reach, const Stage *stage, const Piece *ground)
{
    const Length overhang =
        piece_is(ground, TRAIT_ONE_WAY) ? stage->physics.feet : CAT_HALF_WIDTH - 1;
    for (int side = 0; side < 2; side++) {
        SimState state;
        world_start(stage, &state);
        /* At the moment when a lift is where it is written. */
        state.clock = piece_moves(ground) ? (ground->period - ground->phase) % ground->period : 0;
        const Length x = side ? ground->box.right + overhang : ground->box.left - overhang;
        const Point offset = state_offset(&state, ground); /* an orbit is never there */
        player_place(stage, &state, (Point){x + offset.x, piece_top_at(ground, x) + offset.y});
        trace_side(reach, stage, &state, side);
    }
}

void jump_reach_free(JumpReach *reach)
{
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
