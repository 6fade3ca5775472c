/* Makes one rim of those that run on from each other. */
#ifndef HOP_RENDER_LAND_JOINING_H
#define HOP_RENDER_LAND_JOINING_H

#include "render/land/land.h"

/* Given the bare parts of each piece's sides as its rims, in file order, it leaves the whole rims
 * and their shares. */
void land_join_rims(Land *land);

#endif
