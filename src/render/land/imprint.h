/* Tells whether an edit can have changed what is baked of some part of a stage. All that the land
 * and the still pieces are drawn from is hashed into the squares of a grid, so a part whose hash
 * is as it was looks as it did. Far squares share a place, which costs only some needless work. */
#ifndef HOP_RENDER_LAND_IMPRINT_H
#define HOP_RENDER_LAND_IMPRINT_H

#include "render/land/land.h"

/* The caller frees it. */
Imprint *imprint_take(const Stage *stage, const Lands *lands);

/* Of all that is drawn in that area with a land of that kind. */
uint64_t imprint_of(const Imprint *imprint, LandKind kind, Area area);

#endif
