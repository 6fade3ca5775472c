#include "solver/searcher.h"

#include <stdlib.h>

#include "base/hash.h"
#include "base/memory.h"
#include "solver/reach.h"

#define MOST_BYTES ((size_t)256 << 20)

/* All plain work that leads somewhere new comes before anything with this priority. */
#define LATER (INT64_C(1) << 50)

/* And this puts a job behind the plain work that is near it. */
#define PUT_OFF 100000

/* How long a survey that has all its answers goes on looking for ground that it has missed. */
#define SURVEY_PATIENCE 400000

int64_t search_default_budget(const Stage *stage)
{
    return 60000000 + 100000 * (int64_t)stage->pieces.count;
}

static int64_t ticks_between(const Search *search, Point from, Point to)
{
    const Physics *physics = &search->stage->physics;
    const Speed speed =
        max64(search->can_run ? physics->run_speed : physics->walk_speed, UNIT / TICKS_PER_SECOND);
    return (abs64(to.x - from.x) + max64(to.y - from.y, (from.y - to.y) / 4)) / speed;
}

Point search_target(const Search *search)
{
    const Stage *stage = search->stage;
    const int32_t fish = search->options.fish;
    return piece_point(stage_piece(stage, fish ? stage->fish.items[fish - 1] : stage->windmill));
}

bool search_has_target(const Search *search, const SimState *state)
{
    const int32_t fish = search->options.fish;
    return fish ? slot_is_set(state->fish_taken, fish - 1) : state->won_frame > 0;
}

static int64_t ticks_to_go(const Search *search, const SimState *state)
{
    const Stage *stage = search->stage;
    const Point at = state->player.body.at;
    if (search->options.goal == GOAL_ESCAPE || search_has_target(search, state))
        return 0;
    int64_t nearest = INT64_MAX;
    for (size_t slot = 0; search->options.goal == GOAL_WIN_WITH_FISH && slot < stage->fish.count;
         slot++) {
        if (!slot_is_set(state->fish_taken, (int32_t)slot))
            nearest = min64(
                nearest, ticks_between(search, at,
                                       piece_point(stage_piece(stage, stage->fish.items[slot]))));
    }
    return nearest != INT64_MAX ? nearest : ticks_between(search, at, search_target(search));
}

/* Going on with more fish comes first, but not for ever, since they may be the wrong ones: each
 * missing fish counts as so much delay. Within one delay, the usual order holds. */
static int64_t priority_with_fish(const Search *search, const SimState *state, int64_t delay,
                                  int64_t usual)
{
    enum { DELAY_A_FISH = 300, ROOM_FOR_USUAL = 1 << 24 };
    const int64_t missing = (int64_t)search->stage->fish.count - state->fish;
    return (delay + missing * DELAY_A_FISH) * ROOM_FOR_USUAL + min64(usual, ROOM_FOR_USUAL - 1);
}

void search_queue(Search *search, NodeId id, Task task, const SimState *state)
{
    /* In ticks of lateness: a long wait for a lift is tried before any costly search. */
    static const int64_t reluctance[TASK_COUNT] = {
        [TASK_LIMIT] = 150, [TASK_COARSE] = 250, [TASK_FINE] = 700};
    const Node *node = &search->tree.items[id];
    const int64_t to_go = ticks_to_go(search, state);
    const int64_t delay = reluctance[task] + (int64_t)node->lateness *
                                                 (task == TASK_PLAIN || task >= TASK_VET ? 1 : 6);
    const int64_t usual = node->cost + 2 * to_go + (task == TASK_VET_AGAIN ? PUT_OFF : 0);
    int64_t priority = delay ? LATER + delay + to_go / 8 : usual;
    if (task == TASK_LIMIT) /* in order of time, so that each leap is outdone before it is tried */
        priority = LATER + delay;
    if (search->options.goal == GOAL_WIN_WITH_FISH)
        priority = priority_with_fish(search, state, delay ? priority - LATER : 0, usual);
    heap_push(&search->queue, priority, (int64_t)id * TASK_COUNT + task);
}

bool search_has_plain_work(const Search *search)
{
    return search->queue.count && search->queue.items[0].priority < LATER;
}

void search_note_spot(Search *search, const SimState *state)
{
    if (!frontier_add_spot(&search->frontier, state))
        return;
    search->progress_at = search->spent;
    const Body *body = &state->player.body;
    const Piece *floor = stage_piece(search->stage, body->floor);
    if (!piece_moves(floor) && !floor->written.crumbles && piece_kind(floor) != PIECE_CRATE)
        LIST_PUSH(&search->spots, (Spot){spot_key(search->stage, state), body->floor, body->at});
}

static uint64_t with_fish(const Search *search, uint64_t key, const SimState *state)
{
    const bool matters = search->options.goal == GOAL_WIN_WITH_FISH ||
                         (search->options.fish && search_has_target(search, state));
    return matters ? hash_mix(key, key_of_fish(search->stage, state)) : key;
}

uint64_t search_key(Search *search, uint64_t cat, const SimState *state, Grain grain)
{
    return hash_mix(with_fish(search, cat, state),
                    key_of_surroundings(&search->frontier, state, grain));
}

bool search_is_first(Search *search, uint64_t key, const SimState *state)
{
    return table_add(&search->firsts, with_fish(search, key, state));
}

/* Whether the cat or a crate is anywhere that it has never been. */
static bool is_news(Search *search, const SimState *state)
{
    bool news = search_is_first(search, key_of_stance(search->stage, state), state);
    for (size_t slot = 0; slot < search->stage->crates.count; slot++) {
        if (body_is_standing(&state->crates[slot]) &&
            search_is_first(search, key_of_crate(state, slot), state))
            news = true;
    }
    return news;
}

void search_settle(Search *search, Node node, const SimState *state, NodeId id)
{
    const NodeId rival = (NodeId)table_get(&search->claims, node.key) - 1;
    if (rival != NO_NODE &&
        (search->tree.items[rival].expanded || search->tree.items[rival].cost <= node.cost))
        return;
    if (rival != NO_NODE)
        node.lateness = (int32_t)min64(node.lateness, search->tree.items[rival].lateness);
    else if (is_news(search, state))
        node.lateness = 0;
    else
        node.lateness =
            (int32_t)max64(node.lateness, node.cost - search->tree.items[node.parent].cost + 1);
    if (id == NO_NODE)
        id = tree_add(&search->tree, node, state);
    search->tree.items[id] = node;
    *table_at(&search->claims, node.key) = id + 1;
    search_note_spot(search, state);
    if (search_has_target(search, state) && search->found == NO_NODE)
        search->found = id;
    if (!state->won_frame)
        search_queue(search, id, TASK_PLAIN, state);
}

Search *search_start(const Stage *stage, const SimState *from, SearchOptions options)
{
    Search *search = mem_alloc(1, sizeof *search);
    options.budget = options.budget ? options.budget : search_default_budget(stage);
    *search =
        (Search){.stage = stage,
                 .options = options,
                 .found = NO_NODE,
                 .longest_flight = reach_longest_flight(stage),
                 .tree = tree_create(stage),
                 .can_run = !options.no_run && stage->physics.run_speed > stage->physics.walk_speed,
                 .prizes_left = stage->flags.count + stage->fish.count};
    const bool survey = options.goal == GOAL_SURVEY;
    /* Any search may need a flag, since respawning at one can be the way on. */
    const Kinds prizes = KIND(PIECE_FLAG) | (survey || options.fish ? KIND(PIECE_FISH) : 0);
    frontier_start(&search->frontier, stage, prizes | KIND(PIECE_WINDMILL),
                   options.goal == GOAL_ESCAPE || options.goal == GOAL_WIN_WITH_FISH);
    for (int32_t slot = 0; options.fish && slot < (int32_t)stage->fish.count; slot++) {
        if (slot + 1 != options.fish)
            frontier_add_piece(&search->frontier, stage->fish.items[slot]);
    }
    if (survey)
        search->skyline = skyline_create(stage);
    if (options.goal == GOAL_WIN_FAIRLY)
        search->fairness = fairness_create(options.fish != 0);

    const Body *body = &from->player.body;
    const Node root = {.parent = NO_NODE,
                       .source = body->floor,
                       .moment = body_is_standing(body) ? MOMENT_STANDING : MOMENT_FREE};
    search_queue(search, tree_add(&search->tree, root, from), TASK_PLAIN, from);
    if (body_is_standing(body))
        search_note_spot(search, from);
    if (search_has_target(search, from))
        search->found = 0;
    return search;
}

void search_shrink(Search *search)
{
    tree_free(&search->tree);
    heap_free(&search->queue);
    table_free(&search->claims);
    table_free(&search->firsts);
    search->found = NO_NODE;
}

void search_free(Search *search)
{
    if (!search)
        return;
    search_shrink(search);
    frontier_free(&search->frontier);
    skyline_free(&search->skyline);
    free(search->spots.items);
    fairness_free(search->fairness);
    free(search);
}

static bool is_satisfied(const Search *search)
{
    if (search->found == NO_NODE || search->options.goal != GOAL_SURVEY || search->options.hasty)
        return search->found != NO_NODE;
    return !search->prizes_left && search->queue.count && !search_has_plain_work(search) &&
           search->spent - search->progress_at > SURVEY_PATIENCE;
}

size_t search_bytes(const Search *search)
{
    return search->tree.count * (sizeof(Node) + search->tree.state_size) +
           search->queue.count * sizeof(HeapItem) +
           (search->claims.capacity + search->firsts.capacity) * sizeof(TableSlot);
}

static bool is_spent(const Search *search)
{
    return search->spent >= search->options.budget || search_bytes(search) > MOST_BYTES;
}

static SearchStatus step(Search *search)
{
    if (is_satisfied(search))
        return SEARCH_FOUND;
    if (is_spent(search))
        return SEARCH_STOPPED;
    search->spent++;
    search->frontier.now = search->spent;
    if (search->fairness && fairness_work(search))
        return SEARCH_RUNNING;
    if (!search->queue.count)
        return search->cut_short ? SEARCH_STOPPED : SEARCH_EXHAUSTED;
    const int64_t job = heap_pop(&search->queue).value;
    const NodeId id = (NodeId)(job / TASK_COUNT);
    if (job % TASK_COUNT >= TASK_VET)
        fairness_vet(search, id, job % TASK_COUNT == TASK_VET);
    else
        search_expand(search, id, (Task)(job % TASK_COUNT));
    return SEARCH_RUNNING;
}

SearchStatus search_run(Search *search, int64_t states)
{
    for (const int64_t start = search->spent;
         search->status == SEARCH_RUNNING && search->spent - start < states;)
        search->status = step(search);
    return search->status;
}

int64_t search_spent(const Search *search)
{
    return search->spent;
}

bool search_route(const Search *search, Recording *recording)
{
    if (search->found != NO_NODE)
        tree_record(&search->tree, 0, search->found, recording);
    return search->found != NO_NODE;
}

const Frontier *search_frontier(const Search *search)
{
    return &search->frontier;
}

const Skyline *search_skyline(const Search *search)
{
    return &search->skyline;
}

const Spots *search_spots(const Search *search)
{
    return &search->spots;
}
