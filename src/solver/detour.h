/* A survey stops once it has its answers, so it may never take a key that no route needs. But such
 * a key can shut the way on, so it is fetched on purpose, and then taken to a flag. */
#ifndef HOP_SOLVER_DETOUR_H
#define HOP_SOLVER_DETOUR_H

#include "solver/inquiry.h"

/* Fills an empty recording with buttons that change the piece, and only then take a flag. */
bool detour_find(Recording *buttons, Inquiry *inquiry, const SimState *from, PieceId changer);

#endif
