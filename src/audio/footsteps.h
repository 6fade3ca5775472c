/* When the cat's paws are heard, and on what. Starts as {0}. */
#ifndef HOP_AUDIO_FOOTSTEPS_H
#define HOP_AUDIO_FOOTSTEPS_H

#include "audio/tick_sounds.h"

typedef struct {
    double stride; /* radians until the next step */
    Random random;
    Manner manner; /* of the last step or landing */
} Footsteps;

/* Follows every tick. Returns the sound of the ground, if a paw came down on it. */
Sounds footsteps_follow(Footsteps *steps, HeardTick tick);

#endif
