/* Moving a body sideways: over steps, up and down hill, against walls and into other bodies. */
#ifndef HOP_SIM_WALK_H
#define HOP_SIM_WALK_H

#include "sim/world.h"

typedef struct {
    Length push;        /* how far it may push another body out of its way */
    bool level;         /* it does not follow the ground down */
    bool downhill_only; /* it stops where the ground stops falling */
} Gait;

/* Returns how far it went, which is `distance` unless something stopped it. */
Length body_walk(World *world, PieceId mover, Length distance, Gait gait);

/* The same, with all that stand on it. */
Length body_walk_laden(World *world, PieceId mover, Length distance, Gait gait);

#endif
