/* After an edit, a route is pieced together from what still works of the last verdict. Only a
 * stretch between two flags that the edit has broken is searched again. */
#ifndef HOP_SOLVER_PATCH_H
#define HOP_SOLVER_PATCH_H

#include "solver/findings.h"

/* Fills an empty recording, or returns false. The route may respawn at the flags that it takes. */
bool patch_route(Recording *route, Inquiry *inquiry, const Verdict *earlier);

#endif
