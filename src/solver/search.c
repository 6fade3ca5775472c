#include "solver/search.h"

#include <stdlib.h>

#include "base/memory.h"
#include "solver/expand.h"

/* In states. */
enum {
    SURVEY_PATIENCE = 300000,  /* once it has its answers, to look for ground that it has missed */
    SECTION_PATIENCE = 100000, /* and in each section, besides a share of that */
    NEAR_SIGHTED = 300000,     /* with nothing new, before far pieces count */
    CHART_COST = 10000,
    UNCHARTED = 100000, /* most searches are over sooner, and need no chart */
};

/* In ticks: a survey with a route still goes this far over known ground, to meet what is new. */
#define ECHO_RANGE 60

int64_t search_default_budget(const Stage *stage)
{
    return 60000000 + 100000 * (int64_t)stage->pieces.count;
}

const char *search_excuse(SearchStatus status)
{
    if (status == SEARCH_OVER_MEMORY)
        return "the search ran out of memory, which --budget does not raise; make that part "
               "simpler, or record a win";
    if (status == SEARCH_OUTRUN)
        return "every way tried lost a close race with a storm or a bell, and a faster one may "
               "exist; slow the one or lengthen the other, or record a win";
    return "the search reached its limit; raise --budget";
}

/* The one piece that the goal cannot be met without, or NO_PIECE. */
static PieceId needed_piece(const Search *search)
{
    const SearchOptions *options = &search->options;
    if (options->goal == GOAL_REACH)
        return options->piece;
    return options->fish ? search->stage->fish.items[options->fish - 1] : search->stage->finish;
}

static void draw_chart(Search *search)
{
    const Stage *stage = search->stage;
    SimState from;
    tree_state(&search->tree, 0, &from);
    Chart *chart = chart_create(search->facts, &from);
    frontier_use_chart(&search->frontier, chart);
    search->spent += CHART_COST;
    search->doomed = !chart_has(chart, needed_piece(search));
    for (size_t slot = 0; slot < stage->flags.count; slot++) {
        const bool charted = chart_has(chart, stage->flags.items[slot]);
        search->prizes_left += charted;
        if (charted && search->options.flags &&
            slot_is_set(search->options.flags->slots, (int32_t)slot))
            search->doomed = false;
    }
    for (size_t slot = 0; slot < stage->fish.count; slot++)
        search->prizes_left += chart_has(chart, stage->fish.items[slot]);
    search->measuring =
        search->options.goal == GOAL_SURVEY &&
        (search->doomed || search->prizes_left < stage->flags.count + stage->fish.count);
}

static void start_frontier(Search *search)
{
    const Stage *stage = search->stage;
    const Goal goal = search->options.goal;
    const PieceId needed = needed_piece(search);
    const bool all_fish = goal == GOAL_SURVEY;
    /* Any search may need a flag, since respawning at one can be the way on. */
    search->frontier = (Frontier){
        search->facts,
        TRAIT_CHECKPOINT | TRAIT_FINISH |
            (all_fish || piece_is(stage_piece(stage, needed), TRAIT_PRIZE) ? TRAIT_PRIZE : 0),
        .everywhere = goal == GOAL_WIN_WITH_FISH || goal == GOAL_ESCAPE};
    for (size_t slot = 0; (search->frontier.wanted & TRAIT_PRIZE) && slot < stage->fish.count;
         slot++) {
        if (!all_fish && stage->fish.items[slot] != needed)
            frontier_add_piece(&search->frontier, ANY_ERA, stage->fish.items[slot]);
    }
}

Search *search_start(const Stage *stage, const SimState *from, SearchOptions options)
{
    Search *search = mem_alloc(1, sizeof *search);
    options.budget = options.budget ? options.budget : search_default_budget(stage);
    options.most_bytes = options.most_bytes ? options.most_bytes : SEARCH_MOST_BYTES;
    *search = (Search){.stage = stage, .options = options, .found = NO_NODE, .tree.stage = stage};
    search->own_facts = options.facts ? NULL : facts_create(stage, options.without);
    search->facts = options.facts ? options.facts : search->own_facts;
    const Physics *physics = search->physics = &search->facts->physics;
    search->can_run = physics->run_speed > physics->walk_speed;
    search->two_paces = 2 * min64(physics->run_speed, physics->walk_speed) <
                        max64(physics->run_speed, physics->walk_speed);
    search->two_paces = search->two_paces || (options.thorough && search->can_run);
    start_frontier(search);
    agenda_start(&search->agenda, &search->frontier, from);
    if (options.goal == GOAL_SURVEY)
        search->skyline = skyline_create(stage);
    if (options.goal == GOAL_WIN_FAIRLY)
        search->fairness = fairness_create(&options);

    const Body *body = &from->player.body;
    const Node root = {.parent = NO_NODE,
                       .source = body->floor,
                       .moment = body_is_standing(body) ? MOMENT_STANDING : MOMENT_FREE};
    search_queue(search, tree_add(&search->tree, root, from), TASK_PLAIN, from);
    if (body_is_standing(body))
        search_note_spot(search, 0, era_of(search->facts, from));
    if (search_has_target(search, from))
        search->found = 0;
    if (options.goal == GOAL_SURVEY && options.budget > CHART_COST)
        draw_chart(search);
    return search;
}

void search_free(Search *search)
{
    if (!search)
        return;
    tree_free(&search->tree);
    agenda_free(&search->agenda);
    table_free(&search->claims);
    table_free(&search->firsts);
    free(search->sections);
    frontier_free(&search->frontier);
    free(search->skyline.columns);
    free(search->sought.items);
    free(search->spots.items);
    free(search->flag_touches.items);
    fairness_free(search->fairness);
    facts_free(search->own_facts);
    free(search);
}

static bool is_satisfied(const Search *search)
{
    const bool answered = search->found != NO_NODE || search->doomed;
    if (!answered || search->options.goal != GOAL_SURVEY || search->options.hasty)
        return answered;
    return (search->doomed || !search->prizes_left) && !agenda_is_empty(&search->agenda) &&
           !agenda_has_plain_work(&search->agenda) &&
           search->spent - search->progress_at > SURVEY_PATIENCE;
}

size_t search_bytes(const Search *search)
{
    return search->tree.count * sizeof(Node) +
           search->tree.state_count * state_size(search->stage) +
           (agenda_size(&search->agenda) + search->agenda.aside.count) * sizeof(HeapItem) +
           (search->claims.capacity + search->firsts.capacity) * sizeof(TableSlot) +
           frontier_bytes(&search->frontier);
}

static void expand(Search *search, NodeId id, Task task)
{
    const Node node = search->tree.items[id];
    if (node.parent != NO_NODE && search_claimant(search, node.key) != id)
        return; /* a better way to the same state has been found since */
    search->tree.items[id].expanded = true;
    SimState state;
    tree_state(&search->tree, id, &state);
    const Era era = era_of(search->facts, &state);
    if (task <= TASK_LONG_SHOT && node.moment == MOMENT_STANDING)
        expand_standing(search, id, era, task);
    else if (task <= TASK_LONG_SHOT)
        expand_in_air(search, id, era, task);
    else if (task == TASK_SKID)
        expand_skid(search, id, era);
    else if (task == TASK_LIMIT)
        expand_limit(search, id, &node, era);
    else
        expand_flood(search, id, era, task);
    const bool origin =
        node.moment == MOMENT_STANDING || node.moment == MOMENT_THROWN || node.parent == NO_NODE;
    if (origin && (task == TASK_PLAIN || task == TASK_COARSE) &&
        frontier_is_in_reach(&search->frontier, era, true))
        search_queue(search, id, task == TASK_PLAIN ? TASK_COARSE : TASK_FINE, &state);
    /* A flood's nodes are most of a large search, and only measuring a hop goes back to one. */
    if (!origin && (task == TASK_COARSE || task == TASK_FINE) && !search->fairness)
        tree_forget_state(&search->tree, id);
}

static bool can_be_set_aside(const Search *search, Chore chore)
{
    const Node *node = &search->tree.items[chore.node];
    if (!node->echo || search->agenda.eras_help || search->fairness)
        return false;
    /* It may take a long way round to get behind a loose body, and push it to where it helps. */
    if (chore.task == TASK_PLAIN && search->stage->loose.count)
        return false;
    return search->found == NO_NODE || chore.task != TASK_PLAIN || node->lateness > ECHO_RANGE;
}

/* Walking back with each key past every lift would take far longer than the route did. So plain
 * work waits with the rest, once its section of the stage has long come to nothing. */
static void survey_on(Search *search, Chore chore)
{
    SimState state;
    tree_state(&search->tree, chore.node, &state);
    const bool echo = search->tree.items[chore.node].echo;
    const int64_t flags = (int64_t)search->stage->flags.count;
    if (!search->sections)
        search->sections = mem_alloc((size_t)flags + 1, sizeof *search->sections);
    Section *section = &search->sections[state.checkpoint];
    search->idle = echo ? &section->idle_on_old : &section->idle_on_new;
    /* Old ground deserves no longer than it took when it was new. */
    const int64_t patience = min64(SECTION_PATIENCE, echo ? section->spent_on_new : INT64_MAX) +
                             SURVEY_PATIENCE / (flags + 1);
    const bool fruitless = *search->idle > patience;
    if (chore.priority < LATER && fruitless) {
        search->tree.items[chore.node].lateness++;
        search_queue(search, chore.node, chore.task, &state);
        return;
    }
    const int64_t before = search->spent;
    expand(search, chore.node, chore.task);
    section->spent_on_new += echo ? 0 : search->spent - before;
    *search->idle += search->spent - before;
}

static void review(Search *search)
{
    Agenda *agenda = &search->agenda;
    const bool had_route = agenda->nearest < 0;
    agenda_review(agenda, &search->frontier);
    if (search->found == NO_NODE)
        return;
    agenda_note_distance(agenda, -1);
    /* A survey with a route goes on to see which flags can be taken with which changes. */
    agenda->live = ~(Changes)0;
    if (!had_route)
        agenda_resume(agenda);
    if (!agenda_has_plain_work(agenda) && search->sought_with != search->prizes_left + 1) {
        search->sought_with = search->prizes_left + 1;
        search_seek_prizes(search);
    }
}

/* Few stages turn on the timing of a piece that is far off, and allowing for that is costly. So it
 * is done only when the search is stuck, by setting out again from wherever it has stood. */
static void look_farther(Search *search)
{
    const bool seeking = search->found == NO_NODE ? !search->doomed : search->prizes_left > 0;
    const bool stuck = agenda_is_empty(&search->agenda) ||
                       (seeking && search->spent - search->progress_at > NEAR_SIGHTED);
    if (search->progress_at > search->looked_at)
        search->frontier.far_sighted = false;
    if (!stuck || search->frontier.far_sighted || !(search->stage->traits & TRAITS_CHANGING))
        return;
    search->frontier.far_sighted = true;
    search->looked_at = search->spent;
    for (size_t i = 0; i < search->spots.count; i++) {
        const NodeId id = search->spots.items[i].node;
        SimState state;
        tree_state(&search->tree, id, &state);
        search->tree.items[id].lateness += 1;
        if (!state.won_frame)
            search_queue(search, id, TASK_PLAIN, &state);
    }
}

static SearchStatus ending(Search *search)
{
    search->tried_all = !search->raced;
    if (search->found != NO_NODE)
        return SEARCH_FOUND;
    return search->raced && !search->doomed ? SEARCH_OUTRUN : SEARCH_EXHAUSTED;
}

static SearchStatus step(Search *search)
{
    const SearchOptions *options = &search->options;
    const bool over_budget = search->spent >= options->budget;
    const bool over = over_budget || search_bytes(search) > options->most_bytes;
    if (is_satisfied(search) || (over && search->doomed))
        return search->doomed ? SEARCH_EXHAUSTED : SEARCH_FOUND;
    if (over)
        return over_budget ? SEARCH_OVER_BUDGET : SEARCH_OVER_MEMORY;
    search->frontier.now = ++search->spent;
    if (!search->frontier.chart && options->goal != GOAL_ESCAPE &&
        options->budget - search->spent > CHART_COST &&
        (search->spent > UNCHARTED || !agenda_has_plain_work(&search->agenda))) {
        draw_chart(search);
        return SEARCH_RUNNING;
    }
    review(search);
    look_farther(search);
    if (search->fairness && fairness_work(search))
        return fairness_has_given_up(search->fairness) ? SEARCH_OVER_BUDGET : SEARCH_RUNNING;
    if (agenda_is_empty(&search->agenda))
        return ending(search);
    const Chore chore = agenda_take(&search->agenda, search->spent);
    if (can_be_set_aside(search, chore))
        agenda_set_aside(&search->agenda, chore);
    else if (chore.task >= TASK_VET)
        fairness_vet(search, chore.node, chore.task == TASK_VET);
    else if (search->found != NO_NODE)
        survey_on(search, chore);
    else
        expand(search, chore.node, chore.task);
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
