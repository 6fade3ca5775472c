/* What a tick sounds like: its events, and what can be heard of the world round the cat. */
#ifndef HOP_AUDIO_TICK_SOUNDS_H
#define HOP_AUDIO_TICK_SOUNDS_H

#include "audio/sound_bank.h"

typedef struct {
    const Stage *stage;
    const SimState *before, *after;
    SimEvents events;
} HeardTick;

Sounds tick_sounds(HeardTick tick);

/* For a tick in which a spark was taken: how many semitones its trail has climbed. */
int tick_chime(HeardTick tick);

#endif
