/* Convex outlines. */
#ifndef HOP_RENDER_PIECES_SHAPE_H
#define HOP_RENDER_PIECES_SHAPE_H

#include "level/piece.h"
#include "render/gfx/pen.h"

enum { MOST_CORNERS = 16 };

/* Anticlockwise. */
typedef struct {
    Vec corners[MOST_CORNERS];
    size_t count;
} Shape;

Shape shape_of_solid(const Piece *solid);
Shape shape_of_area(Area area);

/* The part of one that is inside another. */
Shape shape_clipped(Shape shape, const Shape *bounds);

/* With every side moved in by that much. */
Shape shape_inset(const Shape *shape, double by);

/* What the pen can see of it, and a little more. */
Shape shape_in_sight(const Pen *pen, Shape shape);

void shape_fill(const Pen *pen, Shape shape, Colour colour);
void shape_fill_within(const Pen *pen, Shape shape, const Shape *bounds, Colour colour);

#endif
