/* What any piece shows of the signals that it uses. Each is drawn with the piece's own pen.
 *
 * What is there `if` a signal is on is bright, with solid symbols. What is there `unless` it is on
 * is dark, and its outline has hollow ones. */
#ifndef HOP_RENDER_PIECES_SWITCHED_H
#define HOP_RENDER_PIECES_SWITCHED_H

#include "render/pieces/shape.h"
#include "render/pieces/switchboard.h"

#define SLAB_DEPTH 0.46

static inline bool switched_uses_signals(const Piece *piece)
{
    return piece_is(piece, TRAIT_SWITCHED) || piece->signals[SIGNAL_WHEN] != NO_SIGNAL;
}

/* For a still of a switched piece. */
int64_t switched_variant(const Art *art, const Piece *piece);

/* Of its own picture. What can be stood on is whole at once, and plainly gone at once. */
double switched_opacity(const Art *art, const Piece *piece, const Presence *presence);

void switched_draw_outline(const Pen *pen, const Art *art, const Piece *piece,
                           const Presence *presence);

/* A line that swells round one that is about to come or go. */
void switched_draw_warning(const Pen *pen, const Art *art, const Piece *piece,
                           const Presence *presence);

/* The light on ground that has just come, or is about to go. */
void switched_draw_flush(const Pen *pen, const Piece *piece, const Presence *presence);

/* The signal's colour, for one that is there and has no picture of its own for that. */
void switched_draw_trim(const Pen *pen, const Art *art, const Piece *piece,
                        const Presence *presence);

/* With any countdown. `marked` is whether its picture has the symbol already. */
void switched_draw_badges(const Pen *pen, const Art *art, const Piece *piece, bool marked);

/* The places in sight for a piece's symbol: in a row along a slab, and far apart on all else. */
enum { MOST_SPOTS = 96 };

typedef struct {
    Vec items[MOST_SPOTS];
    size_t count;
    double radius;
} Spots;

void switched_find_spots(Spots *spots, const Pen *pen, const Piece *piece);

#endif
