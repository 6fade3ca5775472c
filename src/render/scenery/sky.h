/* The fixed sky. It is drawn once for each size, and fills the picture. */
#ifndef HOP_RENDER_SCENERY_SKY_H
#define HOP_RENDER_SCENERY_SKY_H

#include "render/scenery/distance.h"

void sky_draw(DrawList *list, const Theme *theme);

/* The sun, moon, stars or aurora, where this stage has them, and an overcast. */
void sky_draw_lights(DrawList *list, double scale, const Distance *distance);

#endif
