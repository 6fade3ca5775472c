/* What the pictures of ground need, to be made of ice. */
#ifndef HOP_RENDER_PIECES_ICE_H
#define HOP_RENDER_PIECES_ICE_H

#include "render/pieces/art.h"

/* The same in every theme, and far bluer than any snow. */
#define ICE_EDGE RGB(0x1d5a96U)
#define ICE_DEEP RGB(0x3a9ad8U)
#define ICE RGB(0x6fd2f2U)
#define ICE_PALE RGB(0xc4f6ffU)

/* Along y = 0, from x = 0 to `width`. */
void ice_draw_glaze(const Pen *pen, const Piece *ground, double width, double thickness);

#endif
