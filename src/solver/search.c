#include "solver/search.h"

#include <stdlib.h>

#include "base/memory.h"
#include "solver/expand.h"
#include "solver/reach.h"

#define MOST_BYTES ((size_t)256 << 20)

/* How long a survey that has all its answers goes on looking for ground that it has missed. */
#define SURVEY_PATIENCE 400000

int64_t search_default_budget(const Stage *stage)
{
    return 60000000 + 100000 * (int64_t)stage->pieces.count;
}

bool search_covers(const Stage *stage)
{
    const Physics *physics = &stage->physics;
    const Traits traits =
        TRAIT_SWITCHED | TRAIT_REFILLS | TRAIT_SLIPPERY | TRAIT_BREAKS | TRAIT_TIMED;
    return !(stage->traits & traits) && !stage->signals.count && !physics->pounce &&
           !physics->momentum_ticks && !physics->scramble;
}

const char *search_excuse(const Stage *stage)
{
    return search_covers(stage) ? "the search reached its limit; raise --budget"
                                : "the search found no way, but does not try all that this stage "
                                  "has, such as the pounce or signals; play it to be sure";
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
                 .tree = {.stage = stage},
                 .can_run = !options.no_run && stage->physics.run_speed > stage->physics.walk_speed,
                 .prizes_left = stage->flags.count + stage->fish.count};
    search->cut_short = !search_covers(stage);
    const bool survey = options.goal == GOAL_SURVEY;
    /* Any search may need a flag, since respawning at one can be the way on. */
    const Traits prizes = TRAIT_CHECKPOINT | (survey || options.fish ? TRAIT_PRIZE : 0);
    frontier_start(&search->frontier, stage, prizes | TRAIT_FINISH,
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
    free(search->skyline.columns);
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
    return search->tree.count * (sizeof(Node) + state_size(search->stage)) +
           search->queue.count * sizeof(HeapItem) +
           (search->claims.capacity + search->firsts.capacity) * sizeof(TableSlot);
}

static bool is_spent(const Search *search)
{
    return search->spent >= search->options.budget || search_bytes(search) > MOST_BYTES;
}

static void expand(Search *search, NodeId id, Task task)
{
    const Node node = search->tree.items[id];
    if (node.parent != NO_NODE && search_claimant(search, node.key) != id)
        return; /* a better way to the same state has been found since */
    search->tree.items[id].expanded = true;
    SimState state;
    tree_state(&search->tree, id, &state);
    const bool origin = node.moment == MOMENT_STANDING || node.parent == NO_NODE;
    if (task == TASK_PLAIN && node.moment == MOMENT_STANDING)
        expand_standing(search, id, &state);
    else if (task == TASK_PLAIN)
        expand_in_air(search, id, &node, &state);
    else if (task == TASK_LIMIT)
        expand_limit(search, id, &node, &state);
    else
        expand_flood(search, id, &state, task);
    if (origin && task != TASK_FINE && frontier_is_in_reach(&search->frontier, &state, true))
        search_queue(search, id, task == TASK_PLAIN ? TASK_COARSE : TASK_FINE, &state);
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
    const Task task = (Task)(job % TASK_COUNT);
    if (task >= TASK_VET)
        fairness_vet(search, id, task == TASK_VET);
    else
        expand(search, id, task);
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
