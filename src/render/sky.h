/* The fixed sky: its gradient, and its sun, moon, stars or aurora. Drawn once for each size. */
#ifndef HOP_RENDER_SKY_H
#define HOP_RENDER_SKY_H

#include "render/pen.h"
#include "render/theme.h"

void sky_draw_gradient(Canvas *canvas, const Theme *theme);
void sky_draw_lights(Canvas *canvas, Raster *raster, const Theme *theme);

#endif
