/* The moves that a player would try first: walk, wait, jump, and jump again at a natural moment. */
#include "solver/expand.h"

#include <assert.h>
#include <string.h>

#include "base/hash.h"
#include "sim/world.h"

enum {
    LONGEST_WALK = 2 * TICKS_PER_SECOND,
    RUN_UP = 4, /* ticks before an edge from which the longest leaps are tried */
};

/* The nearest thing below that the cat could drop onto, if it is well over it. */
static PieceId piece_below(const Stage *stage, const Player *cat, Length depth)
{
    const Point ahead = {cat->body.at.x + 2 * cat->vx, cat->body.at.y};
    const Traits traits = TRAITS_GROUND | TRAIT_LAUNCHES | TRAIT_PRIZE;
    PieceQuery query = stage_query(stage, box_grown(box_at(ahead), UNIT / 3, depth, 0), traits);
    const Piece *nearest = NULL;
    for (const Piece *piece; (piece = index_next(&query));) {
        const Box box = piece->range;
        const Length inset = min64((box.right - box.left) / 2 - UNIT / 3, UNIT / 2);
        if (box.bottom <= ahead.y && ahead.x >= box.left + inset && ahead.x <= box.right - inset &&
            (!nearest || box.top > nearest->range.top ||
             (box.top == nearest->range.top && piece < nearest)))
            nearest = piece;
    }
    return nearest ? stage_id_of(stage, nearest) : NO_PIECE;
}

/* What find_moment remembers from tick to tick. */
typedef struct {
    Length start_y;
    Speed last_vy;
    PieceId below;
    int32_t air_ticks;
} Watch;

/* Whether a player would think of doing something now. */
static bool find_moment(Flight *flight, Watch *watch, Moment *moment)
{
    const Stage *stage = flight->search->stage;
    const Physics *physics = &stage->physics;
    const Player *cat = &flight->state.player;
    const Speed vy = cat->body.vy;
    const int32_t ticks = ++watch->air_ticks;
    const bool top = watch->last_vy > physics->gravity && vy <= physics->gravity;
    const bool level =
        vy < 0 && cat->body.at.y >= watch->start_y && cat->body.at.y + vy < watch->start_y;
    const bool late = cat->coyote == 1 || (cat->coyote && ticks % 8 == 0 && ticks <= 40);
    const bool dropped = !cat->jumping && !cat->coyote && vy < 0 && (ticks == 12 || ticks == 24);
    const bool on_wall = physics->wall_jump && flight->action.direction && !cat->vx &&
                         (top || (cat->wall_side && ticks % 8 == 0));
    const Point air = ticks % 12 == 0 ? world_air(stage, &flight->state) : (Point){0, 0};
    watch->last_vy = vy;
    if (flight->events & EVENT_LAUNCHED)
        watch->start_y = cat->body.at.y;

    *moment = MOMENT_FREE;
    if ((flight->events & EVENT_LAUNCHED) || on_wall || air.x || air.y ||
        (top && (!flight->action.direction || !cat->jumping)))
        return true;
    *moment = MOMENT_JUMP;
    if (top || level || late || dropped ||
        (cat->dash == 0 && cat->dash_cooldown == physics->dash_cooldown && cat->dash_spent))
        return can_jump(cat) || can_dash(physics, cat);
    if (ticks % 2 || !flight->action.direction)
        return false;
    const PieceId before = watch->below;
    watch->below =
        piece_below(stage, cat, 12 * UNIT + max64(cat->body.at.y - stage->extent.top, 0));
    *moment = MOMENT_ABOVE;
    return watch->below != before && watch->below != NO_PIECE && watch->below != flight->source;
}

static void fly_on(Flight *flight)
{
    Search *search = flight->search;
    const Player *cat = &flight->state.player;
    Watch watch = {
        .start_y = cat->body.at.y - cat->body.vy, .last_vy = cat->body.vy, .below = NO_PIECE};
    int known = 0;
    do {
        Moment moment;
        if (!find_moment(flight, &watch, &moment))
            continue;
        const int64_t values[] = {moment, flight->action.direction, flight->action.run};
        const uint64_t key = hash_values(
            key_of_motion(search->stage, cat, moment == MOMENT_FREE ? GRAIN_COARSE : GRAIN_PLAIN),
            values, 3);
        const bool kept = flight_keep(flight, key, moment, TASK_PLAIN);
        if (moment == MOMENT_FREE)
            frontier_use_boosts(&search->frontier, cat->body.at);
        /* Bouncing or hovering, it would come back to the same moments for ever. */
        known = moment == MOMENT_FREE && !kept ? known + 1 : 0;
    } while (known < 2 && flight_tick(flight));
}

static void fly(Search *search, NodeId from, Action action)
{
    Flight flight;
    flight_start(&flight, search, from, action);
    bool going = flight_tick(&flight);
    while (going && flight_is_standing(&flight) && flight.state.player.dash)
        going = flight_tick(&flight);
    if (going && flight_is_standing(&flight))
        flight_keep_standing(&flight);
    else if (going)
        fly_on(&flight);
}

/* A walk has just gone off an edge or into harm. Keeps the last moments before that. */
static void keep_brink(const Flight *walk)
{
    Search *search = walk->search;
    const Physics *physics = &search->stage->physics;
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
        }
        if (again.ticks == last)
            break;
    }
    if (last > 0)
        flight_keep_edge(&again);
}

static void walk(Search *search, NodeId from, Action action)
{
    Flight flight;
    flight_start(&flight, search, from, action);
    const uint64_t start = spot_key(search->stage, &flight.state);
    const Player *cat = &flight.state.player;
    Length before = cat->body.at.x;
    bool going;
    while ((going = flight_tick(&flight)) && flight_is_standing(&flight)) {
        if (!cat->vx && cat->body.at.x == before) {
            flight_keep_edge(&flight);
            return;
        }
        if (flight.ticks == LONGEST_WALK || spot_key(search->stage, &flight.state) != start) {
            flight_keep_standing(&flight);
            return;
        }
        before = cat->body.at.x;
    }
    if (!(flight.events & EVENT_WON))
        keep_brink(&flight);
    if (going)
        fly_on(&flight);
}

/* Stands still until the cat or its surroundings are in a state that has not been tried. */
static void stand_and_wait(Search *search, NodeId from, bool run)
{
    const Stage *stage = search->stage;
    Flight flight;
    flight_start(&flight, search, from, (Action){.run = run});
    int32_t worth = 0;
    for (const Group *group = stage->groups; group < stage->groups + TYPE_COUNT; group++)
        worth = (int32_t)max64(worth, group->count ? group->type->worth_waiting : 0);
    int32_t longest = 2 * TICKS_PER_SECOND + worth;
    PieceQuery query =
        stage_query(stage, neighbourhood(stage, &flight.state.player.body), TRAIT_MOVES);
    bool changes = worth || flight.state.player.dash_cooldown;
    for (const Piece *piece; (piece = index_next(&query));) {
        longest = (int32_t)max64(longest, piece->period / 4);
        changes = true;
    }
    while (flight.ticks < (changes ? longest : 12) && flight_tick(&flight)) {
        if (!flight_is_standing(&flight)) {
            fly_on(&flight);
            return;
        }
        if (flight.ticks % 4)
            continue;
        const size_t before = search->tree.count;
        flight_keep_standing(&flight);
        if (search->tree.count != before)
            return;
    }
}

/* In the middle of a vast floor, with nothing else in reach, there is only walking. */
static bool is_featureless(const Search *search, const Body *body)
{
    const Point reach = search->frontier.reach;
    const Piece *floor = stage_piece(search->stage, body->floor);
    const Box around = box_grown(box_at(body->at), reach.x, 0, reach.y);
    if (around.left < floor->box.left || around.right > floor->box.right)
        return false;
    PieceQuery query = stage_query(search->stage, around, TRAITS_ALL);
    return !search->stage->loose.count && index_next(&query) && !index_next(&query);
}

/* On a wall or in moving air, the cat can get farther than any leap. */
static bool is_boosted(const Stage *stage, const SimState *state)
{
    const Traits traits = TRAIT_BLOWS | (stage->physics.wall_jump ? TRAIT_SOLID : 0);
    PieceQuery query =
        stage_query(stage, box_grown(box_at(state->player.body.at), UNIT / 2, 0, UNIT), traits);
    return index_next(&query) != NULL;
}

/* Where nothing changes with time, a jump that can reach nothing new is no use. */
static bool jumping_may_help(Search *search, const SimState *state, bool boosted)
{
    return search_has_target(search, state) ||
           frontier_is_in_reach(&search->frontier, state, boosted) ||
           surroundings_matter(&search->frontier, state);
}

void expand_standing(Search *search, NodeId id, const SimState *state)
{
    const Stage *stage = search->stage;
    const Player *cat = &state->player;
    assert(body_is_standing(&cat->body));
    const bool jumps =
        !is_featureless(search, &cat->body) && jumping_may_help(search, state, false);
    const bool hops =
        stage->physics.hop_cut < MILLI_ONE && (stage->traits & (TRAIT_HURTS | TRAITS_BLOCKING));
    /* Running reaches farther, but walking leaves more ticks to react in. */
    for (int run = search->can_run && !search->fairness; run <= (int)search->can_run; run++) {
        for (int8_t direction = -1; direction <= 1; direction += 2) {
            walk(search, id, (Action){direction, .run = run});
            if (jumps)
                fly(search, id, (Action){direction, JUMP_PRESS, .run = run});
            if (jumps && hops)
                fly(search, id, (Action){direction, JUMP_TAP, .run = run});
            if (jumps && can_dash(&stage->physics, cat))
                fly(search, id, (Action){direction, .run = run, .dash = true});
        }
    }
    const bool run = search->fairness ? player_holds(cat, BUTTON_RUN) : search->can_run;
    if (jumps) {
        fly(search, id, (Action){0, JUMP_PRESS, .run = run});
        stand_and_wait(search, id, run);
    }
    if (search->options.goal == GOAL_WIN_WITH_FISH)
        fly(search, id, (Action){.respawn = true});
}

void expand_in_air(Search *search, NodeId id, const Node *node, const SimState *state)
{
    /* At the root or after a respawn there is no earlier action to go on with. */
    const bool fresh = node->parent == NO_NODE || node->action.respawn;
    const bool open = node->moment == MOMENT_FREE;
    if (!fresh && !jumping_may_help(search, state, open && is_boosted(search->stage, state)))
        return;
    const Player *cat = &state->player;
    const Physics *physics = &search->stage->physics;
    const bool run = fresh ? search->can_run : node->action.run;
    if (node->moment == MOMENT_ABOVE) {
        fly(search, id, (Action){.run = run});
        return;
    }
    for (int8_t direction = -1; direction <= 1; direction++) {
        const bool same = direction == node->action.direction;
        if (open && (!same || fresh))
            fly(search, id, (Action){direction, .run = run});
        if ((open || same) && (can_jump(cat) || (open && physics->wall_jump && direction)) &&
            (cat->body.vy <= physics->gravity || cat->coyote))
            fly(search, id, (Action){direction, JUMP_PRESS, .run = run});
        if ((open || same) && direction && can_dash(physics, cat) &&
            cat->body.vy <= physics->gravity)
            fly(search, id, (Action){direction, .run = run, .dash = true});
    }
}
