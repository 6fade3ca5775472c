/* The most forgiving route found through a whole stage, with all its fish if they are wanted. */
#ifndef HOP_SOLVER_TOUR_H
#define HOP_SOLVER_TOUR_H

#include "solver/search.h"

/* With GOAL_WIN_WITH_FISH it goes from fish to fish, in the order that a plain win passes them, and
 * never by a fall. Each leg has the whole budget. If one fails, `buttons` is left empty. */
bool tour_find(Recording *buttons, const Stage *stage, SearchOptions options);

#endif
