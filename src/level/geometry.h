/* Points and boxes in the world, where x runs right and y runs up. */
#ifndef HOP_LEVEL_GEOMETRY_H
#define HOP_LEVEL_GEOMETRY_H

#include <stdbool.h>
#include <stddef.h>

#include "base/exact.h"

#define CAT_HALF_WIDTH (450 * MILLI_UNIT)
#define CAT_HEIGHT (900 * MILLI_UNIT)
#define LOOSE_SIZE UNIT

typedef struct {
    Length x, y;
} Point;

typedef struct {
    Point *items;
    size_t count, capacity;
} Trail;

/* Its edges belong to it. */
typedef struct {
    Length left, right, bottom, top;
} Box;

/* Across plus up, which is exact and good enough to say which of two things is nearer. */
static inline Length point_distance(Point a, Point b)
{
    return abs64(a.x - b.x) + abs64(a.y - b.y);
}

static inline Box box_between(Point a, Point b)
{
    return (Box){min64(a.x, b.x), max64(a.x, b.x), min64(a.y, b.y), max64(a.y, b.y)};
}

static inline Box box_at(Point point)
{
    return box_between(point, point);
}

static inline Box box_grown(Box box, Length sideways, Length down, Length up)
{
    return (Box){box.left - sideways, box.right + sideways, box.bottom - down, box.top + up};
}

static inline Box box_moved(Box box, Point by)
{
    return (Box){box.left + by.x, box.right + by.x, box.bottom + by.y, box.top + by.y};
}

static inline Box box_union(Box a, Box b)
{
    return (Box){min64(a.left, b.left), max64(a.right, b.right), min64(a.bottom, b.bottom),
                 max64(a.top, b.top)};
}

static inline bool box_touches(Box a, Box b)
{
    return a.left <= b.right && b.left <= a.right && a.bottom <= b.top && b.bottom <= a.top;
}

static inline bool box_holds(Box box, Point point)
{
    return box_touches(box, box_at(point));
}

/* Whether the straight line between two points touches the box. */
bool box_crossed(Box box, Point from, Point to);

#endif
