/* Generous bounds on how far the cat can get before it next lands. They only ever rule a search
 * out: every route is found by the real tick. */
#ifndef HOP_SOLVER_REACH_H
#define HOP_SOLVER_REACH_H

#include "sim/state.h"

/* Sideways and upward, from anywhere in the stage. */
Point reach_limits(const Stage *stage);

/* How many ticks the cat can stay in the air with no decision to make. */
int32_t reach_longest_flight(const Stage *stage);

/* False only if the feet surely cannot get over the box, at or above its bottom. Launches, air
 * and wall jumps are left to the caller. */
bool reach_allows(const Stage *stage, const Player *cat, Box target);

#endif
