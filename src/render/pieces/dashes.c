#include "render/pieces/dashes.h"

#define RIM 0.024
#define INKED 0.27 /* of the spacing, to either side of a dash's middle */

void draw_arc(const Pen *pen, Vec centre, double radius, double width, double from, double to,
              Colour colour)
{
    const double outer = radius + width / 2;
    const double inner = radius - width / 2;
    path_arc(pen, centre, (Vec){outer, outer}, from, to);
    path_arc(pen, centre, (Vec){inner, inner}, to, from);
    path_fill(pen, colour);
}

void draw_round_frame(const Pen *pen, Area area, double radius, double width, Colour colour)
{
    radius = fmin(radius, fmin(area.right - area.left, area.top - area.bottom) / 2);
    const Shape core = shape_of_area(area_grown(area, -radius));
    const Area outer = area_grown(area, width / 2);
    const Area inner = area_grown(area, -width / 2);
    const Vec low = core.corners[0];
    const Vec high = core.corners[2];
    const Area sides[4] = {{low.x, high.x, outer.bottom, inner.bottom},
                           {inner.right, outer.right, low.y, high.y},
                           {low.x, high.x, inner.top, outer.top},
                           {outer.left, inner.left, low.y, high.y}};
    for (int i = 0; i < 4; i++) {
        shape_fill(pen, shape_of_area(sides[i]), colour);
        draw_arc(pen, core.corners[i], radius, width, TURN * (i + 2) / 4, TURN * (i + 3) / 4,
                 colour);
    }
}

/* From far enough away the gaps close. */
static bool are_specks(const Pen *pen, const Dashes *dashes)
{
    return pen_pixels_per_unit(pen) * dashes->spacing < 2;
}

/* Where a line is in sight, as distances along it. */
typedef struct {
    double length, first, last;
} Stretch;

static Stretch stretch_in_sight(const Pen *pen, Vec from, Vec to)
{
    const Area seen = area_grown(pen_visible(pen), 0.5);
    const double axes[2][4] = {{from.x, to.x - from.x, seen.left, seen.right},
                               {from.y, to.y - from.y, seen.bottom, seen.top}};
    double first = 0;
    double last = 1;
    for (int i = 0; i < 2; i++) {
        const double step = fabs(axes[i][1]) < 1e-9 ? 1e-9 : axes[i][1];
        const double low = (axes[i][2] - axes[i][0]) / step;
        const double high = (axes[i][3] - axes[i][0]) / step;
        first = fmax(first, fmin(low, high));
        last = fmin(last, fmax(low, high));
    }
    const double length = hypot(to.x - from.x, to.y - from.y);
    return first <= last ? (Stretch){length, first * length, last * length}
                         : (Stretch){length, 0, 0};
}

/* There is half a dash at each end if `cornered`, and otherwise half a gap. */
static void dash_side(const Pen *pen, Vec from, Vec to, bool cornered, const Dashes *dashes)
{
    const Stretch seen = stretch_in_sight(pen, from, to);
    if (seen.last <= seen.first || (!cornered && seen.length < dashes->spacing / 2))
        return;
    if (are_specks(pen, dashes)) {
        draw_line(pen, from, to, 1 / pen_pixels_per_unit(pen), dashes->colour);
        return;
    }
    const double count = fmax(round(seen.length / dashes->spacing), 1);
    const int64_t last = (int64_t)(seen.last / seen.length * count + 0.5);
    for (int64_t i = (int64_t)(seen.first / seen.length * count); i <= last; i++) {
        const double middle = (double)i + (cornered ? 0 : 0.5);
        if (middle > count)
            break;
        const Vec a = vec_mix(from, to, unit_clamp((middle - INKED) / count));
        const Vec b = vec_mix(from, to, unit_clamp((middle + INKED) / count));
        draw_line(pen, a, b, dashes->width + 2 * RIM, dashes->rim);
        draw_line(pen, a, b, dashes->width, dashes->colour);
    }
}

static void dash_arc(const Pen *pen, Vec centre, double radius, double middle, double half,
                     const Dashes *dashes)
{
    Vec points[5];
    for (int i = 0; i < 5; i++) {
        const double angle = middle + half * (i - 2) / 2;
        points[i] = (Vec){centre.x + radius * cos(angle), centre.y + radius * sin(angle)};
    }
    draw_stroke(pen, points, 5, dashes->width + 2 * RIM, dashes->rim);
    draw_stroke(pen, points, 5, dashes->width, dashes->colour);
}

void dashes_round_shape(const Pen *pen, const Shape *shape, const Dashes *dashes)
{
    for (size_t i = 0; i < shape->count; i++)
        dash_side(pen, shape->corners[i], shape->corners[(i + 1) % shape->count], true, dashes);
}

void dashes_round_area(const Pen *pen, Area area, double radius, const Dashes *dashes)
{
    radius = fmin(radius, fmin(area.right - area.left, area.top - area.bottom) / 2);
    const Shape core = shape_of_area(area_grown(area, -radius));
    const Vec outward[4] = {{0, -radius}, {radius, 0}, {0, radius}, {-radius, 0}};
    for (int i = 0; i < 4; i++) {
        dash_side(pen, vec_add(core.corners[i], outward[i]),
                  vec_add(core.corners[(i + 1) % 4], outward[i]), false, dashes);
        if (radius > dashes->width && !are_specks(pen, dashes))
            dash_arc(pen, core.corners[i], radius, TURN * (2 * i + 5) / 8, TURN / 13, dashes);
    }
}

void dashes_round_circle(const Pen *pen, Vec centre, double radius, const Dashes *dashes)
{
    const int count = (int)clamp(round(TURN * radius / dashes->spacing), 5, 24);
    for (int i = 0; i < count && !are_specks(pen, dashes); i++)
        dash_arc(pen, centre, radius, TURN * (i + 0.5) / count, TURN * INKED / count, dashes);
}

static void draw_dot(const Pen *pen, Vec at, const Dashes *dots)
{
    draw_circle(pen, at.x, at.y, dots->width / 2 + RIM, dots->rim);
    draw_circle(pen, at.x, at.y, dots->width / 2, dots->colour);
}

double dots_along(const Pen *pen, Vec from, Vec to, double start, const Dashes *dots)
{
    const Stretch seen = stretch_in_sight(pen, from, to);
    const int64_t end =
        are_specks(pen, dots) ? 0 : (int64_t)ceil((seen.last - start) / dots->spacing);
    for (int64_t i = (int64_t)fmax(ceil((seen.first - start) / dots->spacing), 0); i < end; i++)
        draw_dot(pen, vec_mix(from, to, (start + (double)i * dots->spacing) / seen.length), dots);
    return start + ceil((seen.length - start) / dots->spacing) * dots->spacing - seen.length;
}

void dots_round_circle(const Pen *pen, Vec centre, double radius, const Dashes *dots)
{
    const Area seen = pen_visible(pen);
    const Vec middle = {(seen.left + seen.right) / 2 - centre.x,
                        (seen.bottom + seen.top) / 2 - centre.y};
    const double sight = hypot(seen.right - seen.left, seen.top - seen.bottom) / 2 + 0.5;
    const double distance = hypot(middle.x, middle.y);
    if (fabs(distance - radius) > sight || are_specks(pen, dots))
        return;
    const int64_t count = max64(llround(TURN * radius / dots->spacing), 6);
    const double step = TURN / (double)count;
    const int64_t nearest = llround(atan2(middle.y, middle.x) / step);
    const int64_t shown =
        distance > sight ? min64((int64_t)(2 * asin(sight / distance) / step) + 3, count) : count;
    for (int64_t i = nearest - shown / 2; i < nearest - shown / 2 + shown; i++)
        draw_dot(pen,
                 (Vec){centre.x + radius * cos((double)i * step),
                       centre.y + radius * sin((double)i * step)},
                 dots);
}
