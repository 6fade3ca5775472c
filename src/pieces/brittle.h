/* What brittle rock's rules and its picture share. */
#ifndef HOP_PIECES_BRITTLE_H
#define HOP_PIECES_BRITTLE_H

#include "sim/world.h"

static inline bool brittle_is_broken(const SimState *state, const Piece *rock)
{
    return slot_is_set(state->pieces.marks, rock->cells[cell_number(ENDING_BRITTLE)]);
}

#endif
