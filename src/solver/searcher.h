/* The inside of a search, shared by the files of this folder. */
#ifndef HOP_SOLVER_SEARCHER_H
#define HOP_SOLVER_SEARCHER_H

#include "base/heap.h"
#include "solver/keys.h"
#include "solver/search.h"
#include "solver/skyline.h"
#include "solver/tree.h"

/* What is to be done with a node. */
typedef enum {
    TASK_PLAIN,  /* walk, wait, and make the jumps that a player would try first */
    TASK_LIMIT,  /* hold one direction, and try each jump and dash on every tick */
    TASK_COARSE, /* try all the buttons every few ticks */
    TASK_FINE,
    TASK_VET,       /* measure the hop that led here, before going on from it */
    TASK_VET_AGAIN, /* the same, having been put off once */
    TASK_COUNT
} Task;

typedef struct {
    uint64_t key; /* its spot_key */
    PieceId floor;
    Point at;
} Spot;

typedef struct Fairness Fairness;

struct Search {
    const Stage *stage;
    SearchOptions options;
    SearchStatus status;
    int64_t spent;
    int64_t progress_at; /* `spent` when something new was last reached */
    bool can_run;
    int32_t longest_flight;
    bool cut_short; /* something was left untried, so running out of moves proves nothing */
    NodeId found;
    size_t prizes_left; /* flags and fish that a survey has not touched */

    Tree tree;
    Heap queue;
    Table claims; /* for each key, 1 + the one node that is searched on from */
    Table firsts; /* places of the cat and of loose bodies already seen, whatever the time */
    Frontier frontier;
    Skyline skyline; /* only a survey keeps one */
    struct {
        Spot *items; /* where the cat has stood on ground that stays put, in the order reached */
        size_t count, capacity;
    } spots;
    Fairness *fairness; /* for GOAL_WIN_FAIRLY */
};

/* Frees most of an ended search's memory. Its route goes; what it reached stays. */
void search_shrink(Search *search);

void search_queue(Search *search, NodeId id, Task task, const SimState *state);
bool search_has_plain_work(const Search *search);

/* The node that stands for all states with this key, or NO_NODE. */
static inline NodeId search_claimant(const Search *search, uint64_t key)
{
    return (NodeId)table_get(&search->claims, key) - 1;
}

/* The windmill, or the fish that takes its place; and whether a state has got it. */
Point search_target(const Search *search);
bool search_has_target(const Search *search, const SimState *state);

void search_note_spot(Search *search, const SimState *state);

/* A key for the cat alone, joined with as much of the rest of the state as matters. */
uint64_t search_key(Search *search, uint64_t cat, const SimState *state, Grain grain);

/* Whether a key has not been seen before, whatever the time and wherever the loose bodies. */
bool search_is_first(Search *search, uint64_t key, const SimState *state);

/* Keeps a standing state and queues it, unless a way as good is known. The node's key must be set.
 * If it is in the tree already, `id` says where. */
void search_settle(Search *search, Node node, const SimState *state, NodeId id);

/* fairness.c */
Fairness *fairness_create(bool keep_fish);
void fairness_free(Fairness *fairness);
void fairness_vet(Search *search, NodeId id, bool may_put_off);

/* Does a little of its own work and returns true, or returns false to let the search go on. */
bool fairness_work(Search *search);

#endif
