/* A trap is ground that an unseen trigger sends along a path, once. It looks like still ground, but
 * for a hairline crack and some falling grit. */
#ifndef HOP_RENDER_PIECES_TRAP_H
#define HOP_RENDER_PIECES_TRAP_H

#include "render/pieces/art.h"

bool trap_is(const Art *art, const Piece *piece);

/* For a still of one. */
int64_t trap_variant(const Art *art, const Piece *trap);

void trap_draw_crack(const Pen *pen, const Piece *trap);
Drawing trap_draw_grit;

#endif
