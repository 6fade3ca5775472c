/* What a small piece stands on, which way it is going and how its timer stands, as it is drawn. */
#ifndef HOP_RENDER_PIECES_BEARINGS_H
#define HOP_RENDER_PIECES_BEARINGS_H

#include "render/pieces/art.h"

/* Where its X Y is drawn. */
static inline Vec bearings_place(const Art *art, const Piece *piece)
{
    return vec_add(vec_from(piece_point(piece)), art_shift(art, piece));
}

/* The ticks left on its timer, between two ticks; 0 only if it is not running. */
static inline double bearings_timer(const Art *art, const Piece *piece)
{
    if (art->as_written)
        return 0;
    const double before = state_timer(&art->play->previous, piece);
    const double now = state_timer(&art->play->state, piece);
    return before > 0 && now > 0 ? mix(before, now, art->blend) : now;
}

/* The ground at its base, or NULL. */
const Piece *bearings_ground(const Art *art, const Piece *piece);

/* 1 for right and -1 for left; at a rest, the way that it will go. 0 if it never goes sideways. */
int bearings_heading(const Art *art, const Piece *piece);

#endif
