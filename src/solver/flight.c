#include "solver/flight.h"

#include "base/hash.h"
#include "sim/world.h"

/* In ticks: what a decision costs, so that routes have few; and a fall, so that they have none
 * unless there is no other way. */
#define DECISION_COST 8
#define FALL_COST 4000

/* Puts off a costly search of air that has been searched at another time. */
#define REPEAT_COST 100

/* Nothing is gained farther than this outside a stage. */
#define OUTSKIRTS (16 * UNIT)

void flight_start(Flight *flight, Search *search, NodeId from, Action action)
{
    flight->search = search;
    flight->from = from;
    flight->parent = search->tree.items[from];
    flight->action = action;
    flight->ticks = 0;
    flight->events = 0;
    flight->source = flight->parent.source;
    tree_state(&search->tree, from, &flight->state);
    flight->flew = !flight_is_standing(flight);
}

/* The node for the present state. */
static Node flight_node(const Flight *flight, Moment moment)
{
    const Node *parent = &flight->parent;
    const Action action = flight->action;
    const int decisions = (action.direction != parent->action.direction) +
                          (action.run != parent->action.run) + (action.jump != JUMP_KEEP) +
                          action.dash;
    /* Standing still is cheap, so that a route waits for a lift instead of pacing about. */
    const bool waited = !action.direction && !flight->flew;
    const int32_t cost = (waited ? (flight->ticks + 1) / 2 : flight->ticks) +
                         decisions * DECISION_COST + (flight->events & EVENT_FELL ? FALL_COST : 0);
    return (Node){.parent = flight->from,
                  .ticks = flight->ticks,
                  .cost = parent->cost + cost,
                  .lateness = parent->lateness ? parent->lateness + cost : 0,
                  .source = flight->source,
                  .action = action,
                  .moment = (uint8_t)moment,
                  .flew = flight->flew};
}

static void claim_and_queue(const Flight *flight, Node node, Task task)
{
    const NodeId id = tree_add(&flight->search->tree, node, &flight->state);
    *table_at(&flight->search->claims, node.key) = id + 1;
    search_queue(flight->search, id, task, &flight->state);
}

uint64_t flight_key(Flight *flight, uint64_t own, Task task)
{
    static const Grain grains[TASK_COUNT] = {
        [TASK_LIMIT] = GRAIN_COARSE, [TASK_COARSE] = GRAIN_COARSE, [TASK_FINE] = GRAIN_FINE};
    return search_key(flight->search, own, &flight->state, grains[task]);
}

void flight_keep_edge(Flight *flight)
{
    Search *search = flight->search;
    search_note_spot(search, &flight->state);
    const uint64_t own = hash_mix(key_of_stance(search->stage, &flight->state),
                                  (uint64_t)(flight->action.direction + 2));
    flight_keep(flight, own, MOMENT_STANDING, TASK_PLAIN);
}

void flight_keep_standing(Flight *flight)
{
    Search *search = flight->search;
    Node node = flight_node(flight, MOMENT_STANDING);
    node.key = flight_key(flight, key_of_stance(search->stage, &flight->state), TASK_PLAIN);
    if (!search->fairness || !flight->flew) {
        search_settle(search, node, &flight->state, NO_NODE);
    } else if (search_claimant(search, node.key) == NO_NODE) {
        search_queue(search, tree_add(&search->tree, node, &flight->state), TASK_VET,
                     &flight->state);
    }
}

bool flight_keep(Flight *flight, uint64_t own, Moment moment, Task task)
{
    Search *search = flight->search;
    /* Allow for two jumps above the stage, but no more: a feel may have a thousand air jumps. */
    const Physics *physics = &search->stage->physics;
    const Length headroom = physics->jump_speed * physics->jump_speed / physics->gravity;
    const Box bounds = box_grown(search->stage->extent, OUTSKIRTS, 0, OUTSKIRTS + headroom);
    const Point at = flight->state.player.body.at;
    const uint64_t key = flight_key(flight, own, task);
    if (at.x < bounds.left || at.x > bounds.right || at.y > bounds.top ||
        search_claimant(search, key) != NO_NODE)
        return false;
    Node node = flight_node(flight, moment);
    node.key = key;
    const bool news = search_is_first(search, own, &flight->state);
    if ((!news || task != TASK_PLAIN) && !node.lateness)
        node.lateness = node.cost - flight->parent.cost + 1;
    if (!news && (task == TASK_COARSE || task == TASK_FINE))
        node.lateness += REPEAT_COST;
    claim_and_queue(flight, node, task);
    return true;
}

static void succeed(Flight *flight)
{
    Search *search = flight->search;
    if (search->found == NO_NODE)
        search->found = tree_add(&search->tree, flight_node(flight, MOMENT_FREE), &flight->state);
}

/* Being back at a checkpoint can be a way forward, but it is the last to be tried. */
static void keep_respawn(Flight *flight)
{
    Search *search = flight->search;
    Node node = flight_node(flight, flight_is_standing(flight) ? MOMENT_STANDING : MOMENT_FREE);
    node.key = search_key(search, hash_mix(8, (uint64_t)flight->state.checkpoint), &flight->state,
                          GRAIN_PLAIN);
    node.lateness = FALL_COST;
    if (search_claimant(search, node.key) == NO_NODE)
        claim_and_queue(flight, node, TASK_PLAIN);
}

static void note_prizes(Search *search, const Group *prizes, const SimState *state)
{
    const uint8_t *taken = state_marks(state, prizes);
    for (size_t slot = 0; slot < prizes->count; slot++) {
        if (slot_is_set(taken, (int32_t)slot) &&
            frontier_add_piece(&search->frontier, prizes->items[slot])) {
            search->prizes_left--;
            search->progress_at = search->spent;
        }
    }
}

static void take_flag(Flight *flight)
{
    Search *search = flight->search;
    const int32_t checkpoint = flight->state.checkpoint;
    if (search->options.goal == GOAL_WIN_OR_FLAG &&
        slot_is_set(search->options.good_flags, checkpoint - 1))
        succeed(flight);
    note_prizes(search, &search->stage->flags, &flight->state);
    /* A flag can be touched in passing where the cat cannot land, and then respawning leads on. */
    if (search->fairness || (flight->events & EVENT_FELL) ||
        !table_add(&search->firsts, hash_mix(9, (uint64_t)checkpoint)))
        return;
    Flight back;
    flight_start(&back, search,
                 tree_add(&search->tree, flight_node(flight, MOMENT_FREE), &flight->state),
                 (Action){.respawn = true});
    flight_tick(&back);
}

static void arrive(Flight *flight)
{
    Search *search = flight->search;
    const Goal goal = search->options.goal;
    if (search->options.fish ||
        (goal == GOAL_WIN_WITH_FISH && (size_t)flight->state.fish < search->stage->fish.count))
        return;
    flight_keep_standing(flight);
    if (search->found != NO_NODE)
        frontier_add_piece(&search->frontier, search->stage->finish);
}

bool flight_tick(Flight *flight)
{
    Search *search = flight->search;
    const Stage *stage = search->stage;
    const Goal goal = search->options.goal;
    const Body *body = &flight->state.player.body;
    const Length height = body->at.y;
    ButtonEvent room[2 * BUTTON_COUNT];
    const TickInput input =
        action_input(flight->action, flight->ticks++, &stage->physics, &flight->state.player, room);
    const SimEvents events = flight->events = world_tick(stage, &flight->state, input);
    search->spent++;
    if (body_is_standing(body))
        flight->source = body->floor;
    flight->flew = flight->flew || !body_is_standing(body) || (events & EVENT_FELL);

    if ((events & EVENT_FISH) && goal == GOAL_SURVEY)
        note_prizes(search, &stage->fish, &flight->state);
    if (events & EVENT_FLAG)
        take_flag(flight);
    if (events & EVENT_FELL) {
        if (goal == GOAL_ESCAPE && !flight->action.respawn)
            succeed(flight);
        else if (!search->fairness && goal != GOAL_ESCAPE &&
                 (flight->action.respawn || (events & EVENT_FLAG) || goal == GOAL_WIN_WITH_FISH))
            keep_respawn(flight);
        return false;
    }
    /* A tick moves sideways first, so the cat is at its new x with its old height too. */
    skyline_add(&search->skyline, (Point){body->at.x, max64(body->at.y, height)}, flight->source);
    if (!body_is_standing(body)) {
        /* In vast rising air one flight can last an hour, and must not outlast the budget. */
        const bool over =
            flight->ticks >= search->longest_flight || search->spent >= search->options.budget;
        search->cut_short = search->cut_short || over;
        return !over;
    }
    if (goal == GOAL_ESCAPE &&
        table_get(search->options.safe_spots, spot_key(stage, &flight->state)))
        succeed(flight);
    if (events & EVENT_WON)
        arrive(flight);
    else if (flight->flew)
        flight_keep_standing(flight);
    return !flight->flew && !(events & EVENT_WON);
}
