/* The signals in play: when they change, and what follows from that. */
#ifndef HOP_SIM_SIGNALS_H
#define HOP_SIM_SIGNALS_H

#include "sim/world.h"

/* Asks every source, at the end of a tick. So a signal holds for the whole of the next, and no
 * order of pieces can matter. */
void signals_settle(World *world);

/* Advances the clocks of the motions that run only while a signal is on. */
void signals_advance(const Stage *stage, SimState *state);

/* Makes a signal's first source that stays on, if it has one, as if the cat had touched it. */
void signals_turn_on(const Stage *stage, SimState *state, SignalName name);

/* A source's rules, for one that is marked from when the cat first touches it. The first returns
 * whether any has just been. */
bool signals_mark_touched(World *world, const Group *sources);
Rule signals_give_marked;

#endif
