/* A trap is ground that an unseen trigger sends along a path, once. Unless it is a boulder or a
 * plank, it looks like still ground, but for a hairline crack and some falling grit. */
#ifndef HOP_RENDER_PIECES_TRAP_H
#define HOP_RENDER_PIECES_TRAP_H

#include "render/pieces/art.h"

bool trap_is(const Art *art, const Piece *piece);

/* For a still of one. */
int64_t trap_variant(const Art *art, const Piece *trap);

/* How far it goes, and for how many ticks. */
Vec trap_travel(const Piece *trap);
double trap_ticks(const Piece *trap);

/* Sideways, in fits that shake its grit loose, until it goes. */
double trap_tremble(const Art *art, const Piece *trap);

void trap_draw_crack(const Pen *pen, const Piece *trap);

/* Grit before it goes, and dust when it stops. */
Drawing trap_draw_debris;

/* On the ground where a solid one will land. The pen does not move with it. */
Drawing trap_draw_shadow;

#endif
