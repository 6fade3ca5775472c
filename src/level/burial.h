/* Whether a piece lies wholly inside rock, where the cat can never touch it. */
#ifndef HOP_LEVEL_BURIAL_H
#define HOP_LEVEL_BURIAL_H

#include "level/stage.h"

/* One of the solids that bury it wherever it goes, or NULL. Those that move or vanish bury nothing.
 * It is also NULL for a piece among so many solids that the answer would slow the load. */
const Piece *solid_burying(const Stage *stage, const Piece *piece);

#endif
