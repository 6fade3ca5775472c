#ifndef HOP_RENDER_SCENERY_AURORA_H
#define HOP_RENDER_SCENERY_AURORA_H

#include "render/scenery/distance.h"

/* Across the top of the picture. */
void aurora_draw(DrawList *list, double scale, const Distance *distance);

#endif
