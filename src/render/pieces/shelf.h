#ifndef HOP_RENDER_PIECES_SHELF_H
#define HOP_RENDER_PIECES_SHELF_H

#include "render/pieces/art.h"

/* An island that was built, with the pen at its top left corner. It is thin, and open or tapering
 * below, so that it is seen that the cat can jump up through it. Returns false, having drawn
 * nothing, for one of a material that is not built with. */
bool shelf_draw(const Pen *pen, const Art *art, const Piece *island, double width);

#endif
