/* The highest that the cat has been over each thin column of a stage, and from what it jumped.
 * When there is no route, this says by how much the next piece is missed. */
#ifndef HOP_SOLVER_SKYLINE_H
#define HOP_SOLVER_SKYLINE_H

#include "base/buffer.h"
#include "solver/frontier.h"

typedef struct {
    Point at;
    PieceId source;
    bool seen;
} SkylinePoint;

/* Starts as {0}, which records nothing. */
typedef struct {
    Length left, column_width;
    SkylinePoint *columns;
    int64_t count;
} Skyline;

/* The caller frees `columns`. */
Skyline skyline_create(const Stage *stage);

static inline void skyline_add(Skyline *skyline, Point at, PieceId source)
{
    const int64_t column = skyline->count ? (at.x - skyline->left) / skyline->column_width : -1;
    if (column >= 0 && column < skyline->count &&
        (!skyline->columns[column].seen || at.y > skyline->columns[column].at.y))
        skyline->columns[column] = (SkylinePoint){at, source, true};
}

#define TENTH (UNIT / 10)

static inline Length tenths_up(Length length)
{
    return (length + TENTH - 1) / TENTH * TENTH;
}

typedef struct {
    PieceId target, source;
    Length too_far, too_high; /* rounded up to a tenth; 0 if changing that alone is no use */
    int side;                 /* 1 if the target is to the right */
    bool both;                /* it needs both, not either */
} Miss;

/* How far a piece that was never reached is from being so. False if distance is not the reason. */
bool skyline_miss(const Skyline *skyline, const Stage *stage, const Piece *piece, Miss *miss);

/* The miss of the ground that most likely keeps the cat from the windmill. */
bool skyline_nearest_miss(const Skyline *skyline, const Frontier *frontier, Miss *miss);

/* Whether it is rock with nothing on it that hangs over ground which has been reached; or that, or
 * is higher than it is wide. No maker expects the cat on top of those. */
bool is_roof(const Frontier *frontier, const Piece *piece);
bool is_wall_or_roof(const Frontier *frontier, const Piece *piece);

/* "1.3 too far or 0.8 too high" */
void miss_describe_size(Buffer *out, const Miss *miss);

/* "the island on line 9 is 1.3 too far or 0.8 too high from the island on line 8" */
void miss_describe(Buffer *out, const Stage *stage, const Miss *miss);

#endif
