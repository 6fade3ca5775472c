/* Standard jumps, traced by the real simulation: for the calculator, and to show reach. */
#ifndef HOP_EDITOR_LEAP_H
#define HOP_EDITOR_LEAP_H

#include "sim/state.h"

typedef enum {
    LEAP_SHORT, /* the smallest hop */
    LEAP_FULL,
    LEAP_HIGH, /* each air jump at the top of the last */
    LEAP_FAR,  /* each air jump back at the height of the take-off */
    LEAP_LONG, /* out of a pounce's skid */
    LEAP_KIND_COUNT
} LeapKind;

static inline bool leap_is_allowed(const Physics *physics, LeapKind kind)
{
    return kind == LEAP_LONG ? physics->pounce : kind <= LEAP_FULL || physics->air_jumps;
}

/* Starts as {0}, and can be traced again and again. */
typedef struct {
    Trail path; /* the take-off, and then a point for each tick */
    Length height;
    int32_t ticks_to_peak;
} Leap;

typedef struct {
    LeapKind kind;
    int direction; /* that the cat is already walking in: -1, 0 or 1 */
    Length depth;  /* below the take-off, at which to stop if it has not landed */
    int32_t most_ticks;
} LeapPlan;

/* From the cat's place in `from`. */
void leap_trace(Leap *leap, const Stage *stage, const SimState *from, LeapPlan plan);

void leap_free(Leap *leap);

#endif
