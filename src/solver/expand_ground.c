/* The moves on the ground that a player would try first: walk, wait and jump. */
#include "solver/expand.h"

#include <assert.h>
#include <string.h>

#include "base/hash.h"
#include "sim/world.h"

enum {
    RUN_UP = 4,   /* ticks before an edge from which the longest leaps are tried */
    STALLED = 12, /* ticks in which a cat that is getting anywhere does so */
    LONGEST_TIMER = UINT16_MAX,
};

/* A walk has just gone off an edge or into harm. Keeps the last moments before that. */
static void keep_brink(const Flight *walk)
{
    Search *search = walk->search;
    const Physics *physics = search->physics;
    const int64_t run_up =
        RUN_UP + (physics->dash ? physics->dash_speed / max64(physics->run_speed, UNIT / 60) : 0);
    NodeId from = walk->from;
    int32_t last = walk->ticks - 1;
    /* The same walk may have begun a node earlier. */
    const Node *node = &walk->parent;
    if (last < run_up && node->parent != NO_NODE && !node->flew &&
        !memcmp(&node->action, &walk->action, sizeof(Action))) {
        from = node->parent;
        last += node->ticks;
    }

    Flight again;
    flight_start(&again, search, from, walk->action);
    for (;; flight_tick(&again)) {
        if (again.ticks == max64(last - run_up, 0) && walk->action.run == search->can_run) {
            const int64_t values[] = {walk->action.direction, again.state.player.vx};
            flight_keep(&again, hash_values(spot_key(search->stage, &again.state), values, 2),
                        MOMENT_BRINK, TASK_LIMIT);
            /* To wait there, it needs room to stop. */
            if (again.ticks && !search->options.swift && (search->stage->traits & TRAITS_CHANGING))
                flight_keep_edge(&again, true);
        }
        if (again.ticks == last)
            break;
    }
    if (last > 0)
        flight_keep_edge(&again, false);
}

static Length x_on_floor(const Stage *stage, const SimState *state)
{
    const Body *body = &state->player.body;
    return body->at.x - state_offset(state, stage_piece(stage, body->floor)).x;
}

/* For how long to keep pushing, in case what is in the way gives. Once from each place will do. */
static int32_t ticks_to_lean(Flight *flight)
{
    Search *search = flight->search;
    const Era era = flight_era(flight);
    const int32_t longest = surroundings_of(&search->frontier, era, GRAIN_PLAIN).longest;
    const int64_t place[] = {(int64_t)spot_key(search->stage, &flight->state),
                             flight->action.direction, flight->action.run};
    return longest && table_add(&search->firsts, hash_values(era.key + 18, place, 3)) ? longest : 0;
}

/* To the next strip, however slow the going. */
static void walk(Search *search, NodeId from, Action action)
{
    const Stage *stage = search->stage;
    Flight flight;
    flight_start(&flight, search, from, action);
    const uint64_t start = spot_key(stage, &flight.state);
    const Player *cat = &flight.state.player;
    Length before = x_on_floor(stage, &flight.state);
    Length farthest = before * action.direction;
    Speed fastest = cat->vx * action.direction;
    int32_t give_up = STALLED;
    bool stopped = false;
    bool going;
    while ((going = flight_tick(&flight)) && flight_is_standing(&flight)) {
        if (spot_key(stage, &flight.state) != start) {
            flight_keep_standing(&flight);
            return;
        }
        const Length x = x_on_floor(stage, &flight.state);
        if (x * action.direction > farthest || cat->vx * action.direction > fastest || cat->dash)
            give_up = (int32_t)max64(give_up, flight.ticks + STALLED);
        farthest = max64(farthest, x * action.direction);
        fastest = max64(fastest, cat->vx * action.direction);
        if (!stopped && ((!cat->vx && x == before) || flight.ticks >= give_up)) {
            stopped = true;
            flight_keep_edge(&flight, false);
            give_up = flight.ticks + ticks_to_lean(&flight);
        }
        if (flight.ticks >= give_up)
            return;
        before = x;
    }
    if (!(flight.events & EVENT_WON))
        keep_brink(&flight);
    if (going)
        fly_on_plainly(&flight);
}

/* Whether anything has changed that will come to an end by itself: all but the rounds of pieces. */
static bool is_astir(const Stage *stage, const SimState *before, const SimState *now)
{
    const StateLayout *layout = &stage->layout;
    const size_t bodies = stage->loose.count * sizeof(Body);
    const Player *cat = &now->player;
    bool astir =
        cat->dash_cooldown || cat->vx || x_on_floor(stage, before) != x_on_floor(stage, now);
    for (size_t slot = 0; slot < stage->loose.count; slot++) {
        const Body *body = &now->pieces.bodies[slot];
        astir = astir || (!world_is_riding(&(World){.stage = stage}, body) &&
                          point_distance(body->at, before->pieces.bodies[slot].at));
    }
    return astir ||
           memcmp(before->pieces.marks + bodies, now->pieces.marks + bodies,
                  layout->first_clock * sizeof(int32_t) - bodies) != 0 ||
           memcmp(before->pieces.marks + layout->fresh_size, now->pieces.marks + layout->fresh_size,
                  layout->flagged_size) != 0;
}

/* Stands still until the cat or its surroundings are in a state that has not been tried. */
static void stand_and_wait(Search *search, NodeId from, Era era, bool run)
{
    const Stage *stage = search->stage;
    Flight flight;
    flight_start(&flight, search, from, (Action){.run = run});
    const Surroundings around = surroundings_of(&search->frontier, era, GRAIN_PLAIN);
    SimState before;
    state_copy(stage, &before, era.state);
    for (int32_t next_look = 4; flight_tick(&flight);) {
        if (!flight_is_standing(&flight)) {
            fly_on_plainly(&flight);
            return;
        }
        if (flight.ticks < next_look && flight.state.signals == before.signals)
            continue;
        next_look = flight.ticks + 4 + flight.ticks / 64;
        /* The waiting goes on from a state that is known, if that is no earlier, or if even the
         * slowest piece has moved on to it. */
        const NodeId known = flight_keep_standing(&flight);
        if (known != from && tree_clock(&search->tree, known) >= flight.state.clock)
            return;
        const int64_t enough =
            known != from ? around.longest_phase : max64(around.longest, STALLED);
        if (flight.ticks > enough && !is_astir(stage, &before, &flight.state))
            return;
        if (flight.ticks > around.longest + LONGEST_TIMER)
            return;
        state_copy(stage, &before, &flight.state);
    }
}

/* In the middle of a vast floor, with nothing else in reach, there is only walking. */
static bool is_featureless(const Search *search, const Body *body)
{
    const Stage *stage = search->stage;
    const Point reach = search->facts->leap;
    const Piece *floor = stage_piece(stage, body->floor);
    const Box around = box_grown(box_at(body->at), reach.x, 0, reach.y);
    if (around.left < floor->box.left || around.right > floor->box.right ||
        piece_is(floor, TRAIT_CONVEYS | TRAIT_TILTED | TRAITS_CHANGING) ||
        search->facts->races.count)
        return false;
    PieceQuery query = stage_query(stage, around, TRAITS_ALL);
    return !stage->loose.count && index_next(&query) && !index_next(&query);
}

void expand_standing(Search *search, NodeId id, Era era, Task task)
{
    const Stage *stage = search->stage;
    const Physics *physics = search->physics;
    const Player *cat = &era.state->player;
    assert(body_is_standing(&cat->body));
    const bool lively = !is_featureless(search, &cat->body) && jumping_may_help(search, era, false);
    const Directions jumps = lively ? directions_to_jump(search, id, era, task) : 0;
    const bool hops =
        physics->hop_cut < MILLI_ONE && (stage->traits & (TRAIT_HURTS | TRAITS_BLOCKING));
    for (int pace = 0; pace <= (int)search->two_paces; pace++) {
        const bool run = search->can_run != pace;
        for (int8_t direction = -1; direction <= 1; direction += 2) {
            if (task == TASK_PLAIN)
                walk(search, id, (Action){direction, .run = run});
            if (!has_direction(jumps, direction))
                continue;
            fly_plainly(search, id, (Action){direction, JUMP_PRESS, .run = run});
            if (hops)
                fly_plainly(search, id, (Action){direction, JUMP_TAP, .run = run});
            if (can_dash(physics, cat))
                fly_plainly(search, id, (Action){direction, .run = run, .move = MOVE_DASH});
        }
    }
    if (has_direction(jumps, 0))
        fly_plainly(search, id, (Action){0, JUMP_PRESS, .run = search->can_run});
    if (task != TASK_PLAIN)
        return;
    if (lively)
        stand_and_wait(search, id, era, search->can_run);
    if (lively && physics->pounce)
        search_queue(search, id, TASK_SKID, era.state);
    if (search->options.goal == GOAL_WIN_WITH_FISH)
        fly_plainly(search, id, (Action){.move = MOVE_RESPAWN});
}

void expand_skid(Search *search, NodeId id, Era era)
{
    if (!frontier_is_in_reach(&search->frontier, era, true) &&
        !race_ticks(search->facts, era.state))
        return;
    for (int8_t direction = -1; direction <= 1; direction += 2) {
        Flight flight;
        flight_start(&flight, search, id,
                     (Action){direction, JUMP_TAP, search->can_run, MOVE_HOP_POUNCE});
        bool going = flight_tick(&flight);
        while (going && !flight_is_standing(&flight) && !(flight.events & EVENT_POUNCED))
            going = flight_tick(&flight);
        if (going && !flight_is_standing(&flight))
            fly_on_plainly(&flight);
    }
}
