/* Frames and bounds; and curves, cut into straight sides. */
#include "level/props/figures.h"

#include "base/memory.h"

#define SAME_SPOT 1e-6

enum { MOST_CURVE_STEPS = 14 };

Frame frame_moved(Frame frame, Spot by)
{
    return (Frame){frame_place(frame, by), frame.x_axis, frame.y_axis};
}

static Frame with_axes(Frame frame, Spot x_axis, Spot y_axis)
{
    const Frame axes = {{0, 0}, frame.x_axis, frame.y_axis};
    return (Frame){frame.origin, frame_place(axes, x_axis), frame_place(axes, y_axis)};
}

Frame frame_turned(Frame frame, double angle)
{
    return with_axes(frame, (Spot){cos(angle), sin(angle)}, (Spot){-sin(angle), cos(angle)});
}

Frame frame_scaled(Frame frame, Spot by)
{
    return with_axes(frame, (Spot){by.x, 0}, (Spot){0, by.y});
}

Bounds bounds_placed(Frame frame, Bounds bounds)
{
    Bounds placed = NO_BOUNDS;
    for (int corner = 0; corner < 4 && !bounds_is_empty(bounds); corner++)
        placed = bounds_with(placed,
                             frame_place(frame, (Spot){corner & 1 ? bounds.right : bounds.left,
                                                       corner & 2 ? bounds.top : bounds.bottom}));
    return placed;
}

Bounds figure_bounds(Figure figure, const Spots *spots)
{
    const Spot *at = spots->items + figure.first;
    if (figure.kind == FIGURE_POLYGON) {
        Bounds bounds = NO_BOUNDS;
        for (size_t i = 0; i < figure.count; i++)
            bounds = bounds_with(bounds, at[i]);
        return bounds;
    }
    const double round = fmax(spot_distance(at[0], at[1]), spot_distance(at[0], at[2]));
    const Spot reach = figure.kind == FIGURE_GLOW
                           ? (Spot){round, round}
                           : (Spot){hypot(at[1].x - at[0].x, at[2].x - at[0].x),
                                    hypot(at[1].y - at[0].y, at[2].y - at[0].y)};
    return (Bounds){at->x - reach.x, at->x + reach.x, at->y - reach.y, at->y + reach.y};
}

void path_add(Spots *path, Spot at)
{
    if (!path->count || spot_distance(path->items[path->count - 1], at) > SAME_SPOT)
        LIST_PUSH(path, at);
}

static void close_path(Spots *path)
{
    if (path->count > 1 && spot_distance(path->items[0], path->items[path->count - 1]) <= SAME_SPOT)
        path->count--;
}

void path_add_arc(Spots *path, Spot centre, double radius, double from, double to)
{
    /* Enough sides that none strays a thousandth of a unit from the true curve. */
    const int sides = 1 + (int)(fabs(to - from) * fmin(fmax(11 * sqrt(radius), 2), 24));
    for (int side = 0; side <= sides; side++)
        path_add(path, spot_round(centre, radius, from + (to - from) * side / sides));
}

static Spot direction(Spot from, Spot to)
{
    const double length = fmax(spot_distance(from, to), SAME_SPOT);
    return (Spot){(to.x - from.x) / length, (to.y - from.y) / length};
}

/* The control point of a curve that leaves `at` for `next`, having come from `before`. */
static Spot handle(Spot before, Spot at, Spot next)
{
    const Spot along = direction(direction(at, before), direction(at, next));
    const double length = 0.37 * spot_distance(at, next);
    return (Spot){at.x + along.x * length, at.y + along.y * length};
}

static void add_span(Spots *path, Spot before, Spot from, Spot to, Spot after)
{
    const bool sharp_start = spot_distance(before, from) <= SAME_SPOT;
    const bool sharp_end = spot_distance(to, after) <= SAME_SPOT;
    Spot one = handle(before, from, to);
    Spot two = handle(after, to, from);
    if (sharp_start)
        one = spot_toward(from, two, 0.5);
    if (sharp_end)
        two = spot_toward(to, one, 0.5);
    const double bow = spot_distance(one, spot_toward(from, two, 0.5)) +
                       spot_distance(two, spot_toward(one, to, 0.5));
    const int steps = 1 + (int)fmin(26 * sqrt(bow), MOST_CURVE_STEPS - 1);
    for (int step = 0; step <= steps; step++) {
        const double along = (double)step / steps;
        const Spot middle = spot_toward(one, two, along);
        path_add(path, spot_toward(spot_toward(spot_toward(from, one, along), middle, along),
                                   spot_toward(middle, spot_toward(two, to, along), along), along));
    }
}

void path_add_smooth(Spots *path, const Spots *points, bool closed)
{
    const size_t count = points->count;
    const Spot *at = points->items;
    for (size_t i = 0; i + !closed < count; i++) {
        const size_t next = (i + 1) % count;
        add_span(path, at[closed || i ? (i + count - 1) % count : i], at[i], at[next],
                 at[closed || next + 1 < count ? (next + 1) % count : next]);
    }
    if (closed)
        close_path(path);
}

static void add_corner(Spots *path, Spot before, Spot at, Spot after, double radius)
{
    const Spot in = direction(before, at);
    const Spot out = direction(at, after);
    const double bend = atan2(in.x * out.y - in.y * out.x, in.x * out.x + in.y * out.y);
    const double slant = tan(fabs(bend) / 2);
    const double cut =
        fmin(radius * slant, fmin(spot_distance(before, at), spot_distance(at, after)) / 2);
    if (cut <= SAME_SPOT) {
        path_add(path, at);
        return;
    }
    const double inward = atan2(in.y, in.x) + copysign(HALF_TURN / 2, bend);
    const Spot start = {at.x - in.x * cut, at.y - in.y * cut};
    path_add_arc(path, spot_round(start, cut / slant, inward), cut / slant, inward + HALF_TURN,
                 inward + HALF_TURN + bend);
}

void path_add_rounded(Spots *path, const Spots *corners, double radius)
{
    const size_t count = corners->count;
    for (size_t i = 0; i < count; i++)
        add_corner(path, corners->items[(i + count - 1) % count], corners->items[i],
                   corners->items[(i + 1) % count], radius);
    close_path(path);
}
