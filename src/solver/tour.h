/* The most forgiving route found through a whole stage, that takes all its fish. */
#ifndef HOP_SOLVER_TOUR_H
#define HOP_SOLVER_TOUR_H

#include "solver/search.h"

/* It goes from fish to fish, in the order that a plain win passes them, and
 * never by a fall. Each leg has the whole budget. If one fails, `buttons` is left empty. */
bool tour_find(Recording *buttons, const Stage *stage, SearchOptions options);

#endif
