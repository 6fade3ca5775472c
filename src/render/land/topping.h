/* What lies along the top of ground: turf, a glaze of ice, or a worn, light edge. */
#ifndef HOP_RENDER_LAND_TOPPING_H
#define HOP_RENDER_LAND_TOPPING_H

#include "render/pieces/art.h"

/* Whether grass grows on a piece that is taken by itself. */
bool topping_is_turf(const Art *art, const Piece *ground);

/* Each is along y = 0, from x = 0 to `width`. A belt has none. */
void topping_draw(const Pen *pen, const Art *art, const Piece *ground, bool turf, double width,
                  double thickness);

/* For a piece that is taken by itself. */
void art_topping(const Pen *pen, const Art *art, const Piece *ground, double width,
                 double thickness);

#endif
