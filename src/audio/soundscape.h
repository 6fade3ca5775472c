/* How much wind, water and cave there is to be heard where the cat is. */
#ifndef HOP_AUDIO_SOUNDSCAPE_H
#define HOP_AUDIO_SOUNDSCAPE_H

#include "sim/state.h"

typedef enum { BED_WIND, BED_WATER, BED_CAVE, BED_COUNT } BedId;

typedef struct {
    float levels[BED_COUNT]; /* from 0 to 1 */
    bool indoors;            /* which muffles the wind */
} Soundscape;

Soundscape soundscape_of(const Stage *stage, const SimState *state);

#endif
