/* Solid ground that a signal switches: bars in its colour, which slide open and shut. */
#ifndef HOP_RENDER_PIECES_GATE_H
#define HOP_RENDER_PIECES_GATE_H

#include "render/pieces/art.h"

void gate_draw(const Pen *pen, const Art *art, const Piece *solid, const Presence *presence);

#endif
