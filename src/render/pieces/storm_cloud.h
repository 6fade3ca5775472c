/* A storm's banks of cloud, from its front back to the side of the view. */
#ifndef HOP_RENDER_PIECES_STORM_CLOUD_H
#define HOP_RENDER_PIECES_STORM_CLOUD_H

#include "render/pieces/storm_art.h"

void storm_draw_cloud(const Pen *pen, const Art *art, const Piece *storm);

#endif
