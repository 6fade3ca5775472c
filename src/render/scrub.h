/* A later moment of a stage, for the editor to show without playing up to it. */
#ifndef HOP_RENDER_SCRUB_H
#define HOP_RENDER_SCRUB_H

#include "sim/state.h"

/* Every clock has run for `ticks`, also those that wait for a signal, and the only signals that are
 * on are those that go by the clock. Nothing else of the state is of any use. */
void scrub_to(SimState *state, const Stage *stage, int32_t ticks);

#endif
