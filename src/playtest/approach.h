/* How a model player goes about a step: where it takes off, and how long it waits first. */
#ifndef HOP_PLAYTEST_APPROACH_H
#define HOP_PLAYTEST_APPROACH_H

#include "playtest/retiming.h"

typedef struct {
    Intent intent;
    int32_t set_off;  /* the tick in which it ends a wait for something that moves; or 0 */
    Milli misjudging; /* the standard deviation of that, in ticks */
    Signals unknown;  /* that it was rehearsed without */
} Approach;

/* What it plans from: a state on the ground or at a relay. */
typedef struct {
    Rehearsal *rehearsal;
    const SimState *state;
    const Plan *hand; /* the plan that is to be replaced */
    Signals unknown;  /* to the player */
} Outset;

Approach approach_plan(Outset outset, Step step);

#endif
