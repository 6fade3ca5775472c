/* For rules: the pieces that the cat's path touches. The whole line is tested, so no speed can
 * skip one. */
#ifndef HOP_SIM_TOUCH_H
#define HOP_SIM_TOUCH_H

#include "sim/world.h"

typedef struct {
    const World *world;
    const PieceType *kind; /* NULL for any */
    Point from, to;
    PieceQuery query;
} Touches;

/* Those of a kind between a point and where the cat is now, in no useful order. */
Touches touches_of(const World *world, const Group *kind, Point from);
const Piece *touches_next(Touches *touches);

/* The traits that may be near the tick's path. Most ticks need ask no more. */
Traits touch_traits_near(const World *world);

/* Whether a cat that went from one point to the other in this tick would be hurt. */
bool touch_hurts(const World *world, Point from, Point to);

#endif
