/* One depth of the backdrop. What is still in it is baked in tiles as they near the view, so it
 * never repeats and costs only its outline. */
#ifndef HOP_RENDER_SCENERY_PLANE_H
#define HOP_RENDER_SCENERY_PLANE_H

#include "render/scenery/distance.h"

typedef struct {
    bool made;
    int64_t column, row;
    Sprite *sprite;
} PlaneTile;

/* Made for one size of picture, scale and vista. Starts as {0}. */
typedef struct {
    PlaneTile *tiles;
    int columns, rows;
} Plane;

/* The pen's origin is on a whole pixel. Tiles that lie below the picture's row `hidden_from` are
 * left out. */
void plane_draw(Plane *plane, const Pen *pen, Vista *vista, const Distance *distance,
                int hidden_from);

/* Bakes one tile that is in or near the view, without showing it. False if none needed that. */
bool plane_bake_ahead(Plane *plane, const Pen *pen, Vista *vista, const Distance *distance);

void plane_free(Plane *plane);

#endif
