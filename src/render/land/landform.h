/* Draws land: rocks and slopes that touch as one shape, and back walls likewise. */
#ifndef HOP_RENDER_LAND_LANDFORM_H
#define HOP_RENDER_LAND_LANDFORM_H

#include "render/land/land.h"

/* As much of it as the pen can see. */
void landform_draw(const Pen *pen, const Art *art, const Land *land);
void landform_draw_plants(const Pen *pen, const Art *art, const Land *land);

/* A solid or a wall as if it touched nothing, with nothing hanging under it. */
void landform_draw_alone(const Pen *pen, const Art *art, const Piece *piece, bool topped);

#endif
