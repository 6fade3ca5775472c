#include "level/props/figures.h"

#include <stdlib.h>

#include "base/memory.h"

static double turn(Spot a, Spot b, Spot c)
{
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static Bounds between(Spot a, Spot b)
{
    return bounds_with((Bounds){a.x, a.x, a.y, a.y}, b);
}

static bool bounds_meet(Bounds a, Bounds b)
{
    return a.left <= b.right && b.left <= a.right && a.bottom <= b.top && b.bottom <= a.top;
}

/* Whether the side from `a` to `b` meets any between the spots from `first` to `last`. */
static bool meets_any(Spot a, Spot b, const Spots *path, size_t first, size_t last)
{
    const Bounds own = between(a, b);
    for (size_t i = first; i < last; i++) {
        const Spot c = path->items[i];
        const Spot d = path->items[i + 1 < path->count ? i + 1 : 0];
        if (bounds_meet(own, between(c, d)) && turn(a, b, c) * turn(a, b, d) <= 0 &&
            turn(c, d, a) * turn(c, d, b) <= 0)
            return true;
    }
    return false;
}

/* Sides are taken in stretches, and most sides are nowhere near most stretches. */
bool path_crosses_itself(const Spots *path)
{
    enum { STRETCH = 16 };
    const size_t count = path->count;
    for (size_t first = 0; first < count; first += STRETCH) {
        const size_t last = first + STRETCH < count ? first + STRETCH : count;
        Bounds stretch = NO_BOUNDS;
        for (size_t i = first; i <= last; i++)
            stretch = bounds_with(stretch, path->items[i % count]);
        for (size_t i = 0; i + 2 < last; i++) {
            const Spot *side = &path->items[i];
            if (bounds_meet(between(side[0], side[1]), stretch) &&
                meets_any(side[0], side[1], path, first > i + 2 ? first : i + 2,
                          last - (i == 0 && last == count)))
                return true;
        }
    }
    return false;
}

void figures_add_round(Figures *figures, FigureKind kind, Spot centre, Spot radii)
{
    LIST_PUSH(figures, (Figure){kind, figures->spots.count, 3});
    LIST_PUSH(&figures->spots, centre);
    LIST_PUSH(&figures->spots, (Spot){centre.x + radii.x, centre.y});
    LIST_PUSH(&figures->spots, (Spot){centre.x, centre.y + radii.y});
}

void figures_add_polygon(Figures *figures, const Spots *path)
{
    LIST_PUSH(figures, (Figure){FIGURE_POLYGON, figures->spots.count, path->count});
    for (size_t i = 0; i < path->count; i++)
        LIST_PUSH(&figures->spots, path->items[i]);
}

/* Adds what lies `radius` to the right of a corner. Fails at a bend too tight for that. */
static bool add_offset(Spots *edge, Spot before, Spot at, Spot after, double radius)
{
    const double in = atan2(at.y - before.y, at.x - before.x);
    const double bend = remainder(atan2(after.y - at.y, after.x - at.x) - in, 2 * HALF_TURN);
    const double right = in - HALF_TURN / 2;
    if (bend > 0.4) {
        path_add_arc(edge, at, radius, right, right + bend);
        return true;
    }
    path_add(edge, spot_round(at, radius / cos(bend / 2), right + bend / 2));
    return radius * tan(-bend / 2) <= fmin(spot_distance(before, at), spot_distance(at, after));
}

static void add_cap(Spots *edge, Spot before, Spot end, double radius)
{
    const double ahead = atan2(end.y - before.y, end.x - before.x);
    path_add_arc(edge, end, radius, ahead - HALF_TURN / 2, ahead + HALF_TURN / 2);
}

/* One polygon if it can be; and if not, each half by itself. */
static void add_stretch(Figures *figures, const Spot *at, const double *radii, size_t last)
{
    Spots edge = {0};
    bool whole = spot_distance(at[0], at[last]) > radii[0] + radii[last];
    for (size_t i = 1; i < last && whole; i++)
        whole = add_offset(&edge, at[i - 1], at[i], at[i + 1], radii[i]);
    add_cap(&edge, at[last - 1], at[last], radii[last]);
    for (size_t i = last - 1; i > 0 && whole; i--)
        whole = add_offset(&edge, at[i + 1], at[i], at[i - 1], radii[i]);
    add_cap(&edge, at[1], at[0], radii[0]);
    if (last == 1 || (whole && !path_crosses_itself(&edge))) {
        figures_add_polygon(figures, &edge);
    } else {
        add_stretch(figures, at, radii, last / 2);
        add_stretch(figures, at + last / 2, radii + last / 2, last - last / 2);
    }
    free(edge.items);
}

void figures_add_stroke(Figures *figures, const Spots *path, double width, double last_width)
{
    const size_t last = path->count - 1;
    if (!last) {
        figures_add_round(figures, FIGURE_ELLIPSE, path->items[0], (Spot){width / 2, width / 2});
        return;
    }
    double *radii = mem_alloc(path->count, sizeof *radii);
    for (size_t i = 1; i <= last; i++)
        radii[i] = radii[i - 1] + spot_distance(path->items[i - 1], path->items[i]);
    for (size_t i = 0; i <= last; i++)
        radii[i] = (width + (last_width - width) * radii[i] / radii[last]) / 2;
    add_stretch(figures, path->items, radii, last);
    free(radii);
}

void figures_add_rim(Figures *figures, const Spots *path, double width)
{
    const size_t count = path->count;
    const Spot *at = path->items;
    double area = 0;
    for (size_t i = 2; i < count; i++)
        area += turn(at[0], at[i - 1], at[i]);
    const size_t step = area > 0 ? 1 : count - 1; /* anticlockwise, so that right is outward */
    Spots edge = {0};
    bool whole = true;
    for (size_t i = 0; i < count && whole; i++) {
        const size_t here = i * step % count;
        whole = add_offset(&edge, at[(here + count - step) % count], at[here],
                           at[(here + step) % count], width);
    }
    if (whole && !path_crosses_itself(&edge)) {
        figures_add_polygon(figures, &edge);
    } else {
        edge.count = 0;
        for (size_t i = 0; i <= count; i++)
            path_add(&edge, at[i % count]);
        figures_add_stroke(figures, &edge, 2 * width, 2 * width);
    }
    free(edge.items);
}

void figures_free(Figures *figures)
{
    free(figures->items);
    free(figures->spots.items);
    *figures = (Figures){0};
}
