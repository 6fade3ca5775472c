/* What slopes do to the cat. */
#ifndef HOP_SIM_HILLS_H
#define HOP_SIM_HILLS_H

#include "sim/world.h"

/* Of the ground that the cat stands on; positive where that rises to the right. 0 in the air. */
Grade hill_grade(const World *world);

/* What gravity adds to the sideways speed of something that slides there, each tick. */
Speed hill_pull(const World *world);

/* Call as the cat jumps from the ground. */
void hill_jump(World *world);

/* How much higher the hill under such a jump puts it, once it has moved sideways from `from`. */
Length hill_lift(World *world, Point from);

#endif
