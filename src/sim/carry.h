/* What lifts do to the cat and other bodies: carry, push and squeeze them. */
#ifndef HOP_SIM_CARRY_H
#define HOP_SIM_CARRY_H

#include "sim/world.h"

/* How far a body's floor, or the stack that it is on, moves in a tick. */
Point carry_step(const World *world, PieceId id, WhichTick tick);

/* False only if no lift can be anywhere near the body. */
bool carry_is_possible(const World *world, PieceId id);

/* Call once the clock has advanced. A squeezed body goes home; for the cat it returns false. */
bool carry_bodies(World *world);

#endif
