/* Petals, leaves, fireflies or snow. Each speck's place follows from the time, so none is stored.
 */
#ifndef HOP_RENDER_WEATHER_H
#define HOP_RENDER_WEATHER_H

#include "render/pen.h"
#include "render/theme.h"

void weather_draw(const Pen *pen, const Theme *theme, double time);

#endif
