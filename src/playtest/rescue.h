/* What a model player does in the air when its plan will not work. */
#ifndef HOP_PLAYTEST_RESCUE_H
#define HOP_PLAYTEST_RESCUE_H

#include "playtest/retiming.h"

/* Betters the intent if it can: by its timing, by other steering with a jump or a dash that it has
 * left, or at worst by turning back. */
void rescue(Rehearsal *rehearsal, Intent *intent);

#endif
