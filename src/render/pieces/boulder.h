/* A small rock that is a trap: one heavy stone, which trembles until it goes. */
#ifndef HOP_RENDER_PIECES_BOULDER_H
#define HOP_RENDER_PIECES_BOULDER_H

#include "render/pieces/art.h"

/* Returns false, and draws nothing, if it is too large to be one. */
bool boulder_draw(const Pen *pen, const Art *art, const Piece *trap);

#endif
