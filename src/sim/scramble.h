/* Clawing up a ledge that was only just missed. */
#ifndef HOP_SIM_SCRAMBLE_H
#define HOP_SIM_SCRAMBLE_H

#include "sim/world.h"

/* Call between gravity and the fall. It is a small hop, so ceilings and hazards act as ever. */
void scramble_try(World *world);

#endif
