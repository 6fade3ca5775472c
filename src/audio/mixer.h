/* Plays one tune, a few beds and any number of sounds into samples. It never allocates, so it can
 * run on the audio device's thread. A score must last for as long as `mixer_uses` it. Starts as
 * {0}, with every volume off. */
#ifndef HOP_AUDIO_MIXER_H
#define HOP_AUDIO_MIXER_H

#include "audio/tone.h"

enum { MOST_TONES = 40, MOST_READINGS = 8, MOST_BEDS = 3 };

/* How a sound is played this time. */
typedef struct {
    int raised;   /* in semitones */
    float softer; /* the share of its loudness that is left out */
} Manner;

/* A score that is being played. */
typedef struct {
    const Score *score;
    int32_t now;
    size_t next;
    Manner manner;
} Reading;

typedef struct {
    Reading readings[MOST_READINGS];
    Tone tones[MOST_TONES];
    float volume; /* from 0 to 1 */
    float gain;   /* follows the volume smoothly, since a jump would click */
} Bus;

/* A sound that repeats under the effects, such as wind. Its volume is a share of theirs. */
typedef struct {
    Bus bus;
    bool muffled;
    float dullness; /* follows that smoothly, from 0 to 1 */
    Stereo dull[2]; /* the sound after one filter, and after two */
} Bed;

typedef struct {
    Bus music, effects;
    Bed beds[MOST_BEDS];
    Stereo echo[LONGEST_ECHO]; /* of the music */
    int32_t echo_at, echo_delay;
    float echo_amount;
    Stereo block[BLOCK];
    int unread; /* of the block */
} Mixer;

void mixer_play(Mixer *mixer, const Score *sound);
void mixer_play_as(Mixer *mixer, const Score *sound, Manner manner);

/* It repeats until there is another. The one that is playing goes on; NULL is silence. */
void mixer_set_tune(Mixer *mixer, const Score *tune);

/* Goes on from that sample of the tune, or from its beginning if it is not so long. */
void mixer_seek_tune(Mixer *mixer, int32_t now);

/* Once for each bed, which is then heard whenever its volume is up. */
void mixer_set_bed(Mixer *mixer, int bed, const Score *sound);

/* Whether it is playing the score, or a note of it still rings. */
bool mixer_uses(const Mixer *mixer, const Score *score);

/* Left and right by turns. */
void mixer_render(Mixer *mixer, int16_t *samples, size_t frames);

#endif
