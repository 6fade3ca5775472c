/* Floating point, for looks only: nothing worked out with it goes back into the simulation. */
#ifndef HOP_RENDER_GFX_MATHS_H
#define HOP_RENDER_GFX_MATHS_H

#include <math.h>

#include "base/hash.h"
#include "level/geometry.h"

#define TURN 6.283185307179586

typedef struct {
    double x, y;
} Vec;

typedef struct {
    double left, right, bottom, top;
} Area;

static inline double clamp(double value, double low, double high)
{
    return value < low ? low : (value > high ? high : value);
}

static inline double unit_clamp(double value)
{
    return clamp(value, 0, 1);
}

static inline double mix(double from, double to, double amount)
{
    return from + (to - from) * amount;
}

static inline Vec vec_mix(Vec from, Vec to, double amount)
{
    return (Vec){mix(from.x, to.x, amount), mix(from.y, to.y, amount)};
}

static inline Vec vec_add(Vec a, Vec b)
{
    return (Vec){a.x + b.x, a.y + b.y};
}

static inline double ease(double amount)
{
    amount = unit_clamp(amount);
    return amount * amount * (3 - 2 * amount);
}

/* From 0 up to `count`, also for an index below 0. */
static inline int64_t wrap_index(int64_t index, int count)
{
    return index - floor_div(index, count) * count;
}

static inline double units(Length length)
{
    return (double)length / (double)UNIT;
}

static inline Vec vec_from(Point point)
{
    return (Vec){units(point.x), units(point.y)};
}

static inline Area area_from(Box box)
{
    return (Area){units(box.left), units(box.right), units(box.bottom), units(box.top)};
}

static inline Area area_grown(Area area, double by)
{
    return (Area){area.left - by, area.right + by, area.bottom - by, area.top + by};
}

static inline bool areas_meet(Area a, Area b)
{
    return a.left < b.right && b.left < a.right && a.bottom < b.top && b.bottom < a.top;
}

static inline Box box_from(Area area)
{
    const double unit = (double)UNIT;
    return (Box){(Length)(area.left * unit), (Length)(area.right * unit),
                 (Length)(area.bottom * unit), (Length)(area.top * unit)};
}

static inline double random_range(Random *random, double low, double high)
{
    return mix(low, high, (double)(random_next(random) >> 11) / (double)(UINT64_C(1) << 53));
}

/* The same for the same numbers, so that scenery is the same every time it is drawn. */
static inline Random random_from(uint64_t seed, int64_t a, int64_t b)
{
    return (Random){hash_mix(hash_mix(seed, (uint64_t)a), (uint64_t)b)};
}

#endif
