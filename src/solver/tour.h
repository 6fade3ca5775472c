/* The most forgiving route found through a whole stage, that takes all its fish. */
#ifndef HOP_SOLVER_TOUR_H
#define HOP_SOLVER_TOUR_H

#include "solver/search.h"

/* From the start or a fish, to a fish or the windmill. */
typedef struct {
    PieceId from, to;
} TourLeg;

/* It goes from fish to fish, in the order that a plain win passes them, and never by a fall. Each
 * leg has the whole budget. If one fails, it is left in `leg`, and `buttons` is empty. With
 * `enough` slack in the options it is much quicker. */
bool tour_find(Recording *buttons, const Stage *stage, SearchOptions options, TourLeg *leg);

#endif
