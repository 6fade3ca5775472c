#include "render/pieces/shape.h"

#include <string.h>

Shape shape_of_solid(const Piece *solid)
{
    const Area box = area_from(solid->box);
    Shape shape; /* clearing the corners that it does not use would be most of the work */
    shape.corners[0] = (Vec){box.left, box.bottom};
    shape.corners[1] = (Vec){box.right, box.bottom};
    shape.count = 2;
    const double right = units(piece_top_at(solid, solid->box.right));
    const double left = units(piece_top_at(solid, solid->box.left));
    if (right > box.bottom)
        shape.corners[shape.count++] = (Vec){box.right, right};
    if (left > box.bottom)
        shape.corners[shape.count++] = (Vec){box.left, left};
    return shape;
}

/* Keeps the part that is to the left of a line. Most lines miss the shape, and cost no copying. */
static void cut(Shape *shape, Vec from, Vec to)
{
    const size_t count = shape->count;
    double depths[MOST_CORNERS];
    bool whole = true;
    for (size_t i = 0; i < count; i++) {
        const Vec at = shape->corners[i];
        depths[i] = (to.x - from.x) * (at.y - from.y) - (to.y - from.y) * (at.x - from.x);
        whole = whole && depths[i] >= 0;
    }
    if (whole)
        return;
    Vec corners[MOST_CORNERS];
    memcpy(corners, shape->corners, count * sizeof *corners);
    shape->count = 0;
    for (size_t i = 0; i < count && shape->count + 2 <= MOST_CORNERS; i++) {
        const size_t next = i + 1 < count ? i + 1 : 0;
        if (depths[i] >= 0)
            shape->corners[shape->count++] = corners[i];
        if ((depths[i] >= 0) != (depths[next] >= 0))
            shape->corners[shape->count++] =
                vec_mix(corners[i], corners[next], depths[i] / (depths[i] - depths[next]));
    }
}

static void clip(Shape *shape, const Shape *bounds)
{
    for (size_t edge = 0; edge < bounds->count; edge++)
        cut(shape, bounds->corners[edge], bounds->corners[edge + 1 < bounds->count ? edge + 1 : 0]);
}

Shape shape_clipped(Shape shape, const Shape *bounds)
{
    clip(&shape, bounds);
    return shape;
}

Shape shape_of_area(Area area)
{
    return (Shape){{{area.left, area.bottom},
                    {area.right, area.bottom},
                    {area.right, area.top},
                    {area.left, area.top}},
                   4};
}

Shape shape_inset(const Shape *shape, double by)
{
    Shape inner = *shape;
    for (size_t i = 0; i < shape->count; i++) {
        const Vec from = shape->corners[i];
        const Vec to = shape->corners[(i + 1) % shape->count];
        const double share = by / fmax(hypot(to.x - from.x, to.y - from.y), 1e-9);
        const Vec in = {(from.y - to.y) * share, (to.x - from.x) * share};
        cut(&inner, vec_add(from, in), vec_add(to, in));
    }
    return inner;
}

void shape_fill_within(const Pen *pen, Shape shape, const Shape *bounds, Colour colour)
{
    clip(&shape, bounds);
    draw_polygon(pen, shape.corners, bounds->count < 3 ? 0 : shape.count, colour);
}

Shape shape_in_sight(const Pen *pen, Shape shape)
{
    const Shape seen = shape_of_area(area_grown(pen_visible(pen), 1));
    return shape_clipped(shape, &seen);
}

void shape_fill(const Pen *pen, Shape shape, Colour colour)
{
    shape = shape_in_sight(pen, shape);
    draw_polygon(pen, shape.corners, shape.count, colour);
}
