/* The buttons of a run, tick by tick, and the script that plays them again. Starts as {0}. */
#ifndef HOP_SCRIPT_RECORDING_H
#define HOP_SCRIPT_RECORDING_H

#include "script/placement.h"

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
/* Takes the last one off. */
void recording_drop_tick(Recording *recording);

/* Adds another recording's ticks from `first` up to `end`. */
void recording_append(Recording *recording, const Recording *other, int32_t first, int32_t end);

/* Where the events of that tick, or else of the next that has any, begin. */
size_t recording_first_event(const Recording *recording, int32_t tick);

void recording_free(Recording *recording);

/* Gives a recording's input tick by tick. Starts with only `recording` set. */
typedef struct {
    const Recording *recording;
    int32_t tick;
    size_t next;
    ButtonEvent events[4 * BUTTON_COUNT];
} Playback;

TickInput playback_next(Playback *playback);

/* Plays the whole of it on from a state. */
void recording_play(const Recording *recording, const Stage *stage, SimState *state);

/* Writes `press`, `release`, `hold` and `wait` lines for the ticks from `first` up to `end`. */
void recording_write(Buffer *out, const Recording *recording, int32_t first, int32_t end);

/* The same for every tick, with `expect` lines on each hop's peak, and when and where it ends. */
void recording_write_hops(Buffer *out, const Recording *recording, const Stage *stage,
                          const Placement *began);

/* Writes `expect` lines that pin a state. */
void recording_write_expectations(Buffer *out, const Stage *stage, const SimState *state);

#endif
