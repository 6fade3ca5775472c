/* What a trail's rules and its picture share. */
#ifndef HOP_PIECES_SPARKS_H
#define HOP_PIECES_SPARKS_H

#include "sim/world.h"

enum { SPARKS_X1, SPARKS_Y1, SPARKS_X2, SPARKS_Y2, SPARKS_COUNT, SPARKS_ARCH };

static inline int32_t spark_count(const Piece *trail)
{
    return (int32_t)(trail->written.numbers[SPARKS_COUNT] / MILLI_ONE);
}

/* They lie evenly from one end to the other, on a parabola. A lone one is in the middle. */
Point spark_point(const Piece *trail, int32_t spark);

static inline bool spark_is_taken(const SimState *state, const Piece *trail, int32_t spark)
{
    return slot_is_set(state->pieces.marks, trail->cells[0] + spark);
}

/* How many a stage has. */
static inline size_t sparks_in(const Stage *stage)
{
    return stage->groups[PIECE_SPARKS].cell_count;
}

#endif
