/* Speed above the cat's pace: where it comes from, and how it fades. */
#ifndef HOP_SIM_MOMENTUM_H
#define HOP_SIM_MOMENTUM_H

#include "sim/world.h"

/* Makes a surge of all that is above its pace, which lasts that many ticks. */
void momentum_keep(World *world, int16_t ticks);

/* Its part in a tick, before the cat speeds up or slows down toward `target`. */
void momentum_tick(World *world, Speed target);

/* Call after a walk that began on that grade, to launch a cat that has run off a ramp's top. */
void momentum_leave_ramp(World *world, Grade grade);

#endif
