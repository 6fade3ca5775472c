/* For rules: the pieces that the cat's path touches. The whole line is tested, so no speed can
 * skip one. */
#ifndef HOP_SIM_TOUCH_H
#define HOP_SIM_TOUCH_H

#include "sim/world.h"

/* A path as a piece sees it: moved to where that is written. */
typedef struct {
    Point from, to;
} Passage;

Passage touch_passage(const World *world, const Piece *piece, Point from, Point to);

typedef struct {
    const World *world;
    const PieceType *kind; /* NULL for any */
    Point from, to;
    PieceQuery query;
    Passage passage; /* for the piece that was given last */
} Touches;

/* Those of a kind between a point and where the cat is now, in no useful order. */
Touches touches_of(const World *world, const Group *kind, Point from);
Touches touches_between(const World *world, const Group *kind, Point from, Point to);
const Piece *touches_next(Touches *touches);

/* Also those that are only near, for a rule that has a zone of its own. */
const Piece *touches_next_near(Touches *touches);

/* The traits that may be near the tick's path. Most ticks need ask no more. */
Traits touch_traits_near(const World *world);

/* Whether a cat that went from one point to the other in this tick would be hurt. */
bool touch_hurts(const World *world, Point from, Point to);

#endif
