/* What a search tries from a node, for each of its tasks. The era is of the node's state. */
#ifndef HOP_SOLVER_EXPAND_H
#define HOP_SOLVER_EXPAND_H

#include "solver/flight.h"

/* expand_ground.c */
void expand_standing(Search *search, NodeId id, Era era, Task task);
void expand_skid(Search *search, NodeId id, Era era);

/* expand_air.c */
void expand_in_air(Search *search, NodeId id, Era era, Task task);

/* Plays an action to its end, and keeps the moments at which a player would think of another. */
void fly_plainly(Search *search, NodeId from, Action action);
void fly_on_plainly(Flight *flight);

/* Where nothing changes with time, a jump that can reach nothing new is no use. */
bool jumping_may_help(Search *search, Era era, bool boosted);

/* A set of -1, 0 and 1. */
typedef uint8_t Directions;

static inline Directions direction_set(int direction)
{
    return (Directions)(1U << (direction + 1));
}

static inline bool has_direction(Directions directions, int direction)
{
    return (directions & direction_set(direction)) != 0;
}

/* Those in which that task is to jump. Where timing matters, the same jumps come up at every
 * moment, so long shots are queued for later. */
Directions directions_to_jump(Search *search, NodeId id, Era era, Task task);

void expand_limit(Search *search, NodeId id, const Node *node, Era era);
void expand_flood(Search *search, NodeId id, Era era, Task task);

#endif
