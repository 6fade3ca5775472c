/* What a search tries from a node, for each of its tasks. */
#ifndef HOP_SOLVER_EXPAND_H
#define HOP_SOLVER_EXPAND_H

#include "solver/flight.h"

void expand_standing(Search *search, NodeId id, const SimState *state);
void expand_in_air(Search *search, NodeId id, const Node *node, const SimState *state);
void expand_limit(Search *search, NodeId id, const Node *node, const Player *cat);
void expand_flood(Search *search, NodeId id, const SimState *state, Task task);

static inline bool can_dash(const Physics *physics, const Player *cat)
{
    return physics->dash && !cat->dash && !cat->dash_cooldown && !cat->dash_spent;
}

static inline bool can_jump(const Player *cat)
{
    return body_is_standing(&cat->body) || cat->coyote || cat->air_jumps;
}

#endif
