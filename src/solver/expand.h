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

/* Of -1, 0 and 1, those in which that task is to jump: a bit for each, from the lowest. Where
 * timing matters, the same jumps come up at every moment, so long shots are queued for later. */
unsigned directions_to_jump(Search *search, NodeId id, Era era, Task task);

static inline bool has_direction(unsigned directions, int direction)
{
    return (directions >> (direction + 1) & 1) != 0;
}

void expand_limit(Search *search, NodeId id, const Node *node, Era era);
void expand_flood(Search *search, NodeId id, Era era, Task task);

#endif
