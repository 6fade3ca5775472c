#include "render/gfx/pen.h"

#include "base/memory.h"

enum { CURVE_STEPS = 12 };

Pen pen_on(DrawList *list)
{
    return (Pen){list, {0, 0}, {1, 0}, {0, 1}, 1};
}

static Vec along_axes(const Pen *pen, double x, double y)
{
    return (Vec){pen->x_axis.x * x + pen->y_axis.x * y, pen->x_axis.y * x + pen->y_axis.y * y};
}

Vec pen_to_pixels(const Pen *pen, Vec point)
{
    return vec_add(pen->origin, along_axes(pen, point.x, point.y));
}

static Pen with_axes(const Pen *pen, Vec x_axis, Vec y_axis)
{
    Pen changed = *pen;
    changed.x_axis = along_axes(pen, x_axis.x, x_axis.y);
    changed.y_axis = along_axes(pen, y_axis.x, y_axis.y);
    return changed;
}

Pen pen_moved(const Pen *pen, double x, double y)
{
    Pen moved = *pen;
    moved.origin = pen_to_pixels(pen, (Vec){x, y});
    return moved;
}

Pen pen_scaled(const Pen *pen, double x, double y)
{
    return with_axes(pen, (Vec){x, 0}, (Vec){0, y});
}

Pen pen_turned(const Pen *pen, double radians)
{
    return with_axes(pen, (Vec){cos(radians), sin(radians)}, (Vec){-sin(radians), cos(radians)});
}

Pen pen_sheared(const Pen *pen, double grade)
{
    return with_axes(pen, (Vec){1, grade}, (Vec){0, 1});
}

Pen pen_faded(const Pen *pen, double opacity)
{
    Pen faded = *pen;
    faded.opacity *= unit_clamp(opacity);
    return faded;
}

static double determinant(const Pen *pen)
{
    return pen->x_axis.x * pen->y_axis.y - pen->x_axis.y * pen->y_axis.x;
}

double pen_pixels_per_unit(const Pen *pen)
{
    return sqrt(fabs(determinant(pen)));
}

Area pen_visible(const Pen *pen)
{
    Area area = {INFINITY, -INFINITY, INFINITY, -INFINITY};
    for (int corner = 0; corner < 4; corner++) {
        const double x = (corner & 1 ? pen->list->width : 0) - pen->origin.x;
        const double y = (corner & 2 ? pen->list->height : 0) - pen->origin.y;
        const Vec own = {(x * pen->y_axis.y - y * pen->y_axis.x) / determinant(pen),
                         (y * pen->x_axis.x - x * pen->x_axis.y) / determinant(pen)};
        area = (Area){fmin(area.left, own.x), fmax(area.right, own.x), fmin(area.bottom, own.y),
                      fmax(area.top, own.y)};
    }
    return area;
}

void path_to(const Pen *pen, double x, double y)
{
    LIST_PUSH(&pen->list->points, pen_to_pixels(pen, (Vec){x, y}));
}

static Vec on_curve(Vec from, Vec bend, Vec to, double along)
{
    return vec_mix(vec_mix(from, bend, along), vec_mix(bend, to, along), along);
}

void path_curve(const Pen *pen, Vec bend, Vec to)
{
    const Vec from = pen->list->points.items[pen->list->points.count - 1];
    for (int step = 1; step <= CURVE_STEPS; step++)
        LIST_PUSH(&pen->list->points, on_curve(from, pen_to_pixels(pen, bend),
                                               pen_to_pixels(pen, to), (double)step / CURVE_STEPS));
}

void path_arc(const Pen *pen, Vec centre, Vec radii, double from, double to)
{
    /* Enough sides that none strays a tenth of a pixel from the true curve. */
    const double pixels = fmax(radii.x, radii.y) * pen_pixels_per_unit(pen);
    const int sides = 1 + (int)(fabs(to - from) * clamp(1.2 * sqrt(pixels), 1.5, 40));
    const Vec step = {cos((to - from) / sides), sin((to - from) / sides)};
    Vec spoke = {cos(from), sin(from)};
    for (int side = 0; side <= sides; side++) {
        path_to(pen, centre.x + radii.x * spoke.x, centre.y + radii.y * spoke.y);
        spoke = (Vec){spoke.x * step.x - spoke.y * step.y, spoke.x * step.y + spoke.y * step.x};
    }
}

static Colour as_faded(const Pen *pen, Colour colour)
{
    return pen->opacity < 1 ? colour_faded(colour, pen->opacity) : colour;
}

void path_shade(const Pen *pen, Colour highest, Colour lowest)
{
    draw_list_add_polygon(pen->list, as_faded(pen, highest), as_faded(pen, lowest));
}

void path_fill(const Pen *pen, Colour colour)
{
    path_shade(pen, colour, colour);
}

void draw_polygon(const Pen *pen, const Vec *points, size_t count, Colour colour)
{
    for (size_t i = 0; i < count; i++)
        path_to(pen, points[i].x, points[i].y);
    path_fill(pen, colour);
}

void draw_ellipse(const Pen *pen, double x, double y, double x_radius, double y_radius,
                  Colour colour)
{
    const Vec centre = pen_to_pixels(pen, (Vec){x, y});
    const double reach = (fabs(pen->x_axis.x) + fabs(pen->x_axis.y)) * x_radius +
                         (fabs(pen->y_axis.x) + fabs(pen->y_axis.y)) * y_radius;
    if (x_radius <= 0 || y_radius <= 0 || centre.x < -reach || centre.y < -reach ||
        centre.x > pen->list->width + reach || centre.y > pen->list->height + reach)
        return;
    path_arc(pen, (Vec){x, y}, (Vec){x_radius, y_radius}, 0, TURN);
    path_fill(pen, colour);
}

void draw_circle(const Pen *pen, double x, double y, double radius, Colour colour)
{
    /* It is still a circle in pixels unless the pen stretches or shears. */
    const Vec a = pen->x_axis;
    const Vec b = pen->y_axis;
    const double squared = a.x * a.x + a.y * a.y;
    const double distortion = fabs(squared - b.x * b.x - b.y * b.y) + fabs(a.x * b.x + a.y * b.y);
    const double pixels = radius * sqrt(squared);
    if (distortion > squared * 1e-6 || pixels < 2)
        draw_ellipse(pen, x, y, radius, radius, colour);
    else
        draw_list_add_round(pen->list, DRAW_DISC, pen_to_pixels(pen, (Vec){x, y}), pixels,
                            as_faded(pen, colour));
}

void draw_glow(const Pen *pen, double x, double y, double radius, Colour colour)
{
    draw_list_add_round(pen->list, DRAW_GLOW, pen_to_pixels(pen, (Vec){x, y}),
                        radius * pen_pixels_per_unit(pen), as_faded(pen, colour));
}

static double heading(Vec from, Vec to)
{
    return atan2(to.y - from.y, to.x - from.x);
}

void draw_blob(const Pen *pen, const Vec *points, size_t count, double radius, Colour colour)
{
    double area = 0;
    for (size_t i = 1; i + 1 < count; i++)
        area += (points[i].x - points[0].x) * (points[i + 1].y - points[0].y) -
                (points[i].y - points[0].y) * (points[i + 1].x - points[0].x);
    const double winding = area < 0 ? -1 : 1;
    for (size_t i = 0; i < count; i++) {
        const double in = heading(points[(i + count - 1) % count], points[i]);
        const double out = heading(points[i], points[(i + 1) % count]);
        const double bend = count == 2 ? TURN / 2 : remainder(out - in, TURN);
        const double outward = in - winding * TURN / 4;
        path_arc(pen, points[i], (Vec){radius, radius}, outward, outward + bend);
    }
    path_fill(pen, colour);
}

void draw_line(const Pen *pen, Vec from, Vec to, double width, Colour colour)
{
    draw_stroke(pen, POINTS(from, to), width, colour);
}

void draw_box(const Pen *pen, double x0, double y0, double x1, double y1, double radius,
              Colour colour)
{
    const bool rounded = radius > 0 && radius * pen_pixels_per_unit(pen) > 0.25;
    radius = rounded ? fmin(radius, fmin(fabs(x1 - x0), fabs(y1 - y0)) / 2) : 0;
    const Area inner =
        area_grown((Area){fmin(x0, x1), fmax(x0, x1), fmin(y0, y1), fmax(y0, y1)}, -radius);
    const Vec corners[4] = {{inner.right, inner.top},
                            {inner.left, inner.top},
                            {inner.left, inner.bottom},
                            {inner.right, inner.bottom}};
    for (int i = 0; i < 4; i++) {
        if (rounded)
            path_arc(pen, corners[i], (Vec){radius, radius}, i * TURN / 4, (i + 1) * TURN / 4);
        else
            path_to(pen, corners[i].x, corners[i].y);
    }
    path_fill(pen, colour);
}

void draw_frame(const Pen *pen, Area area, double width, Colour colour)
{
    const Area outer = area_grown(area, width / 2);
    const Area inner = area_grown(area, -width / 2);
    draw_box(pen, outer.left, outer.top, outer.right, inner.top, 0, colour);
    draw_box(pen, outer.left, outer.bottom, outer.right, inner.bottom, 0, colour);
    draw_box(pen, outer.left, inner.bottom, inner.left, inner.top, 0, colour);
    draw_box(pen, inner.right, inner.bottom, outer.right, inner.top, 0, colour);
}

void draw_stroke(const Pen *pen, const Vec *points, size_t count, double width, Colour colour)
{
    if (count < 2)
        return;
    /* Down one side, round the end, and back up the other. */
    const double radius = width / 2;
    for (int side = 0; side < 2; side++) {
        for (size_t step = 1; step < count; step++) {
            const size_t i = side ? count - 1 - step : step;
            const Vec from = points[i ? i - 1 : 0];
            const Vec to = points[i + 1 < count ? i + 1 : i];
            const double length =
                sqrt((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y));
            const double out = (side ? radius : -radius) / fmax(length, 1e-12);
            if (step + 1 < count) {
                path_to(pen, points[i].x - out * (to.y - from.y),
                        points[i].y + out * (to.x - from.x));
                continue;
            }
            const double outward = heading(from, to) + (side ? TURN : -TURN) / 4;
            path_arc(pen, points[i], (Vec){radius, radius}, outward, outward + TURN / 2);
        }
    }
    path_fill(pen, colour);
}

void draw_curve(const Pen *pen, Vec from, Vec bend, Vec to, double width, Colour colour)
{
    /* Enough steps that none strays a tenth of a pixel from the true curve. */
    const double bow = (fabs(from.x + to.x - 2 * bend.x) + fabs(from.y + to.y - 2 * bend.y)) *
                       pen_pixels_per_unit(pen);
    const int steps = (int)clamp(sqrt(2.5 * bow) + 1, 2, CURVE_STEPS);
    Vec points[CURVE_STEPS + 1];
    for (int step = 0; step <= steps; step++)
        points[step] = on_curve(from, bend, to, (double)step / steps);
    draw_stroke(pen, points, (size_t)steps + 1, width, colour);
}

void draw_star(const Pen *pen, Vec centre, double radius, double inner, int points, Colour colour)
{
    for (int i = 0; i < 2 * points; i++) {
        const double reach = i % 2 ? radius * inner : radius;
        const double angle = TURN * i / (2 * points);
        path_to(pen, centre.x + reach * sin(angle), centre.y + reach * cos(angle));
    }
    path_fill(pen, colour);
}
