/* The longest leaps: one direction held, and each jump and dash tried on every tick. */
#include "solver/expand.h"

#include "base/hash.h"
#include "base/memory.h"

/* A jump or a dash sets the vertical speed, so of all the ways to be about to make one at the same
 * x with the same moves left, only the highest matters. */
static void keep_if_highest(Flight *flight, Moment moment)
{
    Search *search = flight->search;
    const Player *cat = &flight->state.player;
    const int64_t values[] = {moment,
                              flight->source,
                              flight->action.direction,
                              floor_div(cat->body.at.x, UNIT / 30),
                              min64(cat->air_jumps, 8),
                              cat->coyote > 0,
                              cat->dash_spent | cat->pounce_spent << 1 | cat->pounce << 2,
                              cat->dash_cooldown / 6,
                              abs64(cat->vx + cat->surge) / 60000};
    const uint64_t own = hash_values(11, values, COUNT_OF(values));
    const uint64_t key = flight_key(flight, own, TASK_LIMIT);
    const NodeId rival = search_claimant(search, key);
    if (rival != NO_NODE) {
        SimState other;
        tree_state(&search->tree, rival, &other);
        if (other.player.body.at.y >= cat->body.at.y)
            return;
        *table_at(&search->claims, key) = 0;
    }
    flight_keep(flight, own, moment, TASK_LIMIT);
}

/* Whether this is no leap after all: something has lifted the cat, or it is still walking. */
static bool is_taken_away(const Flight *flight)
{
    const Player *cat = &flight->state.player;
    return (!cat->jumping && cat->body.vy > 0 && cat->pounce != POUNCE_LEAP) ||
           (!flight->flew && flight->ticks > TICKS_PER_SECOND);
}

/* From here on, a dive would gain more ground than the fall does. */
static bool falls_steeply(const Physics *physics, const Player *cat)
{
    return -cat->body.vy * physics->pounce_speed >= abs64(player_speed(cat)) * physics->pounce_dive;
}

void expand_limit(Search *search, NodeId id, const Node *node, Era era)
{
    if (!search->measuring &&
        !frontier_is_near(&search->frontier, era, box_at(era.state->player.body.at), 1))
        return;
    Action action = {node->action.direction, node->moment == MOMENT_LAUNCH ? JUMP_PRESS : JUMP_KEEP,
                     node->action.run, node->moment == MOMENT_DASH ? MOVE_DASH : MOVE_NONE};
    action.move = node->moment == MOMENT_DIVE ? MOVE_POUNCE : action.move;
    Flight flight;
    flight_start(&flight, search, id, action);
    const Player *cat = &flight.state.player;
    const Physics *physics = search->physics;
    bool dived = false;
    bool going;
    while ((going = flight_tick(&flight)) && cat->vx && !is_taken_away(&flight)) {
        if (cat->body.vy > 2 * physics->gravity && !cat->coyote)
            continue; /* cutting a rise short never gains anything */
        if (can_jump(cat))
            keep_if_highest(&flight, MOMENT_LAUNCH);
        if (can_dash(physics, cat))
            keep_if_highest(&flight, MOMENT_DASH);
        if (!dived && can_pounce(physics, cat) && falls_steeply(physics, cat)) {
            dived = true;
            keep_if_highest(&flight, MOMENT_DIVE);
        }
    }
    /* Against a wall it may still rise over the top. */
    while (going && !flight_is_standing(&flight) && !is_taken_away(&flight) &&
           flight_tick(&flight)) {
        if (cat->body.vy <= physics->gravity && cat->body.vy > -physics->gravity && can_jump(cat))
            keep_if_highest(&flight, MOMENT_LAUNCH);
    }
}
