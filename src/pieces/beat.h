/* What a beat's rules, and the warnings of its changes, share. */
#ifndef HOP_PIECES_BEAT_H
#define HOP_PIECES_BEAT_H

#include "sim/world.h"

/* A change is announced for this long before it. */
#define BEAT_WARNING_TICKS 40

/* Ticks until the soonest beat that gives one of the signals changes; INT32_MAX if none will. */
int32_t beat_ticks_to_change(const Stage *stage, const SimState *state, Signals signals);

#endif
