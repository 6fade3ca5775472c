/* The buttons of a run, tick by tick, and the script that plays them again. Starts as {0}. */
#ifndef HOP_SCRIPT_RECORDING_H
#define HOP_SCRIPT_RECORDING_H

#include "sim/state.h"

typedef struct {
    int32_t tick; /* how many ticks came before it */
    ButtonEvent event;
} TimedEvent;

typedef struct {
    TimedEvent *items;
    size_t count, capacity;
    int32_t ticks;
} Recording;

void recording_add_tick(Recording *recording, TickInput input);
void recording_free(Recording *recording);

/* Writes `press`, `release`, `hold` and `wait` lines for the ticks from `first` up to `end`. */
void recording_write(Buffer *out, const Recording *recording, int32_t first, int32_t end);

/* Writes `expect` lines that pin a state. */
void recording_write_expectations(Buffer *out, const Stage *stage, const SimState *state);

#endif
