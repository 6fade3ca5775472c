/* The search for the most forgiving route. A hop is only taken if its slack clears a bar, which
 * starts as high as can be. When that leaves the search stuck, the best hops that were turned away
 * are polished; and if none then clears the bar, it is lowered to the best of them. */
#include <stdlib.h>

#include "base/hash.h"
#include "base/memory.h"
#include "solver/polish.h"
#include "solver/searcher.h"

enum {
    REFUSALS_AT_ONCE = 8,    /* hops refused between two pieces, before more are put off */
    LONGEST_ERRAND = 200000, /* states, to polish one hop */
    SIZED_OF_A_KIND = 2,
    SIZED_OF_A_TIMED_KIND = 4,
    RESCUES_AT_A_TIME = 4,
    RESCUES_OF_A_KIND = 2,
    PLAIN_PATIENCE = 15000, /* states of plain work, before turning to what was put off */
    STILL_PATIENCE = 60000, /* and of any work, before settling for less: see `patience` */
    TIMED_PATIENCE = 150000,
    UTMOST_PATIENCE = 400000, /* counting all the measuring and polishing too */

    COMFORTABLE = 24, /* above this much slack, a few ticks more are worth little effort */
};

/* Polishing under way: a light one of a hop that clears the bar, or of one that is the first of its
 * kind, since plain presses are often at the very end of their windows; or a full one. */
typedef enum { IDLE, TIDYING, SIZING_UP, RESCUING } Errand;

struct Fairness {
    int32_t bar, too_little;
    Heap refused, polished; /* hops under the bar, best first: by rough and by exact slack */
    Table refusals, sized_kinds, rescued_kinds;
    int rescues;
    int64_t stuck_since; /* in states spent */
    int64_t hard_since;  /* when it last got nearer, or lowered the bar */
    Length nearest;      /* the least distance to the target at which a hop has landed */
    Length offered;      /* and at which one would have, whatever its slack */
    bool changing;       /* timing or a loose body has mattered to a hop since then */
    Heap surplus;        /* hops between pieces that have had many refused, the latest first */

    Errand errand;
    NodeId subject, base; /* the hop's landing, and where its trial begins */
    int32_t subject_slack;
    int64_t errand_spent;
    SimState base_state;
    Recording buttons;
    int32_t from;
    Trial trial;
    Polisher polisher;
};

Fairness *fairness_create(const SearchOptions *options)
{
    const bool keep_fish = options->fish != 0;
    Fairness *fairness = mem_alloc(1, sizeof *fairness);
    fairness->trial.keep_fish = keep_fish;
    fairness->polisher.trials[0].keep_fish = fairness->polisher.trials[1].keep_fish = keep_fish;
    fairness->bar = options->enough ? options->enough : SLACK_MOST;
    fairness->too_little = options->too_little;
    fairness->nearest = fairness->offered = INT64_MAX;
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
    table_free(&fairness->sized_kinds);
    table_free(&fairness->rescued_kinds);
    recording_free(&fairness->buttons);
    trial_free(&fairness->trial);
    polish_free(&fairness->polisher);
    free(fairness);
}

static int64_t effort(const Search *search)
{
    return search->options.thorough ? 4 : 1;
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
    search->fairness->stuck_since += trial->spent;
    trial->spent = 0;
    return slack;
}

static void begin_errand(Search *search, Errand errand, int32_t slack)
{
    Fairness *fairness = search->fairness;
    const int32_t goal = (int32_t)(errand == RESCUING ? min64(fairness->bar, 2 * slack + 16)
                                                      : min64(fairness->bar + 8, SLACK_MOST));
    fairness->errand = errand;
    fairness->errand_spent = 0;
    fairness->subject_slack = slack;
    polish_start(&fairness->polisher, search->stage, &fairness->base_state, &fairness->buttons,
                 fairness->from, goal, errand == RESCUING);
}

static void take(Search *search, NodeId id)
{
    SimState state;
    tree_state(&search->tree, id, &state);
    search_settle(search, search->tree.items[id], era_of(search->facts, &state), id);
    /* Getting nearer the target renews the search's patience. Other new ground does so in part. */
    Fairness *fairness = search->fairness;
    const Length distance = point_distance(state.player.body.at, search_target(search));
    const bool ahead = distance < fairness->nearest;
    fairness->nearest = min64(fairness->nearest, distance);
    fairness->changing = fairness->changing && !ahead;
    fairness->offered = ahead ? distance : fairness->offered;
    fairness->hard_since = ahead ? search->spent : fairness->hard_since;
    fairness->rescues = ahead ? 0 : fairness->rescues / 2;
    fairness->stuck_since =
        ahead ? search->spent : min64(fairness->stuck_since + PLAIN_PATIENCE / 2, search->spent);
}

static bool leads_nowhere_new(const Search *search, NodeId id)
{
    SimState state;
    tree_state(&search->tree, id, &state);
    if (state.player.pounce == POUNCE_SKID &&
        !search_has_target(search, &state)) /* it is a start for the long leap */
        return search_claimant(search, search->tree.items[id].key) != NO_NODE;
    return !search_has_target(search, &state) &&
           frontier_has_spot(&search->frontier, era_of(search->facts, &state),
                             spot_key(search->stage, &state));
}

/* Equal for hops between the same two pieces with the same presses, whenever those come. */
static uint64_t kind_of(const Trial *trial)
{
    uint64_t kind = hash_values(12, (const int64_t[]){trial->hop.from, trial->hop.to}, 2);
    for (size_t i = trial->first_event; i < trial->buttons.count; i++) {
        const ButtonEvent event = trial->buttons.items[i].event;
        kind += event.pressed || event.button != BUTTON_JUMP
                    ? hash_mix(event.pressed, (uint64_t)event.button + 2)
                    : 0;
    }
    return kind + player_holds(&trial->end.player, BUTTON_RUN) * UINT64_C(2);
}

void fairness_vet(Search *search, NodeId id, bool may_put_off)
{
    Fairness *fairness = search->fairness;
    Node *node = &search->tree.items[id];
    SimState state;
    tree_state(&search->tree, id, &state);
    const Era era = era_of(search->facts, &state);
    const NodeId rival = search_claimant(search, node->key);
    if ((rival != NO_NODE && !search_outruns(search, rival, node->race)) ||
        will_jump_again(&state.player))
        return;
    const bool known_spot = leads_nowhere_new(search, id);
    if (known_spot && !surroundings_of(&search->frontier, era, GRAIN_PLAIN).matter)
        return;
    const uint64_t pair = hash_values(
        13, (const int64_t[]){search->tree.items[node->parent].source, node->source}, 2);
    const bool tiresome = table_get(&fairness->refusals, pair) >= REFUSALS_AT_ONCE;
    may_put_off = may_put_off && !(search->options.fish && search_has_target(search, &state));
    /* Measuring is costly, and ground that has been stood on can probably be walked along. */
    if (may_put_off && frontier_has_piece(&search->frontier, era, node->source)) {
        node->lateness += known_spot ? TICKS_PER_SECOND : 0;
        search_queue(search, id, TASK_VET_AGAIN, &state);
        return;
    }
    if (!open_hop(search, id))
        return;
    const bool new_kind =
        !known_spot &&
        ++*table_at(&fairness->sized_kinds, kind_of(&fairness->trial)) <=
            effort(search) * (fairness->trial.timed ? SIZED_OF_A_TIMED_KIND : SIZED_OF_A_KIND);
    if (may_put_off && tiresome && !known_spot && !new_kind) {
        heap_push(&fairness->surplus, -id, id);
        return;
    }
    const int32_t slack = measure(search, &fairness->trial, fairness->bar, false);
    if (!known_spot)
        fairness->offered =
            min64(fairness->offered, point_distance(state.player.body.at, search_target(search)));
    if (slack >= fairness->bar && known_spot)
        search_settle(search, search->tree.items[id], era, id);
    else if (slack >= COMFORTABLE && slack >= fairness->bar)
        take(search, id);
    else if (slack >= fairness->bar || new_kind)
        begin_errand(search, slack >= fairness->bar ? TIDYING : SIZING_UP, slack);
    else if (!known_spot)
        heap_push(&fairness->refused, -slack, id);
    *table_at(&fairness->refusals, pair) += slack < fairness->bar;
    fairness->changing = fairness->changing || (slack < fairness->bar && fairness->trial.timed);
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
    node.key = search_key(search, key_of_stance(search->stage, &trial->end),
                          era_of(search->facts, &trial->end), GRAIN_PLAIN);
    return tree_add_planned(&search->tree, node, &trial->end, plan);
}

static void finish_errand(Search *search)
{
    Fairness *fairness = search->fairness;
    Trial *best = polish_best(&fairness->polisher);
    const int32_t slack = measure(search, best, fairness->bar, true);
    NodeId id = slack >= fairness->subject_slack ? add_polished(search) : fairness->subject;
    const int32_t kept = (int32_t)max64(slack, fairness->subject_slack);
    Heap *under = fairness->errand == SIZING_UP ? &fairness->refused : &fairness->polished;
    fairness->errand = IDLE;
    if (leads_nowhere_new(search, id) && fairness->subject_slack < fairness->bar) {
        heap_push(under, -fairness->subject_slack, fairness->subject);
        return;
    }
    id = leads_nowhere_new(search, id) ? fairness->subject : id;
    if (kept >= fairness->bar)
        take(search, id);
    else
        heap_push(under, -kept, id);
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
    const int32_t slack = measure(search, trial, (int32_t)-item.priority, true);
    if (!may_polish || ++*table_at(&fairness->rescued_kinds, kind_of(trial)) > RESCUES_OF_A_KIND) {
        heap_push(&fairness->polished, -slack, item.value);
        return;
    }
    fairness->rescues++;
    begin_errand(search, RESCUING, slack);
}

/* How long to look for another way before settling for a hop with this much slack. */
static int64_t patience(const Search *search, int32_t slack)
{
    const Fairness *fairness = search->fairness;
    const int64_t usual = (fairness->changing ? TIMED_PATIENCE : STILL_PATIENCE) * effort(search);
    return slack >= COMFORTABLE ? usual / 4 : usual * 12 / max64(slack, 3);
}

bool fairness_work(Search *search)
{
    Fairness *fairness = search->fairness;
    if (fairness->errand != IDLE) {
        const bool more = polish_step(&fairness->polisher);
        const int64_t spent = polish_take_spent(&fairness->polisher);
        search->spent += spent;
        fairness->stuck_since += spent;
        fairness->errand_spent += spent;
        if (!more || fairness->errand_spent > LONGEST_ERRAND)
            finish_errand(search);
        return true;
    }
    const int64_t stuck = search->spent - fairness->stuck_since;
    const bool overdue = fairness->rescues >= 2 &&
                         search->spent - fairness->hard_since > UTMOST_PATIENCE * effort(search);
    if (agenda_has_plain_work(&search->agenda) && stuck < PLAIN_PATIENCE && !overdue)
        return false;
    const int32_t refused = best_in(search, &fairness->refused);
    const int32_t polished = best_in(search, &fairness->polished);
    const int32_t best = (int32_t)max64(refused, polished);
    if (!best && !fairness->surplus.count)
        return false;
    /* Settling for a hop that leads no nearer would only spoil the ones that do. */
    const bool leads_on = !best || fairness->offered < fairness->nearest;
    const bool waited = (overdue && leads_on) || agenda_is_empty(&search->agenda) ||
                        stuck >= patience(search, best) * (leads_on ? 1 : 4);
    if (!overdue && best < fairness->bar && refused && 3 * refused + 6 > polished &&
        fairness->rescues <
            (best >= COMFORTABLE ? 2 : effort(search) * RESCUES_AT_A_TIME + (waited ? 2 : 0))) {
        review_refused(search, true);
        return true;
    }
    if (!overdue && best < fairness->bar && fairness->surplus.count &&
        stuck < patience(search, best) / 2) {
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
        fairness->stuck_since = fairness->hard_since = search->spent;
    }
    take(search, (NodeId)heap_pop(&fairness->polished).value);
    return true;
}

bool fairness_has_given_up(const Fairness *fairness)
{
    return fairness->bar <= fairness->too_little;
}
