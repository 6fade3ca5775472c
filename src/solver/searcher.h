/* The inside of a search, shared by the files of this folder. */
#ifndef HOP_SOLVER_SEARCHER_H
#define HOP_SOLVER_SEARCHER_H

#include "solver/agenda.h"
#include "solver/search.h"
#include "solver/skyline.h"
#include "solver/surroundings.h"
#include "solver/tree.h"

/* Where the cat has stood, and by what way. */
typedef struct {
    uint64_t key; /* its spot_key */
    PieceId floor;
    NodeId node;
    Point at;
} Spot;

/* The states spent from one checkpoint. The idle ones are those since it last came to anything. */
typedef struct {
    int64_t spent_on_new, idle_on_new, idle_on_old; /* ground */
} Section;

typedef struct Fairness Fairness;

struct Search {
    const Stage *stage;
    const Facts *facts;
    const Physics *physics; /* the facts' */
    Facts *own_facts;
    SearchOptions options;
    SearchStatus status;
    int64_t spent;
    int64_t progress_at; /* `spent` when something new was last reached */
    bool can_run;
    bool two_paces; /* they differ so much that one cannot stand in for the other */
    bool doomed;    /* the goal is off the chart */
    bool measuring; /* it or a prize is, so a survey leaps regardless, to see how far it gets */
    bool raced;     /* it has been caught, or has had a timer running */
    bool tried_all; /* it ended with nothing left to try */
    NodeId found;
    int64_t looked_at;  /* `spent` when it last grew far-sighted */
    size_t prizes_left; /* flags and fish on the chart that a survey has not touched */
    size_t sought_with; /* 1 + how many were left when `sought` was listed */
    Trail sought;
    Section *sections; /* by checkpoint, once a survey has its route */
    int64_t *idle;     /* the count among them that is running, or NULL */

    Tree tree;
    Agenda agenda;
    Table claims; /* for each key, 1 + the one node that is searched on from */
    Table firsts; /* places of the cat and of loose bodies already seen, whatever the time */
    Frontier frontier;
    Fairness *fairness; /* for GOAL_WIN_FAIRLY */

    /* In the order reached. Each is there once, and again for any change that is new to it. */
    struct {
        Spot *items;
        size_t count, capacity;
    } spots;
    struct {
        NodeId *items; /* only a survey's: as a flag is taken */
        size_t count, capacity;
    } flag_touches;
    Skyline skyline; /* only a survey's */
};

void search_queue(Search *search, NodeId id, Task task, const SimState *state);

/* For a survey that has its route: heads for the first few prizes that are left instead. */
void search_seek_prizes(Search *search);

/* The node that stands for all states with this key, or NO_NODE. */
static inline NodeId search_claimant(const Search *search, uint64_t key)
{
    return (NodeId)table_get(&search->claims, key) - 1;
}

/* Whether that node is a clear way behind a state that is that far into its races. */
bool search_outruns(const Search *search, NodeId rival, int32_t race);

/* The windmill, or what takes its place; and whether a state has got it. */
Point search_target(const Search *search);
bool search_has_target(const Search *search, const SimState *state);

/* It has come to something new. */
void search_note_progress(Search *search);

/* The node must be standing. */
void search_note_spot(Search *search, NodeId id, Era era);

/* A key for the cat alone, joined with as much of the rest of the state as matters. */
uint64_t search_key(Search *search, uint64_t cat, Era era, Grain grain);

/* Whether a key has not been seen before, whatever the time and wherever the loose bodies; or not
 * with one of those changes as it is now, or with so many of them. */
bool search_is_first(Search *search, uint64_t key, Era era, Changes among);

/* Keeps a standing state and queues it, unless a way as good is known. The node's key must be set.
 * If it is in the tree already, `id` says where. */
void search_settle(Search *search, Node node, Era era, NodeId id);

/* fairness.c */
Fairness *fairness_create(const SearchOptions *options);
void fairness_free(Fairness *fairness);
void fairness_vet(Search *search, NodeId id, bool may_put_off);

/* Does a little of its own work and returns true, or returns false to let the search go on. */
bool fairness_work(Search *search);

/* Whether it would have to settle for too little slack. */
bool fairness_has_given_up(const Fairness *fairness);

#endif
