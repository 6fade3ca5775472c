/* The last resort: every few ticks in the air, try every use of the buttons. */
#include "solver/expand.h"

static void flood(Search *search, NodeId from, Action action, Task task)
{
    const Grain grain = task == TASK_FINE ? GRAIN_FINE : GRAIN_COARSE;
    const int period = task == TASK_FINE ? 3 : 8;
    Flight flight;
    flight_start(&flight, search, from, action);
    const uint64_t start = key_of_motion(search->stage, &flight.state.player, grain);
    /* A slow cat can still be in the cell that it started in, and must not be given up for that. */
    while (flight.ticks < 8 * period && flight_tick(&flight)) {
        if (flight.ticks % period)
            continue;
        const uint64_t key = key_of_motion(search->stage, &flight.state.player, grain);
        if (key == start)
            continue;
        if (frontier_is_in_reach(&search->frontier, &flight.state, true))
            flight_keep(&flight, key, MOMENT_FREE, task);
        return;
    }
}

void expand_flood(Search *search, NodeId id, const SimState *state, Task task)
{
    const Physics *physics = &search->stage->physics;
    const Player *cat = &state->player;
    if (!frontier_is_in_reach(&search->frontier, state, true))
        return;
    for (int8_t direction = -1; direction <= 1; direction++) {
        flood(search, id, (Action){direction, .run = search->can_run}, task);
        if (can_jump(cat) || physics->wall_jump)
            flood(search, id, (Action){direction, JUMP_PRESS, .run = search->can_run}, task);
        if (can_cut_jump(cat) && physics->hop_cut < MILLI_ONE)
            flood(search, id, (Action){direction, JUMP_RELEASE, .run = search->can_run}, task);
        if (direction && can_dash(physics, cat))
            flood(search, id, (Action){direction, .run = search->can_run, .dash = true}, task);
    }
}
