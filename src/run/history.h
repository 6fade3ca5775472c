/* The last ten seconds of a run, for rewinding. Starts as {0}. */
#ifndef HOP_RUN_HISTORY_H
#define HOP_RUN_HISTORY_H

#include "sim/state.h"

enum { HISTORY_TICKS = 10 * TICKS_PER_SECOND };

typedef struct {
    char *states; /* packed, in a ring */
    int32_t count, next;
} History;

/* The oldest state gives way. All must be of one stage. */
void history_push(History *history, const Stage *stage, const SimState *state);

/* Returns false if there is none. */
bool history_pop(History *history, const Stage *stage, SimState *state);

void history_free(History *history);

#endif
