/* The integer arithmetic of the simulation. With 3,600,000 steps to a unit, every three-decimal
 * length, speed and acceleration is a whole number of steps a tick, so edges and landings are
 * exact and every compiler and processor agrees. */
#ifndef HOP_BASE_EXACT_H
#define HOP_BASE_EXACT_H

#include <stdint.h>

typedef int64_t Milli;  /* a number as files write it, in thousandths */
typedef int64_t Length; /* in steps */
typedef int64_t Speed;  /* in steps a tick */
typedef int64_t Grade;  /* rise over run, in millionths */

#define TICKS_PER_SECOND 60
#define MILLI_ONE INT64_C(1000)
#define GRADE_ONE INT64_C(1000000)
#define UNIT INT64_C(3600000)
#define MILLI_UNIT (UNIT / MILLI_ONE)

/* a * b / divisor through a 128-bit product, truncated toward zero. The result must fit. */
int64_t mul_div(int64_t a, int64_t b, int64_t divisor);

/* The square root, rounded down. */
int64_t exact_root(int64_t value);

/* The tangent of an angle from 0 to 89 degrees. */
Grade exact_tangent(Milli degrees);

/* `size` times the sine of `part` in `whole` of a turn, to about nine digits, and exact at each
 * quarter. None is negative, `size` is under 2^32 and `whole` under 2^30. */
int64_t exact_sine(int64_t size, int64_t part, int64_t whole);

static inline int64_t min64(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t max64(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static inline int64_t clamp64(int64_t value, int64_t low, int64_t high)
{
    return min64(max64(value, low), high);
}

static inline int64_t abs64(int64_t value)
{
    return value < 0 ? -value : value;
}

static inline int sign64(int64_t value)
{
    return (value > 0) - (value < 0);
}

/* To the nearest, halves away from zero. The divisor is positive in both. */
static inline int64_t round_div(int64_t value, int64_t divisor)
{
    return (value + sign64(value) * (divisor / 2)) / divisor;
}

static inline int64_t floor_div(int64_t value, int64_t divisor)
{
    return value / divisor - (value % divisor < 0);
}

static inline Length length_from_milli(Milli units)
{
    return units * MILLI_UNIT;
}

static inline Milli length_to_milli(Length length)
{
    return round_div(length, MILLI_UNIT);
}

static inline Speed speed_from_milli(Milli units_per_second)
{
    return units_per_second * (MILLI_UNIT / TICKS_PER_SECOND);
}

static inline int32_t ticks_from_milli(Milli seconds)
{
    return (int32_t)round_div(seconds * TICKS_PER_SECOND, MILLI_ONE);
}

static inline Milli ticks_to_milli(int64_t ticks)
{
    return round_div(ticks * MILLI_ONE, TICKS_PER_SECOND);
}

#endif
