/* Petals, leaves, fireflies or snow. Each speck's place follows from the time, so none is stored.
 */
#ifndef HOP_RENDER_SCENERY_WEATHER_H
#define HOP_RENDER_SCENERY_WEATHER_H

#include "render/gfx/pen.h"
#include "render/scenery/theme.h"

void weather_draw(const Pen *pen, const Theme *theme, double time);

#endif
