/* Bakes the picture of a piece that can move or vanish, and so is no part of the terrain. */
#ifndef HOP_RENDER_PIECES_STILL_H
#define HOP_RENDER_PIECES_STILL_H

#include "render/pieces/art.h"

/* A picture of a piece that looks the same in every frame. */
typedef struct {
    const char *name;
    int64_t variant; /* all that it depends on, besides the piece's size and shape */
    double hang;     /* how far it may reach below the piece's outline, beyond a small margin */
    Drawing *draw;
} Still;

/* The pen must not have been turned or stretched. */
void still_draw(const Pen *pen, const Art *art, const Piece *piece, const Still *still);

#endif
