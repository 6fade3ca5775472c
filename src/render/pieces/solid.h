/* Rocks and slopes. Those that stay as they are belong to the land, which draws them. */
#ifndef HOP_RENDER_PIECES_SOLID_H
#define HOP_RENDER_PIECES_SOLID_H

#include "render/pieces/art.h"

Drawing solid_draw;

/* What moves is bound in brass. */
void solid_draw_binding(const Pen *pen, const Piece *solid);

#endif
