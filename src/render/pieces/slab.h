/* An island that a signal switches: a slim platform in its colour. */
#ifndef HOP_RENDER_PIECES_SLAB_H
#define HOP_RENDER_PIECES_SLAB_H

#include "render/pieces/art.h"

void slab_draw(const Pen *pen, const Art *art, const Piece *island, const Presence *presence);

#endif
