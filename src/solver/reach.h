/* Generous bounds on how far the cat can get before it next lands. They only ever rule a search
 * out: every route is found by the real tick. */
#ifndef HOP_SOLVER_REACH_H
#define HOP_SOLVER_REACH_H

#include "sim/state.h"

/* Farther than any stage is wide. */
#define BOUNDLESS (5000000 * UNIT)

/* How a flight begins, at the best. */
typedef struct {
    Length y;
    Speed vy, jump; /* that it has; and of a jump from the ground, if it has one to come */
    int32_t air_jumps;
    Speed speed; /* sideways, all the way */
} Takeoff;

/* All that such a flight could pass through, were nothing in its way. */
typedef struct {
    Length top;
    int64_t rising; /* ticks before the fall begins in earnest */
    Speed speed, gravity, fastest_fall;
    int64_t speeding; /* ticks that a fall takes to become that fast */
    Length dashes;
    int64_t falls; /* each jump or dash ends one */
} Envelope;

Envelope envelope_of(const Physics *physics, Takeoff takeoff);

/* The highest ledge that it can get onto, that far to the side. */
Length envelope_height(const Envelope *envelope, Length gap);

/* How far to the side it can get, at that height or above. */
Length envelope_width(const Envelope *envelope, Length y);

/* The most sideways speed that the cat can leave still ground with, where ground has those traits
 * and the fastest belt has that speed. */
Speed reach_ground_speed(const Physics *physics, Traits ground, Speed belt);

/* Of a cat as it is. One that is standing may first gather `ground_speed`. Launches, air, walls and
 * lifts are left to the caller. */
Envelope reach_of_cat(const Physics *physics, const Player *cat, Speed ground_speed);

/* No bound, but about what plain jumps and a dash come to. */
Envelope plain_reach_of_cat(const Physics *physics, const Player *cat);

static inline bool envelope_meets(const Envelope *envelope, Box from, Box target)
{
    const Length gap = max64(target.left - from.right, from.left - target.right);
    return envelope->top >= target.bottom && envelope_height(envelope, gap) >= target.bottom;
}

/* How many ticks the cat can stay in the air with no decision to make, from that far above the
 * abyss. */
int32_t reach_longest_flight(const Physics *physics, Length depth);

#endif
