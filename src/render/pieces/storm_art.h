/* What a storm's cloud and its omens share. */
#ifndef HOP_RENDER_PIECES_STORM_ART_H
#define HOP_RENDER_PIECES_STORM_ART_H

#include "render/pieces/art.h"

#define STORM_BOLT RGB(0xfff3a0U)
#define STORM_BOLT_EDGE RGB(0xffc94aU)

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

Vec storm_drawn_heading(const Piece *storm);

/* Its front, between two ticks. */
double storm_drawn_front(const Art *art, const Piece *storm);

/* All of the stage's. */
const Group *storms_of(const Stage *stage);

/* One unit long, from the pen's origin along its x. */
void storm_draw_bolt(const Pen *pen);

#endif
