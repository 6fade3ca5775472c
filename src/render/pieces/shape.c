#include "render/pieces/shape.h"

Shape shape_of_solid(const Piece *solid)
{
    const Area box = area_from(solid->box);
    Shape shape = {{{box.left, box.bottom}, {box.right, box.bottom}}, 2};
    const double right = units(piece_top_at(solid, solid->box.right));
    const double left = units(piece_top_at(solid, solid->box.left));
    if (right > box.bottom)
        shape.corners[shape.count++] = (Vec){box.right, right};
    if (left > box.bottom)
        shape.corners[shape.count++] = (Vec){box.left, left};
    return shape;
}

/* The part that is to the left of a line. */
static Shape cut(const Shape *shape, Vec from, Vec to)
{
    Shape kept = {.count = 0};
    for (size_t i = 0; i < shape->count && kept.count + 2 <= MOST_CORNERS; i++) {
        const Vec a = shape->corners[i];
        const Vec b = shape->corners[(i + 1) % shape->count];
        const double a_in = (to.x - from.x) * (a.y - from.y) - (to.y - from.y) * (a.x - from.x);
        const double b_in = (to.x - from.x) * (b.y - from.y) - (to.y - from.y) * (b.x - from.x);
        if (a_in >= 0)
            kept.corners[kept.count++] = a;
        if ((a_in >= 0) != (b_in >= 0))
            kept.corners[kept.count++] = vec_mix(a, b, a_in / (a_in - b_in));
    }
    return kept;
}

Shape shape_clipped(Shape shape, const Shape *bounds)
{
    for (size_t edge = 0; edge < bounds->count; edge++)
        shape = cut(&shape, bounds->corners[edge], bounds->corners[(edge + 1) % bounds->count]);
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
        inner = cut(&inner, vec_add(from, in), vec_add(to, in));
    }
    return inner;
}

void shape_fill_within(const Pen *pen, Shape shape, const Shape *bounds, Colour colour)
{
    shape = shape_clipped(shape, bounds);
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
