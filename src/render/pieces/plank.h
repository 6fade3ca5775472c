/* A narrow island that is a trap: a bridge's plank, which tumbles as it falls. */
#ifndef HOP_RENDER_PIECES_PLANK_H
#define HOP_RENDER_PIECES_PLANK_H

#include "render/pieces/art.h"

/* Returns false, and draws nothing, if it is too large to be one. */
bool plank_draw(const Pen *pen, const Art *art, const Piece *trap);

#endif
