/* A score played into memory at full volume, to be measured or kept as a file. */
#ifndef HOP_AUDIO_CLIP_H
#define HOP_AUDIO_CLIP_H

#include "audio/score.h"

typedef struct {
    int16_t *samples; /* left and right by turns; the caller frees them */
    size_t frames;
} Clip;

/* A sound until it has died away, or a tune once through and a little of its repeat. */
Clip clip_record(const Score *score, bool as_tune);

/* Each is a share of the loudest that a sample can be. */
typedef struct {
    double peak;
    double loudness; /* the root mean square of the loudest twentieth of a second */
    double average;  /* the same of the whole */
} Levels;

Levels clip_levels(Clip clip);

void clip_write_wav(Buffer *out, Clip clip);

#endif
