/* Crumbling islands: they shake from the cat's landing, drop, and come back. */
#ifndef HOP_SIM_CRUMBLE_H
#define HOP_SIM_CRUMBLE_H

#include "sim/state.h"

#define CRUMBLE_RETURN_TICKS (3 * TICKS_PER_SECOND)

/* The tick of its absence that an island is in, from 1; 0 or less while it can be stood on. */
static inline int32_t crumble_ticks_gone(const SimState *state, const Piece *island)
{
    if (!piece_is(island, TRAIT_VANISHES) || !state->crumble_ages[island->slot])
        return 0;
    const int32_t lasts =
        (int32_t)max64(ticks_from_milli(island->written.numbers[CRUMBLE_NUMBERS]), 1);
    return state->crumble_ages[island->slot] - lasts;
}

void crumble_advance(const Stage *stage, SimState *state);

/* Starts the island that the cat stands on, if it is one that crumbles. */
void crumble_under_cat(const Stage *stage, SimState *state);

#endif
