/* What a player can see of where a route goes next, in a 16:9 window. */
#ifndef HOP_SOLVER_SIGHT_H
#define HOP_SOLVER_SIGHT_H

#include "script/recording.h"

/* A flight from ground, a spring, a relay, a wall or rising air, to the next of those. */
typedef struct {
    const Piece *from, *to;
    Point from_at;
    int32_t takeoff; /* how many ticks came before it */
} Leap;

typedef struct {
    Leap *items;
    size_t count, capacity;
} Leaps;

/* Those whose end is out of view at take-off. Plain daring does not count: a short cut over ground
 * that was in view, or a leap that waiting at the edge would have shown. The caller frees them. */
Leaps sight_blind_leaps(const Stage *stage, const Recording *buttons);

/* Whether `to` comes into view of a cat that waits on `from`, or on a chain of springs and the like
 * that each come into view from the last. `state` places the loose pieces. */
bool sight_leads_to(const Stage *stage, const SimState *state, const Piece *from, const Piece *to);

#endif
