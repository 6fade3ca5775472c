/* A flight is one action played on from one node, whether or not the cat leaves the ground. */
#ifndef HOP_SOLVER_FLIGHT_H
#define HOP_SOLVER_FLIGHT_H

#include "solver/searcher.h"

typedef struct {
    Search *search;
    NodeId from;
    Node parent;
    Action action;
    int32_t ticks;
    SimEvents events; /* of the last tick */
    PieceId source;
    bool flew;       /* it has been in the air since the last standing node */
    bool poised;     /* see Node */
    Box span;        /* of all its places so far */
    int32_t grew_at; /* the tick at which that last grew */
    SimState state;
} Flight;

void flight_start(Flight *flight, Search *search, NodeId from, Action action);

/* Runs a tick. Returns false if that ended it, by a fall, a win or a landing; whatever was worth
 * keeping of that has been kept. */
bool flight_tick(Flight *flight);

/* Returns the node that stands for the present state, which may be an older one. */
NodeId flight_keep_standing(Flight *flight);

/* Keeps the end of a walk, at an edge or a wall or just short of it, even if that spot already has
 * a node. */
void flight_keep_edge(Flight *flight, bool short_of_it);

/* Keeps the present state for a task, unless one with the same `own` key, in the same
 * surroundings, has been kept. */
bool flight_keep(Flight *flight, uint64_t own, Moment moment, Task task);

/* The key that flight_keep goes by. */
uint64_t flight_key(Flight *flight, uint64_t own, Task task);

static inline Era flight_era(const Flight *flight)
{
    return era_of(flight->search->facts, &flight->state);
}

static inline bool flight_is_standing(const Flight *flight)
{
    return body_is_standing(&flight->state.player.body);
}

#endif
