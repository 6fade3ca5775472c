/* The search for the most forgiving route. A hop is only taken if its slack clears a bar, which
 * starts as high as can be. When that leaves the search stuck, the best hops that were turned away
 * are polished; and if none then clears the bar, it is lowered to the best of them. */
#include <stdlib.h>

#include "base/hash.h"
#include "base/memory.h"
#include "solver/polish.h"
#include "solver/searcher.h"

enum {
    REFUSALS_AT_ONCE = 24,  /* hops refused between two pieces, before more are put off */
    LONGEST_CHORE = 100000, /* states, to polish one hop */
    RESCUES_AT_A_TIME = 6,
    RESCUES_OF_A_KIND = 2,  /* hops between the same two pieces with as many events */
    PLAIN_PATIENCE = 40000, /* states of plain work, before turning to what was put off */

    COMFORTABLE = 24, /* above this much slack, a few ticks more are worth little effort */
};

/* Polishing under way: a light one of a hop that clears the bar, or a full one of a refused hop. */
typedef enum { IDLE, TIDYING, RESCUING } Chore;

struct Fairness {
    int32_t bar;
    Heap refused, polished; /* hops under the bar, best first: by rough and by exact slack */
    Table refusals, rescued_kinds;
    int rescues;
    int64_t stuck_since; /* in states spent */
    Length nearest;      /* the least distance to the target at which a hop has landed */
    Heap surplus;        /* hops between pieces that have had many refused, the latest first */

    Chore chore;
    NodeId subject, base; /* the hop's landing, and where its trial begins */
    int32_t subject_slack;
    int64_t chore_spent;
    SimState base_state;
    Recording buttons;
    int32_t from;
    Trial trial;
    Polisher polisher;
};

Fairness *fairness_create(bool keep_fish)
{
    Fairness *fairness = mem_alloc(1, sizeof *fairness);
    fairness->trial.keep_fish = keep_fish;
    fairness->polisher.trials[0].keep_fish = fairness->polisher.trials[1].keep_fish = keep_fish;
    fairness->bar = SLACK_MOST;
    fairness->nearest = INT64_MAX;
    return fairness;
}

void fairness_free(Fairness *fairness)
{
    if (!fairness)
        return;
    heap_free(&fairness->refused);
    heap_free(&fairness->polished);
    heap_free(&fairness->surplus);
    table_free(&fairness->refusals);
    table_free(&fairness->rescued_kinds);
    recording_free(&fairness->buttons);
    trial_free(&fairness->trial);
    polish_free(&fairness->polisher);
    free(fairness);
}

/* Sets out the buttons of the hop that ends at a node, from well before it leaves the ground. */
static bool open_hop(Search *search, NodeId id)
{
    Fairness *fairness = search->fairness;
    const Node *nodes = search->tree.items;
    NodeId base = nodes[id].parent;
    while (nodes[base].parent != NO_NODE && nodes[base].moment != MOMENT_STANDING)
        base = nodes[base].parent;
    for (fairness->from = 0; fairness->from < TRIAL_LEAD && nodes[base].parent != NO_NODE;
         base = nodes[base].parent)
        fairness->from += nodes[base].ticks;
    fairness->subject = id;
    fairness->base = base;
    fairness->buttons.count = 0;
    fairness->buttons.ticks = 0;
    tree_state(&search->tree, base, &fairness->base_state);
    tree_record(&search->tree, base, id, &fairness->buttons);
    search->spent += fairness->buttons.ticks;
    return trial_open(&fairness->trial, search->stage, &fairness->base_state, &fairness->buttons,
                      fairness->from);
}

static int32_t measure(Search *search, Trial *trial, int32_t most, bool exactly)
{
    /* Only a hop that seems good enough is worth measuring exactly. */
    int32_t slack = trial_slack(trial, most, ROUGHLY);
    if (slack == most || exactly)
        slack = trial_slack(trial, slack, 1);
    search->spent += trial->spent;
    trial->spent = 0;
    return slack;
}

static void begin_chore(Search *search, Chore chore, int32_t slack)
{
    Fairness *fairness = search->fairness;
    const int32_t goal = (int32_t)(chore == RESCUING ? min64(fairness->bar, 2 * slack + 16)
                                                     : min64(fairness->bar + 8, SLACK_MOST));
    fairness->chore = chore;
    fairness->chore_spent = 0;
    fairness->subject_slack = slack;
    polish_start(&fairness->polisher, search->stage, &fairness->base_state, &fairness->buttons,
                 fairness->from, goal, chore == RESCUING);
}

static void take(Search *search, NodeId id)
{
    SimState state;
    tree_state(&search->tree, id, &state);
    search_settle(search, search->tree.items[id], &state, id);
    /* Getting nearer the target renews the search's patience. Other new ground does so in part. */
    Fairness *fairness = search->fairness;
    const Length distance = point_distance(state.player.body.at, search_target(search));
    const bool ahead = distance < fairness->nearest;
    fairness->nearest = min64(fairness->nearest, distance);
    fairness->rescues = ahead ? 0 : fairness->rescues / 2;
    fairness->stuck_since =
        ahead ? search->spent : min64(fairness->stuck_since + PLAIN_PATIENCE / 2, search->spent);
}

static bool leads_nowhere_new(const Search *search, NodeId id)
{
    SimState state;
    tree_state(&search->tree, id, &state);
    return !search_has_target(search, &state) &&
           table_get(&search->frontier.spots, spot_key(search->stage, &state));
}

void fairness_vet(Search *search, NodeId id, bool may_put_off)
{
    Fairness *fairness = search->fairness;
    Node *node = &search->tree.items[id];
    SimState state;
    tree_state(&search->tree, id, &state);
    if (search_claimant(search, node->key) != NO_NODE || will_jump_again(&state.player))
        return;
    const bool known_spot = leads_nowhere_new(search, id);
    if (known_spot && !surroundings_matter(&search->frontier, &state))
        return;
    const uint64_t pair = hash_values(
        13, (const int64_t[]){search->tree.items[node->parent].source, node->source}, 2);
    const bool tiresome = table_get(&fairness->refusals, pair) >= REFUSALS_AT_ONCE;
    may_put_off = may_put_off && !(search->options.fish && search_has_target(search, &state));
    if (may_put_off && tiresome && !known_spot) {
        heap_push(&fairness->surplus, -id, id);
        return;
    }
    /* Measuring is costly, and ground that has been stood on can probably be walked along. */
    if (may_put_off && frontier_has_piece(&search->frontier, node->source)) {
        node->lateness += known_spot ? TICKS_PER_SECOND : 0;
        search_queue(search, id, TASK_VET_AGAIN, &state);
        return;
    }
    if (!open_hop(search, id))
        return;
    const int32_t slack = measure(search, &fairness->trial, fairness->bar, false);
    if (slack >= fairness->bar && known_spot)
        search_settle(search, search->tree.items[id], &state, id);
    else if (slack >= COMFORTABLE && slack >= fairness->bar)
        take(search, id);
    else if (slack >= fairness->bar)
        begin_chore(search, TIDYING, slack);
    else if (!known_spot)
        heap_push(&fairness->refused, -slack, id);
    *table_at(&fairness->refusals, pair) += slack < fairness->bar;
}

/* Adds the polished hop to the tree, from the last standing node before its events begin. */
static NodeId add_polished(Search *search)
{
    Fairness *fairness = search->fairness;
    const Trial *trial = polish_best(&fairness->polisher);
    const Node *nodes = search->tree.items;
    int32_t tick = fairness->buttons.ticks;
    NodeId parent = fairness->subject;
    while (parent != fairness->base && tick > trial->standing_since) {
        tick -= nodes[parent].ticks;
        parent = nodes[parent].parent;
    }
    Recording plan = {0};
    recording_append(&plan, &trial->buttons, tick, trial->buttons.ticks);
    Node node = nodes[fairness->subject];
    node.parent = parent;
    node.key =
        search_key(search, key_of_stance(search->stage, &trial->end), &trial->end, GRAIN_PLAIN);
    return tree_add_planned(&search->tree, node, &trial->end, plan);
}

static void finish_chore(Search *search)
{
    Fairness *fairness = search->fairness;
    Trial *best = polish_best(&fairness->polisher);
    const int32_t slack = measure(search, best, fairness->bar, true);
    NodeId id = slack >= fairness->subject_slack ? add_polished(search) : fairness->subject;
    const int32_t kept = (int32_t)max64(slack, fairness->subject_slack);
    fairness->chore = IDLE;
    if (leads_nowhere_new(search, id) && fairness->subject_slack < fairness->bar) {
        heap_push(&fairness->polished, -fairness->subject_slack, fairness->subject);
        return;
    }
    id = leads_nowhere_new(search, id) ? fairness->subject : id;
    if (kept >= fairness->bar)
        take(search, id);
    else
        heap_push(&fairness->polished, -kept, id);
}

/* The slack of the best hop in a heap that still leads anywhere, or 0. */
static int32_t best_in(const Search *search, Heap *heap)
{
    while (heap->count && leads_nowhere_new(search, (NodeId)heap->items[0].value))
        heap_pop(heap);
    return heap->count ? (int32_t)-heap->items[0].priority : 0;
}

/* Takes the best refused hop, and polishes it if that is allowed and not a repeat. Either way it
 * ends up among the polished ones, with its exact slack. */
static void review_refused(Search *search, bool may_polish)
{
    Fairness *fairness = search->fairness;
    const HeapItem item = heap_pop(&fairness->refused);
    Trial *trial = &fairness->trial;
    if (!open_hop(search, (NodeId)item.value))
        return;
    const int64_t kind[] = {trial->hop.from, trial->hop.to,
                            (int64_t)(trial->buttons.count - trial->first_event),
                            player_holds(&trial->end.player, BUTTON_RUN)};
    const int32_t slack = measure(search, trial, (int32_t)-item.priority, true);
    if (!may_polish || ++*table_at(&fairness->rescued_kinds,
                                   hash_values(12, kind, COUNT_OF(kind))) > RESCUES_OF_A_KIND) {
        heap_push(&fairness->polished, -slack, item.value);
        return;
    }
    fairness->rescues++;
    begin_chore(search, RESCUING, slack);
}

/* How long to look for another way before settling for a hop with this much slack. */
static int64_t patience(const Search *search, int32_t slack)
{
    const Stage *stage = search->stage;
    const bool changing = stage->moving_traits || stage->loose.count;
    const int64_t usual =
        (changing ? 400000 : 60000) * (search_has_plain_work(search) ? INT64_C(4) : 1);
    return slack >= COMFORTABLE ? usual / 4 : usual * 12 / max64(slack, 2);
}

bool fairness_work(Search *search)
{
    Fairness *fairness = search->fairness;
    if (fairness->chore != IDLE) {
        const bool more = polish_step(&fairness->polisher);
        const int64_t spent = polish_take_spent(&fairness->polisher);
        search->spent += spent;
        fairness->stuck_since += spent;
        fairness->chore_spent += spent;
        if (!more || fairness->chore_spent > LONGEST_CHORE)
            finish_chore(search);
        return true;
    }
    const int64_t stuck = search->spent - fairness->stuck_since;
    if (search_has_plain_work(search) && stuck < PLAIN_PATIENCE)
        return false;
    const int32_t refused = best_in(search, &fairness->refused);
    const int32_t polished = best_in(search, &fairness->polished);
    const int32_t best = (int32_t)max64(refused, polished);
    if (!best && !fairness->surplus.count)
        return false;
    const bool waited = !search->queue.count || stuck >= patience(search, best);
    if (best < fairness->bar && refused && 3 * refused + 6 > polished &&
        fairness->rescues < (best >= COMFORTABLE ? 2 : RESCUES_AT_A_TIME + 2 * waited)) {
        review_refused(search, true);
        return true;
    }
    if (best < fairness->bar && fairness->surplus.count && stuck < patience(search, best) / 2) {
        fairness_vet(search, (NodeId)heap_pop(&fairness->surplus).value, false);
        return true;
    }
    if (best < fairness->bar && !waited)
        return false;
    if (!best) {
        fairness_vet(search, (NodeId)heap_pop(&fairness->surplus).value, false);
        return true;
    }
    if (refused > polished) {
        review_refused(search, false);
        return true;
    }
    if (polished < fairness->bar) { /* the next hops down deserve the same effort as this one */
        fairness->bar = polished;
        fairness->rescues = 0;
        fairness->stuck_since = search->spent;
    }
    take(search, (NodeId)heap_pop(&fairness->polished).value);
    return true;
}
