#include "render/gfx/outline.h"

#include "base/memory.h"

#define SQUASH (1.0 / 64)
#define SHORT_CUT 16.0 /* pixels */

static bool coincide(Vec a, Vec b)
{
    return fabs(a.x - b.x) + fabs(a.y - b.y) < 0.02;
}

/* Above zero if the way from `a` by `b` to `c` turns clockwise. */
static double turn(Vec a, Vec b, Vec c)
{
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

void outline_add(Outline *outline, Vec point)
{
    if (!outline->count || !coincide(outline->items[outline->count - 1], point))
        LIST_PUSH(outline, point);
}

double outline_close(Outline *outline)
{
    Vec *points = outline->items;
    if (outline->count > 1 && coincide(points[0], points[outline->count - 1]))
        outline->count--;
    double area = 0;
    for (size_t i = 2; i < outline->count; i++)
        area += turn(points[0], points[i - 1], points[i]) / 2;
    for (size_t i = 0; area < 0 && i < outline->count / 2; i++) {
        const Vec swapped = points[i];
        points[i] = points[outline->count - 1 - i];
        points[outline->count - 1 - i] = swapped;
    }
    return fabs(area);
}

/* Keeps what lies no farther than `limit` in the direction `out`. */
static void clip_side(const Outline *from, Outline *to, Vec out, double limit)
{
    to->count = 0;
    for (size_t i = 0; i < from->count; i++) {
        const Vec a = from->items[i];
        const Vec b = from->items[(i + 1) % from->count];
        const double a_past = a.x * out.x + a.y * out.y - limit;
        const double b_past = b.x * out.x + b.y * out.y - limit;
        if (a_past <= 0)
            outline_add(to, a);
        if ((a_past <= 0) != (b_past <= 0))
            outline_add(to, vec_mix(a, b, a_past / (a_past - b_past)));
    }
}

void outline_clip(Outline *outline, Outline *spare, Area area)
{
    clip_side(outline, spare, (Vec){-1, 0}, -area.left);
    clip_side(spare, outline, (Vec){1, 0}, area.right);
    clip_side(outline, spare, (Vec){0, -1}, -area.bottom);
    clip_side(spare, outline, (Vec){0, 1}, area.top);
}

/* `down` is 1 for what lies below `limit`, and -1 for what lies above it. */
static void squash_side(const Outline *from, Outline *to, double down, double limit)
{
    to->count = 0;
    for (size_t i = 0; i < from->count; i++) {
        const Vec a = from->items[i];
        const Vec b = from->items[(i + 1) % from->count];
        const bool past = (a.y - limit) * down > 0;
        outline_add(to, past ? (Vec){a.x, mix(limit, a.y, SQUASH)} : a);
        if (past != ((b.y - limit) * down > 0))
            outline_add(to, vec_mix(a, b, (limit - a.y) / (b.y - a.y)));
    }
}

void outline_squash(Outline *outline, Outline *spare, double top, double bottom)
{
    squash_side(outline, spare, -1, top);
    squash_side(spare, outline, 1, bottom);
}

/* Returns the change in the number of hollow corners. */
static int mark(const Vec *points, Corner *corners, int at)
{
    Corner *corner = &corners[at];
    const bool was = corner->hollow;
    corner->hollow = turn(points[corner->before], points[at], points[corner->after]) < -1e-6;
    return corner->hollow - was;
}

/* Whether the triangle at this corner is all inside. Only a hollow corner can poke into it. */
static bool is_ear(const Vec *points, const Corner *corners, int at)
{
    const Corner corner = corners[at];
    if (corner.hollow)
        return false;
    const Vec a = points[corner.before];
    const Vec b = points[at];
    const Vec c = points[corner.after];
    for (int i = corners[corner.after].after; i != corner.before; i = corners[i].after) {
        if (corners[i].hollow && turn(c, a, points[i]) >= 0 && turn(a, b, points[i]) > 0 &&
            turn(b, c, points[i]) > 0)
            return false;
    }
    return true;
}

void outline_triangulate(const Outline *outline, int first, Corners *corners, Triangles *triangles)
{
    const Vec *points = outline->items;
    const int count = (int)outline->count;
    Corner *ring = corners->items =
        mem_reserve(corners->items, &corners->capacity, outline->count, sizeof(Corner));
    triangles->items = mem_reserve(triangles->items, &triangles->capacity,
                                   triangles->count + 3 * outline->count, sizeof(int));
    int hollows = 0;
    for (int i = 0; i < count; i++) {
        ring[i] = (Corner){i ? i - 1 : count - 1, i + 1 < count ? i + 1 : 0, false};
        hollows += mark(points, ring, i);
    }
    /* Short cuts come first: a long one down a thin curve would stick out once the corners have
     * moved in for the fringe. An outline that touches itself may have no ear, and is then cut
     * anywhere. */
    double longest = SHORT_CUT;
    bool too_long = false;
    for (int left = count, at = 0, passed = 0; left > 2; at = ring[at].after) {
        if (passed == left && too_long) {
            longest *= 2;
            too_long = false;
            passed = 0;
        }
        const Corner cut = ring[at];
        if (hollows && passed++ < left) {
            const Vec from = points[cut.before];
            const Vec to = points[cut.after];
            const bool waits = fabs(to.x - from.x) + fabs(to.y - from.y) > longest;
            too_long |= waits;
            if (waits || !is_ear(points, ring, at))
                continue;
        }
        triangles->items[triangles->count++] = first + cut.before;
        triangles->items[triangles->count++] = first + at;
        triangles->items[triangles->count++] = first + cut.after;
        ring[cut.before].after = cut.after;
        ring[cut.after].before = cut.before;
        if (hollows)
            hollows += mark(points, ring, cut.before) + mark(points, ring, cut.after) - cut.hollow;
        left--;
        passed = 0;
        too_long = false;
        at = ring[cut.before].before; /* the next ear is likely to be beside this one */
    }
}
