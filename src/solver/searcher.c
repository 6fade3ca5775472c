/* The order in which a search does its work, and which states it keeps. */
#include "solver/searcher.h"

#include "base/hash.h"
#include "base/memory.h"

/* All plain work that leads somewhere new comes before anything with this priority. */
#define LATER (INT64_C(1) << 50)

/* And this puts a job behind the plain work that is near it. */
#define PUT_OFF 100000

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
    return piece_point(stage_piece(stage, fish ? stage->fish.items[fish - 1] : stage->finish));
}

bool search_has_target(const Search *search, const SimState *state)
{
    const int32_t fish = search->options.fish;
    return fish ? slot_is_set(state_marks(state, &search->stage->fish), fish - 1)
                : state->won_frame > 0;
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

void search_queue(Search *search, NodeId id, Task task, const SimState *state)
{
    /* How long each task is put off, in ticks, so that waiting for a lift is tried first. */
    static const int64_t reluctance[TASK_COUNT] = {
        [TASK_LIMIT] = 150, [TASK_COARSE] = 250, [TASK_FINE] = 700};
    const Node *node = &search->tree.items[id];
    const int64_t to_go = ticks_to_go(search, state);
    const int64_t delay = reluctance[task] + (int64_t)node->lateness *
                                                 (task == TASK_PLAIN || task >= TASK_VET ? 1 : 6);
    const int64_t usual = node->cost + 2 * to_go + (task == TASK_VET_AGAIN ? PUT_OFF : 0);
    int64_t priority = delay ? LATER + delay + to_go / 8 : usual;
    if (task == TASK_LIMIT) /* earliest first, so a higher take-off can replace one still queued */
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
    if (!piece_is(floor, TRAITS_CHANGING | TRAIT_LOOSE))
        LIST_PUSH(&search->spots, (Spot){spot_key(search->stage, state), body->floor, body->at});
}

static uint64_t with_fish(const Search *search, uint64_t key, const SimState *state)
{
    const bool matters = search->options.goal == GOAL_WIN_WITH_FISH ||
                         (search->options.fish && search_has_target(search, state));
    const Group *fish = &search->stage->fish;
    const char *taken = (const char *)state_marks(state, fish);
    return matters ? hash_mix(key, hash_bytes(7, taken, (fish->count + 7) / 8)) : key;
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

/* Whether the cat or a loose body is anywhere that it has never been. */
static bool is_news(Search *search, const SimState *state)
{
    bool news = search_is_first(search, key_of_stance(search->stage, state), state);
    for (size_t slot = 0; slot < search->stage->loose.count; slot++) {
        if (body_is_standing(&state->pieces.bodies[slot]) &&
            search_is_first(search, key_of_body(state, slot), state))
            news = true;
    }
    return news;
}

void search_settle(Search *search, Node node, const SimState *state, NodeId id)
{
    const NodeId rival = search_claimant(search, node.key);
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
