/* The fixed sky: its gradient, and its sun, moon, stars or aurora. Drawn once for each size. */
#ifndef HOP_RENDER_SCENERY_SKY_H
#define HOP_RENDER_SCENERY_SKY_H

#include "render/gfx/pen.h"
#include "render/scenery/theme.h"

void sky_draw_gradient(Canvas *canvas, const Theme *theme);
void sky_draw_lights(Canvas *canvas, Raster *raster, const Theme *theme);

#endif
