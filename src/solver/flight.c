#include "solver/flight.h"

#include "base/hash.h"
#include "base/memory.h"
#include "sim/world.h"

/* In ticks: what a decision costs, so that routes have few; and a fall, so that they have none
 * unless there is no other way. */
#define DECISION_COST 8
#define FALL_COST 4000

/* Puts off a costly search of air that has been searched at another time. */
#define REPEAT_COST 100

/* And a plain one, so that waiting for a lift comes before every way of leaping at it. */
#define LATE_DECISION_COST 40

/* A survey notes this many sets of changes at each flag, and then only those with something new. */
#define TOUCHES_OF_A_FLAG 8

void flight_start(Flight *flight, Search *search, NodeId from, Action action)
{
    flight->search = search;
    flight->from = from;
    flight->parent = search->tree.items[from];
    flight->action = action;
    flight->ticks = 0;
    flight->events = 0;
    flight->poised = false;
    flight->source = flight->parent.source;
    tree_state(&search->tree, from, &flight->state);
    flight->flew = !flight_is_standing(flight);
    flight->span = box_at(flight->state.player.body.at);
    flight->grew_at = 0;
}

/* The node for the present state. */
static Node flight_node(const Flight *flight, Moment moment)
{
    const Node *parent = &flight->parent;
    const Action action = flight->action;
    const int decisions = (action.direction != parent->action.direction) +
                          (action.run != parent->action.run) + (action.jump != JUMP_KEEP) +
                          (action.move != MOVE_NONE);
    /* Standing still is cheap, so that a route waits for a lift instead of pacing about. */
    const bool waited = !action.direction && !flight->flew;
    const int32_t cost = (waited ? (flight->ticks + 1) / 2 : flight->ticks) +
                         decisions * DECISION_COST + (flight->events & EVENT_FELL ? FALL_COST : 0);
    return (Node){.parent = flight->from,
                  .ticks = flight->ticks,
                  .cost = parent->cost + cost,
                  .lateness = parent->lateness ? parent->lateness + cost : 0,
                  .race = race_ticks(flight->search->facts, &flight->state),
                  .changes = parent->changes,
                  .echo = parent->echo,
                  .poised =
                      flight->poised || (parent->poised && (waited || !flight_is_standing(flight))),
                  .source = flight->source,
                  .action = action,
                  .moment = (uint8_t)moment,
                  .flew = flight->flew};
}

static NodeId claim_and_queue(const Flight *flight, Node node, Task task)
{
    const NodeId id = tree_add(&flight->search->tree, node, &flight->state);
    *table_at(&flight->search->claims, node.key) = id + 1;
    search_queue(flight->search, id, task, &flight->state);
    return id;
}

static Grain grain_of(Task task)
{
    return task == TASK_FINE ? GRAIN_FINE : (task == TASK_PLAIN ? GRAIN_PLAIN : GRAIN_COARSE);
}

uint64_t flight_key(Flight *flight, uint64_t own, Task task)
{
    return search_key(flight->search, own, flight_era(flight), grain_of(task));
}

void flight_keep_edge(Flight *flight, bool short_of_it)
{
    Search *search = flight->search;
    const int64_t which[] = {flight->action.direction, short_of_it};
    const uint64_t own = hash_values(key_of_stance(search->stage, &flight->state), which, 2);
    flight->poised = !search->options.swift;
    if (flight_keep(flight, own, MOMENT_STANDING, TASK_PLAIN))
        search_note_spot(search, (NodeId)search->tree.count - 1, flight_era(flight));
    flight->poised = false;
}

NodeId flight_keep_standing(Flight *flight)
{
    Search *search = flight->search;
    const Era era = flight_era(flight);
    Node node = flight_node(flight, MOMENT_STANDING);
    node.key = search_key(search, key_of_stance(search->stage, &flight->state) + node.poised, era,
                          GRAIN_PLAIN);
    const NodeId rival = search_claimant(search, node.key);
    if (!search->fairness || !flight->flew) {
        search_settle(search, node, era, NO_NODE);
    } else if (rival == NO_NODE || search_outruns(search, rival, node.race)) {
        if (!frontier_has_spot(&search->frontier, era, spot_key(search->stage, &flight->state)))
            node.lateness = node.lateness > 0; /* however long it waited, this is news */
        search_queue(search, tree_add(&search->tree, node, &flight->state), TASK_VET,
                     &flight->state);
    }
    return search_claimant(search, node.key);
}

bool flight_keep(Flight *flight, uint64_t own, Moment moment, Task task)
{
    Search *search = flight->search;
    const Box bounds = search->facts->bounds;
    const Point at = flight->state.player.body.at;
    if (at.x < bounds.left || at.x > bounds.right || at.y > bounds.top)
        return false;
    const Era era = flight_era(flight);
    Node node = flight_node(flight, moment);
    node.key = search_key(search, own, era, grain_of(task));
    const NodeId rival = search_claimant(search, node.key);
    if (rival != NO_NODE && (task != TASK_PLAIN || !search_outruns(search, rival, node.race)))
        return false;
    /* On a wall or in the wind there are so many states that only a new place is news. */
    const bool crowded = task == TASK_PLAIN && moment == MOMENT_FREE && !search->fairness;
    const bool news = search_is_first(search, crowded ? key_of_place(&flight->state.player) : own,
                                      era, task == TASK_PLAIN ? search->agenda.live : 0);
    if ((!news || task != TASK_PLAIN) && !node.lateness)
        node.lateness = node.cost - flight->parent.cost + 1;
    if (node.lateness && task == TASK_PLAIN && moment != MOMENT_STANDING)
        node.lateness += LATE_DECISION_COST;
    if (!news && (task == TASK_COARSE || task == TASK_FINE))
        node.lateness += REPEAT_COST;
    claim_and_queue(flight, node, task);
    return true;
}

static NodeId add_as_it_is(Flight *flight)
{
    return tree_add(&flight->search->tree, flight_node(flight, MOMENT_FREE), &flight->state);
}

static void succeed(Flight *flight)
{
    if (flight->search->found == NO_NODE)
        flight->search->found = add_as_it_is(flight);
}

/* Being back at a checkpoint can be a way forward, but it is the last to be tried. */
static void keep_respawn(Flight *flight)
{
    Search *search = flight->search;
    Node node = flight_node(flight, flight_is_standing(flight) ? MOMENT_STANDING : MOMENT_FREE);
    node.key = flight_key(flight, hash_mix(8, (uint64_t)flight->state.checkpoint), TASK_PLAIN);
    node.lateness = FALL_COST;
    if (search_claimant(search, node.key) == NO_NODE)
        claim_and_queue(flight, node, TASK_PLAIN);
}

static void note_prizes(Flight *flight, const Group *prizes)
{
    Search *search = flight->search;
    const uint8_t *taken = state_marks(&flight->state, prizes);
    for (size_t slot = 0; slot < prizes->count; slot++) {
        const PieceId id = prizes->items[slot];
        if (!slot_is_set(taken, (int32_t)slot) ||
            !frontier_add_piece(&search->frontier, ANY_ERA, id))
            continue;
        search->prizes_left -= search->prizes_left > 0;
        search_note_progress(search);
        if (search->options.goal == GOAL_REACH && search->options.piece == id)
            succeed(flight);
    }
}

static void take_flag(Flight *flight)
{
    Search *search = flight->search;
    const SearchOptions *options = &search->options;
    const int32_t checkpoint = flight->state.checkpoint;
    if (!options->lands && options->flags && slot_is_set(options->flags->slots, checkpoint - 1))
        succeed(flight);
    note_prizes(flight, &search->stage->flags);
    const uint64_t flag = hash_mix(9, (uint64_t)checkpoint);
    if (search->fairness ||
        !table_add(&search->firsts, flag + key_of_changes(search->facts, &flight->state) + 2))
        return;
    const NodeId id = add_as_it_is(flight);
    const bool novel = search_is_first(search, flag, flight_era(flight), ~(Changes)0);
    if (novel)
        search_note_progress(search);
    if (options->goal == GOAL_SURVEY &&
        (++*table_at(&search->firsts, hash_mix(flag, 4)) <= TOUCHES_OF_A_FLAG || novel))
        LIST_PUSH(&search->flag_touches, id);
    /* A flag can be touched in passing where the cat cannot land, and then respawning leads on. */
    if (flight->events & EVENT_FELL)
        return;
    Flight back;
    flight_start(&back, search, id, (Action){.move = MOVE_RESPAWN});
    flight_tick(&back);
}

static void arrive(Flight *flight)
{
    Search *search = flight->search;
    const SearchOptions *options = &search->options;
    if (options->goal == GOAL_REACH && options->piece == search->stage->finish)
        succeed(flight);
    if (options->fish || (options->goal == GOAL_WIN_WITH_FISH &&
                          (size_t)flight->state.fish < search->stage->fish.count))
        return;
    flight_keep_standing(flight);
    if (search->found != NO_NODE)
        frontier_add_piece(&search->frontier, ANY_ERA, search->stage->finish);
}

static void fall(Flight *flight)
{
    Search *search = flight->search;
    const Goal goal = search->options.goal;
    const bool chosen = flight->action.move == MOVE_RESPAWN;
    search->raced = search->raced || (flight->events & EVENT_CAUGHT);
    if (goal == GOAL_ESCAPE && !chosen)
        succeed(flight);
    else if (!search->fairness && goal != GOAL_ESCAPE &&
             (chosen || (flight->events & EVENT_FLAG) || goal == GOAL_WIN_WITH_FISH))
        keep_respawn(flight);
}

/* A cat that has been nowhere new for as long as any flight takes will hover for ever. */
static bool is_getting_on(Flight *flight)
{
    const Point at = flight->state.player.body.at;
    if (!box_holds(flight->span, at)) {
        flight->span = box_union(flight->span, box_at(at));
        flight->grew_at = flight->ticks;
    }
    return flight_is_standing(flight) ||
           flight->ticks - flight->grew_at < flight->search->facts->longest_flight;
}

/* Returns false if the cat may not land there. */
static bool judge_landing(Flight *flight)
{
    const SearchOptions *options = &flight->search->options;
    const Landing landing = options->judge(options->context, &flight->state, flight->source);
    if (landing == LANDING_SOUGHT)
        succeed(flight);
    return landing != LANDING_BARRED;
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
        action_input(flight->action, flight->ticks++, stage, &flight->state.player, room);
    const SimEvents events = flight->events = world_tick(stage, &flight->state, input);
    search->spent++;
    if (search->options.judge && flight->flew && body_is_standing(body) && !(events & EVENT_FELL) &&
        !judge_landing(flight))
        return false;
    if (body_is_standing(body))
        flight->source = body->floor;
    if (!flight->flew)
        flight->grew_at = flight->ticks;
    flight->flew = flight->flew || !body_is_standing(body) || (events & EVENT_FELL);

    if ((events & EVENT_FLAG) && search->options.shuns_flags)
        return false;
    if ((events & EVENT_FISH) && (goal == GOAL_SURVEY || goal == GOAL_REACH))
        note_prizes(flight, &stage->fish);
    if (events & EVENT_BELL)
        search->raced = search->raced || race_ticks(search->facts, &flight->state);
    if (goal == GOAL_REACH && (flight->state.signals || (events & EVENT_BROKE)) &&
        piece_has_changed(stage, &flight->state, stage_piece(stage, search->options.piece)))
        succeed(flight);
    if (events & EVENT_FLAG)
        take_flag(flight);
    if (events & EVENT_FELL) {
        fall(flight);
        return false;
    }
    /* A tick moves sideways first, so the cat is at its new x with its old height too. */
    skyline_add(&search->skyline, (Point){body->at.x, max64(body->at.y, height)}, flight->source);
    if (body_is_standing(body)) {
        if (goal == GOAL_ESCAPE &&
            table_get(search->options.safe_spots, safe_spot_key(search->facts, &flight->state)))
            succeed(flight);
        if (events & EVENT_WON)
            arrive(flight);
        else if (flight->flew)
            flight_keep_standing(flight);
        if (flight->flew || (events & EVENT_WON))
            return false;
    }
    /* One flight or one wait can last an hour, and must not outlast the budget. */
    return search->spent < search->options.budget && is_getting_on(flight);
}
