/* The pictures that the backdrop repeats. Each is drawn once, with y down, in a box of units. */
#ifndef HOP_RENDER_SCENERY_SCENERY_H
#define HOP_RENDER_SCENERY_SCENERY_H

#include "render/gfx/pen.h"
#include "render/scenery/theme.h"

#define CLOUD_BOX ((Vec){3.6, 1.7})
#define FAR_BOX ((Vec){3, 3})
#define SEA_BOX ((Vec){18, 1.5})

void scenery_draw_cloud(const Pen *pen, const Theme *theme, Random random);

/* A far island, balloon, lantern or peak. None has a crisp, flat top to be taken for ground. */
void scenery_draw_far(const Pen *pen, const Theme *theme, Random random);

/* The crests of one row of the sea of clouds. Its two ends match. */
void scenery_draw_sea(const Pen *pen, Colour colour, Random random);

#endif
