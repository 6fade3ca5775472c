/* A sound or a tune, read from text: voices, and the notes that they play. Starts as {0}. */
#ifndef HOP_AUDIO_SCORE_H
#define HOP_AUDIO_SCORE_H

#include "base/diagnostics.h"

#define SAMPLE_RATE 44100
#define LONGEST_ECHO (2 * SAMPLE_RATE)

enum { MOST_VOICES = 12, MOST_HARMONICS = 8, WAVE_STEPS = 512 };

typedef enum {
    QUALITY_VOLUME,
    QUALITY_PAN,
    QUALITY_ATTACK,
    QUALITY_DECAY,
    QUALITY_SUSTAIN,
    QUALITY_RELEASE,
    QUALITY_NOISE,
    QUALITY_NARROW,
    QUALITY_SLIDE,
    QUALITY_VIBRATO,
    QUALITY_OCTAVE,
    QUALITY_STEP,
    QUALITY_FORCE,
    QUALITY_COUNT
} Quality;

typedef struct {
    float qualities[QUALITY_COUNT];
    float wave[WAVE_STEPS + 1]; /* one cycle, and its first value again */
} Voice;

typedef struct {
    int32_t start, length; /* in samples */
    int16_t voice;
    int16_t pitch; /* in semitones, with 69 for the A of 440 Hz */
    float force;   /* its share of the voice's volume */
} Note;

typedef struct {
    Voice voices[MOST_VOICES];
    int voice_count;
    struct {
        Note *items; /* by their start */
        size_t count, capacity;
    } notes;
    int32_t length; /* in samples; a tune repeats after this */
    int32_t echo_delay;
    float echo_amount;
} Score;

/* After an error the score is empty, and so silent. */
bool score_read(Score *score, const Source *source, Diagnostics *diagnostics);
bool score_load(Score *score, const char *path, Diagnostics *diagnostics);
void score_free(Score *score);

#endif
