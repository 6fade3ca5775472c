/* The pictures that the backdrop is made of. */
#ifndef HOP_RENDER_SCENERY_SCENERY_H
#define HOP_RENDER_SCENERY_SCENERY_H

#include "level/theme.h"
#include "render/gfx/pen.h"

#define CLOUD_BOX ((Vec){3.6, 1.7})
#define FAR_BOX ((Vec){3, 3})
#define SEA_BOX ((Vec){18, 1.5})

/* A picture that is repeated. Each variant is drawn once, with y down, in its box of units. */
typedef void Motif(const Pen *pen, const Theme *theme, int variant);

Motif scenery_draw_cloud;

/* A far island, balloon, lantern or peak. None has a crisp, flat top to be taken for ground. */
Motif scenery_draw_far;

/* The crests of one row of the sea of clouds. Its two ends match. */
Motif scenery_draw_sea;

/* Each fills the whole picture. */
void sky_draw(DrawList *list, const Theme *theme);
void sky_draw_lights(DrawList *list, const Theme *theme);
void aurora_draw(DrawList *list, double scale, const Theme *theme);

void weather_draw(const Pen *pen, const Theme *theme, double time);

#endif
