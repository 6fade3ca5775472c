/* One note as it sounds: an oscillator and noise, under an envelope. */
#ifndef HOP_AUDIO_TONE_H
#define HOP_AUDIO_TONE_H

#include "audio/score.h"
#include "base/hash.h"

/* Pitch and loudness are worked out once for this many samples, and the loudness glides between. */
enum { BLOCK = 32 };

typedef struct {
    float left, right;
} Stereo;

typedef struct {
    const Voice *voice; /* NULL once it has died away */
    int32_t age, length;
    int32_t release; /* samples from the note's end to silence */
    float pitch, force;
    float phase; /* in steps of the wave */
    float level;
    float hiss, band; /* what the noise's filter remembers */
    Random random;
} Tone;

Tone tone_start(const Score *score, const Note *note);

/* Ends it within a moment, however long it would have rung. */
void tone_damp(Tone *tone);

/* Adds its next samples. */
void tone_add_block(Tone *tone, Stereo block[BLOCK]);

#endif
