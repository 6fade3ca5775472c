/* Speed above the cat's pace: where it comes from, and how it fades. */
#ifndef HOP_SIM_MOMENTUM_H
#define HOP_SIM_MOMENTUM_H

#include "sim/world.h"

/* Makes a surge of all that is above its pace, which lasts that many ticks. */
void momentum_keep(World *world, int16_t ticks);

/* Its part in a tick, before the cat speeds up or slows down toward `target`. */
void momentum_tick(World *world, Speed target);

/* Takes the place of both, on slippery ground. */
void momentum_skate(World *world);

/* Hands the cat the speed of a belt that it has left, and takes it back on another. */
void momentum_follow_belt(World *world);

/* Of the floor that conveys a body; 0 for any other. */
Speed belt_speed_under(const World *world, const Body *body);

/* Call after a walk that began on that grade, to launch a cat that has run off a ramp's top. */
void momentum_leave_ramp(World *world, Grade grade);

#endif
