/* What a storm's rules, picture and sound share. */
#ifndef HOP_PIECES_STORM_H
#define HOP_PIECES_STORM_H

#include "sim/world.h"

/* The way that it travels: one of x and y is 1 or -1. */
Point storm_heading(const Piece *storm);

/* The x or the y of its front. */
Length storm_front(const Stage *stage, const SimState *state, const Piece *storm);

/* From its front to the middle of the cat; 0 or less is a fall. */
Length storm_gap(const Stage *stage, const SimState *state, const Piece *storm);

/* The least of that, of the storms that are there; INT64_MAX with none. */
Length storm_least_gap(const Stage *stage, const SimState *state);

#endif
