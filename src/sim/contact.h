/* For those that watch a play: where one flight of the cat's ends, and the next can begin. */
#ifndef HOP_SIM_CONTACT_H
#define HOP_SIM_CONTACT_H

#include "sim/state.h"

/* What the cat has just come down on or against, given that tick's events: ground, a spring, a wall
 * or rising air. NULL if it is in free flight. The state is left as it was. */
const Piece *cat_contact(const Stage *stage, SimState *state, SimEvents events);

#endif
