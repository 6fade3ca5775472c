/* Where the middle of the cat's feet must be for a piece to act on it. */
#ifndef HOP_LEVEL_ZONES_H
#define HOP_LEVEL_ZONES_H

#include "level/physics.h"
#include "level/piece.h"

#define KINDS_HAZARD (KIND(PIECE_THORNS) | KIND(PIECE_BEE) | KIND(PIECE_PIT))

/* No touch zone extends farther than this from its piece's box. */
#define ZONE_REACH (1300 * MILLI_UNIT)

#define FLAG_HALF_WIDTH (600 * MILLI_UNIT)
#define FLAG_DEPTH UNIT

/* The part of a spring, thorns, a bee or a fish that the cat's body must overlap; or the part of a
 * pit or wind that its middle must enter. */
Box touch_box(const Piece *piece);

/* The same, for the feet. */
Box touch_zone(const Piece *piece);

Box flag_zone(const Piece *flag, const Physics *physics);
Box windmill_zone(const Piece *windmill);

#endif
