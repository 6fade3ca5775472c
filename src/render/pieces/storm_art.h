/* What a storm's cloud, face and omens share. */
#ifndef HOP_RENDER_PIECES_STORM_ART_H
#define HOP_RENDER_PIECES_STORM_ART_H

#include "render/pieces/art.h"

#define STORM_BOLT RGB(0xfff3a0U)
#define STORM_BOLT_EDGE RGB(0xffc94aU)
#define STORM_RIM RGB(0xc4b4ffU)
#define STORM_LIGHT RGB(0x7468b8U)
#define STORM_SHADE RGB(0x504790U)
#define STORM_HEART RGB(0x211d40U)
#define STORM_EYE_WHITE RGB(0xfff6c9U)

enum { STORM_WAYS = 4 };

typedef struct {
    Vec centre;
    double radius;
} Billow;

static inline Vec storm_way_heading(int way)
{
    static const Vec headings[STORM_WAYS] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    return headings[way];
}

/* With x along a heading, from `front` on that axis, and y the world's other axis. */
static inline Pen storm_pen(const Pen *world, Vec heading, double front)
{
    Pen pen = pen_moved(world, front * fabs(heading.x), front * fabs(heading.y));
    const bool level = heading.x != 0;
    const Vec along = level ? world->x_axis : world->y_axis;
    pen.x_axis = (Vec){along.x * (heading.x + heading.y), along.y * (heading.x + heading.y)};
    pen.y_axis = level ? world->y_axis : world->x_axis;
    return pen;
}

int storm_way(const Piece *storm);
Vec storm_drawn_heading(const Piece *storm);

/* Its front, between two ticks. */
double storm_drawn_front(const Art *art, const Piece *storm);

/* All of the stage's. */
const Group *storms_of(const Stage *stage);

/* One unit long, from the pen's origin along its x. */
void storm_draw_bolt(const Pen *pen);

/* In whole pixels, so that neighbours neither overlap nor leave a seam. */
void storm_draw_band(const Pen *pen, Area area, Colour colour);

#endif
