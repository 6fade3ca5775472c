/* The pounce: a dive in a straight line, and the skid, leap and rebound that come of it. */
#ifndef HOP_SIM_POUNCE_H
#define HOP_SIM_POUNCE_H

#include "sim/world.h"

/* A press this many ticks before or after a bounce still counts for it. */
#define BOUNCE_GRACE 8

/* What a pounce adds to the height of a bounce or a launch. */
#define POUNCE_BOUNCE (1600 * MILLI_UNIT)

void pounce_press(World *world);

/* Sets the sideways speed and returns true, if the pounce decides it. */
bool pounce_steer(World *world);

void pounce_land(World *world);

/* Turns a jump out of the skid, which has just begun, into the long leap. */
void pounce_leap(World *world);

/* Call once the cat has been thrown upward: a pounce makes that higher, and keeps its speed. */
void pounce_rebound(World *world);

/* Ends any part of it. A dive that is given up keeps none of its speed. */
void pounce_end(World *world);

/* Counts it down, at the end of a tick. */
void pounce_advance(World *world);

/* Diving, or landed so lately that it only fell a little short. */
static inline bool pounce_strikes(const Player *cat, const Physics *physics)
{
    return cat->pounce == POUNCE_DIVE ||
           (cat->pounce == POUNCE_SKID && physics->skid_ticks - cat->skid < BOUNCE_GRACE);
}

#endif
