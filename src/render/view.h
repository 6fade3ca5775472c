/* Which part of the world a picture shows. */
#ifndef HOP_RENDER_VIEW_H
#define HOP_RENDER_VIEW_H

#include "render/gfx/pen.h"

typedef struct {
    Vec centre;
    double scale; /* pixels to a unit */
    bool scenic;  /* a player's view, with scenery and weather, and not a maker's plan */
} View;

/* Draws in world units. Its origin is on a whole pixel, so baked art is never resampled. */
static inline Pen view_pen(View view, DrawList *list)
{
    const Vec origin = {round(list->width / 2.0 - view.centre.x * view.scale),
                        round(list->height / 2.0 + view.centre.y * view.scale)};
    return (Pen){list, origin, {view.scale, 0}, {0, -view.scale}, 1};
}

#endif
