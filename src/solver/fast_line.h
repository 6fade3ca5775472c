/* A win by someone who chains pounces. The ordinary search uses a move only where it must, so its
 * routes say little of how quick a stage can be. */
#ifndef HOP_SOLVER_FAST_LINE_H
#define HOP_SOLVER_FAST_LINE_H

#include "solver/inquiry.h"

/* Replaces the buttons of a win with those of a quicker one, if it finds any. */
void fast_line_find(Recording *buttons, Inquiry *inquiry);

#endif
