/* The last resort: every few ticks in the air, try every use of the buttons. */
#include "solver/expand.h"

static void flood(Search *search, NodeId from, Action action, Task task)
{
    const Grain grain = task == TASK_FINE ? GRAIN_FINE : GRAIN_COARSE;
    const int period = task == TASK_FINE ? 3 : 8;
    Flight flight;
    flight_start(&flight, search, from, action);
    const uint64_t start = key_of_motion(search->facts, &flight.state.player, grain);
    /* A slow cat can still be in the cell that it started in, and must not be given up for that. */
    for (Box span = flight.span; flight_tick(&flight);) {
        if (flight.ticks % period)
            continue;
        const uint64_t key = key_of_motion(search->facts, &flight.state.player, grain);
        if (key != start) {
            if (frontier_is_in_reach(&search->frontier, flight_era(&flight), true))
                flight_keep(&flight, key, MOMENT_FREE, task);
            return;
        }
        if (flight_is_standing(&flight) && !memcmp(&span, &flight.span, sizeof span))
            return;
        span = flight.span;
    }
}

static void flood_at_pace(Search *search, NodeId id, const Player *cat, bool run, Task task)
{
    const Physics *physics = search->physics;
    const bool bounces = (search->stage->traits & TRAIT_BOUNCES) && player_holds(cat, BUTTON_JUMP);
    for (int8_t direction = -1; direction <= 1; direction++) {
        /* A dive is not steered. */
        if (cat->pounce != POUNCE_DIVE || direction == cat->facing)
            flood(search, id, (Action){direction, .run = run}, task);
        if (can_jump(cat) || physics->wall_jump)
            flood(search, id, (Action){direction, JUMP_PRESS, .run = run}, task);
        if (bounces || (can_cut_jump(cat) && physics->hop_cut < MILLI_ONE))
            flood(search, id, (Action){direction, JUMP_RELEASE, .run = run}, task);
        if (direction && can_dash(physics, cat))
            flood(search, id, (Action){direction, .run = run, .move = MOVE_DASH}, task);
        if (direction && can_pounce(physics, cat))
            flood(search, id, (Action){direction, .run = run, .move = MOVE_POUNCE}, task);
    }
}

void expand_flood(Search *search, NodeId id, Era era, Task task)
{
    if (!frontier_is_in_reach(&search->frontier, era, true))
        return;
    for (int pace = 0; pace <= (int)search->two_paces; pace++)
        flood_at_pace(search, id, &era.state->player, search->can_run != pace, task);
}
