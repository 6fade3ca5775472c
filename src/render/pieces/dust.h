/* The dust at the foot of something heavy that has just moved. */
#ifndef HOP_RENDER_PIECES_DUST_H
#define HOP_RENDER_PIECES_DUST_H

#include "render/pieces/art.h"

/* `age` is in ticks. There is none before 0, or once it has settled. */
void dust_draw(const Pen *pen, const Piece *solid, double age, double size);

#endif
