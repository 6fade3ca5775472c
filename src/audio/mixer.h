/* Plays one tune and any number of sounds into samples. It never allocates, so it can run on the
 * audio device's thread. Scores must outlive it. Starts as {0}, with both volumes off. */
#ifndef HOP_AUDIO_MIXER_H
#define HOP_AUDIO_MIXER_H

#include "audio/tone.h"

enum { MOST_TONES = 40, MOST_READINGS = 8 };

/* A score that is being played. */
typedef struct {
    const Score *score;
    int32_t now;
    size_t next;
    int raised; /* in semitones */
} Reading;

typedef struct {
    Reading readings[MOST_READINGS];
    Tone tones[MOST_TONES];
    float volume; /* from 0 to 1 */
    float gain;   /* follows the volume smoothly, since a jump would click */
} Bus;

typedef struct {
    Bus music, effects;
    Stereo echo[LONGEST_ECHO]; /* of the music */
    int32_t echo_at, echo_delay;
    float echo_amount;
    Stereo block[BLOCK];
    int unread; /* of the block */
} Mixer;

void mixer_play(Mixer *mixer, const Score *sound);
void mixer_play_raised(Mixer *mixer, const Score *sound, int semitones);

/* It repeats until there is another. The one that is playing goes on; NULL is silence. */
void mixer_set_tune(Mixer *mixer, const Score *tune);

/* Left and right by turns. */
void mixer_render(Mixer *mixer, int16_t *samples, size_t frames);

#endif
