/* Bakes the picture of a piece that can move or vanish, and so is no part of the terrain. */
#ifndef HOP_RENDER_PIECES_STILL_H
#define HOP_RENDER_PIECES_STILL_H

#include "render/pieces/art.h"

/* With fewer pixels to a unit there is no detail to save, and there are too many to keep. */
#define LEAST_BAKED_SCALE 10

/* A picture of a piece that looks the same in every frame. */
typedef struct {
    const char *name;
    int64_t variant; /* all that it depends on, besides the piece's size and shape */
    double hang;     /* how far it may reach below the piece's outline, beyond a small margin */
    Drawing *draw;
} Still;

/* A variant for a picture that depends on where the piece is written, and on what is round it. */
int64_t still_place(const Art *art, const Piece *piece);

/* The pen must not have been turned or stretched. */
void still_draw(const Pen *pen, const Art *art, const Piece *piece, const Still *still);

#endif
