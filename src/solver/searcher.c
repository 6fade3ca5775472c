/* The order in which a search does its work, and which states it keeps. */
#include "solver/searcher.h"

#include "base/hash.h"
#include "base/memory.h"

/* This puts a chore behind the plain work that is near it. */
#define PUT_OFF 100000

/* And this ahead, for each change made: one walk back with every key then does for them all. */
#define CHANGE_WORTH 2000

/* Work that is put off is done a stretch of this many ticks at a time, nearest the goal first. */
#define STRETCH 256

#define MOST_SOUGHT 8

static int64_t ticks_between(const Search *search, Point from, Point to)
{
    const Physics *physics = search->physics;
    const Speed speed =
        max64(search->can_run ? physics->run_speed : physics->walk_speed, UNIT / TICKS_PER_SECOND);
    return (abs64(to.x - from.x) + max64(to.y - from.y, (from.y - to.y) / 4)) / speed;
}

Point search_target(const Search *search)
{
    const Stage *stage = search->stage;
    const SearchOptions *options = &search->options;
    if (options->aim)
        return *options->aim;
    return piece_point(
        stage_piece(stage, options->fish ? stage->fish.items[options->fish - 1] : stage->finish));
}

/* Where a leg of a route can end, since nothing there hurries the next. */
static bool is_at_leisure(const Search *search, const SimState *state)
{
    const Player *cat = &state->player;
    return body_is_standing(&cat->body) && !cat->dash &&
           !(search->fairness && race_is_on(search->facts, state)) &&
           !piece_is(stage_piece(search->stage, cat->body.floor), TRAITS_CHANGING | TRAIT_LOOSE);
}

bool search_has_target(const Search *search, const SimState *state)
{
    const SearchOptions *options = &search->options;
    const Body *body = &state->player.body;
    if (options->fish)
        return slot_is_set(state_marks(state, &search->stage->fish), options->fish - 1);
    if (options->goal == GOAL_REACH)
        return body->floor == options->piece && box_holds(options->place, body->at);
    return state->won_frame > 0 ||
           (options->lands && flag_set_has(options->flags, state->checkpoint) &&
            is_at_leisure(search, state));
}

/* The nearest that it can still take, or 0. */
static int64_t ticks_to_a_flag(const Search *search, const SimState *state)
{
    const Stage *stage = search->stage;
    int64_t nearest = INT64_MAX;
    for (size_t slot = 0; slot < stage->flags.count; slot++) {
        const Piece *flag = stage_piece(stage, stage->flags.items[slot]);
        if (!state_is_marked(state, flag))
            nearest =
                min64(nearest, ticks_between(search, state->player.body.at, piece_point(flag)));
    }
    return nearest == INT64_MAX ? 0 : nearest;
}

static int64_t ticks_to_go(const Search *search, const SimState *state)
{
    const Stage *stage = search->stage;
    const Point at = state->player.body.at;
    if (search->options.goal == GOAL_ESCAPE || search_has_target(search, state))
        return 0;
    int64_t nearest = INT64_MAX;
    if (search->found != NO_NODE) {
        for (size_t i = 0; i < search->sought.count; i++)
            nearest = min64(nearest, ticks_between(search, at, search->sought.items[i]));
        return search->sought.count ? nearest : ticks_to_a_flag(search, state);
    }
    for (size_t slot = 0; search->options.goal == GOAL_WIN_WITH_FISH && slot < stage->fish.count;
         slot++) {
        const Piece *fish = stage_piece(stage, stage->fish.items[slot]);
        if (!state_is_marked(state, fish))
            nearest = min64(nearest, ticks_between(search, at, piece_point(fish)));
    }
    return nearest != INT64_MAX ? nearest : ticks_between(search, at, search_target(search));
}

/* States with more fish come first, but not for ever, since the fish may have been taken in an
 * order that cannot finish. So each missing fish counts as a delay, and `usual` breaks ties. */
static int64_t priority_with_fish(const Search *search, const SimState *state, int64_t delay,
                                  int64_t usual)
{
    enum { DELAY_A_FISH = 300, ROOM_FOR_USUAL = 1 << 24 };
    const int64_t missing = (int64_t)search->stage->fish.count - state->fish;
    return (delay + missing * DELAY_A_FISH) * ROOM_FOR_USUAL + min64(usual, ROOM_FOR_USUAL - 1);
}

/* A player waits for a lift at the edge, before trying every other place at each moment. */
static int64_t lateness_for(const Node *node, Task task)
{
    enum { POISE = 12, COSTLINESS = 6 };
    if (task == TASK_PLAIN && node->poised)
        return (node->lateness + POISE - 1) / POISE;
    return (int64_t)node->lateness * (task_is_costly(task) ? COSTLINESS : 1);
}

void search_queue(Search *search, NodeId id, Task task, const SimState *state)
{
    /* How long each task is put off, in ticks, so that waiting for a lift is tried first. */
    static const int64_t reluctance[TASK_COUNT] = {[TASK_LONG_SHOT] = 300,
                                                   [TASK_SKID] = 40,
                                                   [TASK_LIMIT] = 150,
                                                   [TASK_COARSE] = 250,
                                                   [TASK_FINE] = 700};
    const Node *node = &search->tree.items[id];
    const int64_t to_go = ticks_to_go(search, state);
    const int64_t delay = reluctance[task] + lateness_for(node, task);
    const int64_t usual = node->cost + 2 * to_go + (task == TASK_VET_AGAIN ? PUT_OFF : 0) +
                          (int64_t)(64 - node->changes) * CHANGE_WORTH;
    int64_t priority = delay ? LATER + delay + to_go / STRETCH * STRETCH + to_go / 8 : usual;
    if (task == TASK_LIMIT) /* earliest first, so a higher take-off can replace one still queued */
        priority = LATER + delay + to_go / STRETCH * STRETCH;
    if (search->options.goal == GOAL_WIN_WITH_FISH)
        priority = priority_with_fish(search, state, delay ? priority - LATER : 0, usual);
    agenda_add(&search->agenda, (Chore){id, task, priority});
}

static void seek(Search *search, const Group *prizes)
{
    for (size_t i = 0; i < prizes->count && search->sought.count < MOST_SOUGHT; i++) {
        if (!frontier_has_piece(&search->frontier, ANY_ERA, prizes->items[i]) &&
            chart_has(search->frontier.chart, prizes->items[i]))
            LIST_PUSH(&search->sought, piece_point(stage_piece(search->stage, prizes->items[i])));
    }
}

static void queue_afresh(Search *search, Queue queue)
{
    Heap old = search->agenda.queues[queue];
    search->agenda.queues[queue] = (Heap){0};
    for (size_t i = 0; i < old.count; i++) {
        const Chore chore = chore_of(old.items[i]);
        SimState state;
        tree_state(&search->tree, chore.node, &state);
        search_queue(search, chore.node, chore.task, &state);
    }
    heap_free(&old);
}

void search_seek_prizes(Search *search)
{
    search->sought.count = 0;
    seek(search, &search->stage->flags);
    seek(search, &search->stage->fish);
    queue_afresh(search, QUEUE_AGAIN);
    queue_afresh(search, QUEUE_COSTLY);
}

bool search_outruns(const Search *search, NodeId rival, int32_t race)
{
    return race + max64(6, race / 16) < search->tree.items[rival].race;
}

static uint64_t with_fish(const Search *search, uint64_t key, const SimState *state)
{
    const bool matters = search->options.goal == GOAL_WIN_WITH_FISH ||
                         (search->options.goal != GOAL_SURVEY && search_has_target(search, state));
    const Group *fish = &search->stage->fish;
    const char *taken = (const char *)state_marks(state, fish);
    return matters ? hash_mix(key, hash_bytes(7, taken, (fish->count + 7) / 8)) : key;
}

uint64_t search_key(Search *search, uint64_t cat, Era era, Grain grain)
{
    return hash_mix(with_fish(search, cat, era.state),
                    era.key + surroundings_of(&search->frontier, era, grain).key);
}

static bool add_bits(Table *table, uint64_t key, uint64_t bits)
{
    int64_t *known = table_at(table, key);
    const bool added = (bits & ~(uint64_t)*known) != 0;
    *known |= (int64_t)bits;
    return added;
}

/* So with n changes a place is new at most 3n times, and not once for each combination. */
bool search_is_first(Search *search, uint64_t key, Era era, Changes among)
{
    key = with_fish(search, key, era.state);
    bool first = table_add(&search->firsts, key);
    if (!among || !search->facts->changers.count)
        return first;
    const size_t count = search->facts->changers.count;
    among &= count < 64 ? ((Changes)1 << count) - 1 : ~(Changes)0;
    first = add_bits(&search->firsts, hash_mix(key, 1), era.changes & among) || first;
    first = add_bits(&search->firsts, hash_mix(key, 2), ~era.changes & among) || first;
    int64_t *most = table_at(&search->firsts, hash_mix(key, 3));
    first = first || changes_count(era.changes & among) > *most;
    *most = max64(*most, changes_count(era.changes & among));
    return first;
}

/* What a hop has changed need not be tried for again, in the era that it set out from. */
static void note_changes(Search *search, NodeId id, Era era)
{
    const Facts *facts = search->facts;
    const Node *nodes = search->tree.items;
    if (!facts->changers.count || nodes[id].parent == NO_NODE)
        return;
    do
        id = nodes[id].parent;
    while (nodes[id].parent != NO_NODE && nodes[id].moment != MOMENT_STANDING);
    SimState before;
    tree_state(&search->tree, id, &before);
    const Era earlier = era_of(facts, &before);
    for (size_t i = 0; earlier.key != era.key && i < facts->changers.count; i++) {
        const Piece *piece = stage_piece(search->stage, facts->changers.items[i]);
        if (piece_has_changed(search->stage, &before, piece) !=
            piece_has_changed(search->stage, era.state, piece))
            frontier_add_piece(&search->frontier, earlier, CHANGE_OF(facts->changers.items[i]));
    }
}

void search_note_progress(Search *search)
{
    search->progress_at = search->spent;
    if (search->idle)
        *search->idle = 0;
}

void search_note_spot(Search *search, NodeId id, Era era)
{
    const Body *body = &era.state->player.body;
    note_changes(search, id, era);
    agenda_note_bodies(&search->agenda, search->stage, era.state);
    const uint64_t spot = spot_key(search->stage, era.state);
    const bool known = frontier_has_spot(&search->frontier, ANY_ERA, spot);
    if (!frontier_add_spot(&search->frontier, era) ||
        !search_is_first(search, spot, era, ~(Changes)0))
        return;
    if (!known || search->found == NO_NODE)
        search_note_progress(search);
    LIST_PUSH(&search->spots, (Spot){spot, body->floor, id, body->at});
}

/* Whether the cat or a loose body is anywhere that it has never been. */
static bool is_news(Search *search, Era era)
{
    const SimState *state = era.state;
    const Player *cat = &state->player;
    const bool rides =
        piece_is(stage_piece(search->stage, cat->body.floor), TRAIT_MOVES | TRAIT_LOOSE);
    /* A survey that has its route is only after more ground. */
    const uint64_t place = search->found == NO_NODE || rides
                               ? key_of_stance(search->stage, state)
                               : hash_mix(spot_key(search->stage, state), 1);
    bool news = search_is_first(search, place, era, search->agenda.live);
    for (size_t slot = 0; slot < search->stage->loose.count; slot++) {
        if (body_is_standing(&state->pieces.bodies[slot]) &&
            search_is_first(search, hash_mix(key_of_body(state, slot), slot), era, 0))
            news = true;
    }
    return news;
}

void search_settle(Search *search, Node node, Era era, NodeId id)
{
    const SimState *state = era.state;
    const NodeId rival = search_claimant(search, node.key);
    if (rival != NO_NODE) {
        const Node *other = &search->tree.items[rival];
        const bool cheaper =
            !other->expanded && other->cost > node.cost && other->race >= node.race;
        if (!cheaper && !search_outruns(search, rival, node.race))
            return;
        node.lateness = other->expanded ? 1 : (int32_t)min64(node.lateness, other->lateness);
    } else if (is_news(search, era)) {
        node.lateness = 0;
    } else {
        node.lateness =
            (int32_t)max64(node.lateness, node.cost - search->tree.items[node.parent].cost + 1);
    }
    node.echo = frontier_is_echo(&search->frontier, era);
    node.changes = (uint8_t)changes_count(era.changes & ~search->facts->fleeting);
    if (id == NO_NODE)
        id = tree_add(&search->tree, node, state);
    node.state = search->tree.items[id].state;
    search->tree.items[id] = node;
    *table_at(&search->claims, node.key) = id + 1;
    search_note_spot(search, id, era);
    if (search_has_target(search, state) && search->found == NO_NODE)
        search->found = id;
    agenda_note_distance(&search->agenda, ticks_to_go(search, state));
    if (!state->won_frame)
        search_queue(search, id, TASK_PLAIN, state);
}
