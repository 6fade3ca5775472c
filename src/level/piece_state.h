/* What the pieces of a stage remember during play: one block, laid out when the stage loads. So
 * copying, packing, hashing and rewinding it know no piece. */
#ifndef HOP_LEVEL_PIECE_STATE_H
#define HOP_LEVEL_PIECE_STATE_H

#include "level/piece.h"

/* The cat or a loose piece, by the middle of its base. */
typedef struct {
    Point at;
    Speed vy;
    PieceId floor; /* what it stands on, or NO_PIECE; the cat goes by the stage's start */
} Body;

/* Enough for a stage with every type at its limit. Most use a hundredth of it. */
enum { PIECE_STATE_BYTES = 4608 };

/* Each type has its own stretch of this, which it sees in its own form. */
typedef union {
    Body bodies[PIECE_STATE_BYTES / sizeof(Body)]; /* these come first, so they go by slot */
    int32_t clocks[PIECE_STATE_BYTES / sizeof(int32_t)];
    uint16_t timers[PIECE_STATE_BYTES / sizeof(uint16_t)];
    uint8_t marks[PIECE_STATE_BYTES]; /* a bit each */
} PieceStates;

/* A stage's pieces of one type, in file order. */
struct Group {
    PieceId *items;
    size_t count, capacity;
    const PieceType *type;
    size_t first_cell, cell_count;
};

/* In order, the block has what lasts a try, what lasts from the flag, a copy of that as it was at
 * the flag, and what lasts the run. */
typedef struct {
    TypeId order[TYPE_COUNT]; /* of the types that have state */
    int count;
    size_t first_clock, clock_count;
    size_t size, fresh_size, flagged_size; /* of the whole, and of its first two parts */
} StateLayout;

/* Gives each group and each piece its cells, and makes room for that many clocks. */
StateLayout piece_states_lay_out(Group groups[TYPE_COUNT], Piece *pieces, size_t clock_count);

#endif
