/* The moves that a stage can turn on: the dash, and the wall slide and wall jump. */
#ifndef HOP_SIM_MOVES_H
#define HOP_SIM_MOVES_H

#include "sim/world.h"

void dash_start(World *world);

/* Ends a dash, if there is one, at ordinary speed, and starts the cooldown. */
void dash_end(World *world);

/* Counts down the dash or its cooldown, at the end of a tick. */
void dash_advance(World *world);

/* Kicks off a wall within reach, or returns false. The caller adds the jump, at `rise`. */
bool wall_kick(World *world, Speed *rise);

/* How far the cat must go to stay with a wall that it presses against, and that draws away. */
Length wall_cling(const World *world, int steering);

/* Slows the fall of a cat that presses against a wall. */
void wall_slide(World *world, int steering);

#endif
