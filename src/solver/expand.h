/* What a search tries from a node, for each of its tasks. */
#ifndef HOP_SOLVER_EXPAND_H
#define HOP_SOLVER_EXPAND_H

#include "solver/flight.h"

void expand_standing(Search *search, NodeId id, const SimState *state);
void expand_in_air(Search *search, NodeId id, const Node *node, const SimState *state);
void expand_limit(Search *search, NodeId id, const Node *node, const SimState *state);
void expand_flood(Search *search, NodeId id, const SimState *state, Task task);

#endif
