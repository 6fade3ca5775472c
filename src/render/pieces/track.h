/* What the pictures of a piece's motions share. The motions add up, so a move carries a path's
 * track, and both carry an orbit's. */
#ifndef HOP_RENDER_PIECES_TRACK_H
#define HOP_RENDER_PIECES_TRACK_H

#include "render/pieces/art.h"
#include "render/pieces/dashes.h"

/* The point of a piece that follows a track. */
Vec track_anchor(const Piece *piece);

/* A player is shown where ground goes, and a maker where anything does. */
static inline bool track_shows(const Art *art, const Piece *piece)
{
    return art->as_written || piece_is(piece, TRAITS_GROUND);
}

/* How far one of its motions has taken it. */
Vec track_offset(const Art *art, const Piece *piece, TypeId motion);

/* Whether it has a motion that carries that one. If not, the track stays still and can be baked. */
bool track_is_carried(const Piece *piece, TypeId motion);

/* With its origin where those have taken the anchor. */
Pen track_pen(const Pen *pen, const Art *art, const Piece *piece, TypeId motion);

/* They never shrink to nothing, however far out a maker zooms. */
Dashes track_dots(const Pen *pen);

/* About one dot in this many is an arrow. */
enum { DOTS_TO_AN_ARROW = 5 };

/* It covers a dot. `heading` is anticlockwise from the right. */
void track_draw_arrow(const Pen *pen, Vec at, double heading, const Dashes *dots);

#endif
