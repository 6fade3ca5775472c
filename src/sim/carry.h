/* What moving islands and rocks do to the cat and to crates: carry, push and squeeze them. */
#ifndef HOP_SIM_CARRY_H
#define HOP_SIM_CARRY_H

#include "sim/world.h"

/* How far a body's floor, or the stack that it is on, moves in the tick that ends at `clock`. */
Point carry_step(const World *world, PieceId id, int32_t clock);

/* False only if no moving island or rock can be anywhere near the body. */
bool carry_is_possible(const World *world, PieceId id);

/* Call once the clock has advanced. A squeezed crate goes home. Returns false for a squeezed cat.
 */
bool carry_bodies(World *world);

#endif
