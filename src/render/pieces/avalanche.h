/* What an avalanche has in place of a storm's face: all that it has swept up, and the powder that
 * goes ahead of it. */
#ifndef HOP_RENDER_PIECES_AVALANCHE_H
#define HOP_RENDER_PIECES_AVALANCHE_H

#include "render/pieces/art.h"

/* Over its cloud. */
void avalanche_draw_load(const Pen *pen, const Art *art, const Piece *storm);

#endif
