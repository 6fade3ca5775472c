/* A translucent colour over boxes that may overlap. Each pixel is painted once, however many of
 * them it is in. */
#ifndef HOP_RENDER_GFX_WASH_H
#define HOP_RENDER_GFX_WASH_H

#include "render/gfx/draw_list.h"

/* Overlaps are darker up to this many coats, so that what is behind them still shows. */
enum { MOST_COATS = 3 };

/* The boxes have corners of that radius, unless they are too many to matter. */
void draw_wash(DrawList *list, const PixelBox *boxes, size_t count, int radius, Colour colour);

#endif
