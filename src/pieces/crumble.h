/* What crumbling's rules and its picture share. */
#ifndef HOP_PIECES_CRUMBLE_H
#define HOP_PIECES_CRUMBLE_H

#include "sim/world.h"

#define CRUMBLE_RETURN_TICKS (3 * TICKS_PER_SECOND)

/* 0 while it is whole, and then counting from 1 at the landing. */
static inline int32_t crumble_age(const SimState *state, const Piece *piece)
{
    return state->pieces.timers[piece->cells[cell_number(ENDING_CRUMBLE)]];
}

/* The tick of its absence that it is in, from 1; 0 or less while it can be stood on. */
static inline int32_t crumble_ticks_gone(const SimState *state, const Piece *piece)
{
    return crumble_age(state, piece) -
           (int32_t)max64(ticks_from_milli(piece->written.numbers[CRUMBLE_NUMBERS]), 1);
}

#endif
