#include "audio/tone.h"

#include <math.h>

#define VIBRATO_RATE (5.2F * 6.2831853F) /* in radians a second */
#define DAMPING (SAMPLE_RATE / 3)

Tone tone_start(const Score *score, const Note *note)
{
    const Voice *voice = &score->voices[note->voice];
    /* Bands of one and the same noise would add up unevenly, so each note has its own. */
    const uint64_t seed = voice->qualities[QUALITY_NARROW] > 0
                              ? hash_mix(hash_mix((uint64_t)note->start, (uint64_t)note->voice),
                                         (uint64_t)note->pitch)
                              : (uint64_t)note->start;
    return (Tone){.voice = voice,
                  .length = note->length > 0 ? note->length : 1,
                  .release = (int32_t)(voice->qualities[QUALITY_RELEASE] * SAMPLE_RATE),
                  .pitch = (float)note->pitch + 12 * voice->qualities[QUALITY_OCTAVE],
                  .force = note->force,
                  .random = {seed}};
}

void tone_damp(Tone *tone)
{
    if (tone->age >= tone->length)
        return;
    tone->length = tone->age > 0 ? tone->age : 1;
    tone->release = tone->release < DAMPING ? tone->release : DAMPING;
}

static float envelope(const Tone *tone)
{
    const float *qualities = tone->voice->qualities;
    const float seconds = (float)tone->age / SAMPLE_RATE;
    const float risen = fminf(seconds / qualities[QUALITY_ATTACK], 1);
    const float ringing =
        expf(-fmaxf(seconds - qualities[QUALITY_ATTACK], 0) / qualities[QUALITY_DECAY]);
    const float left =
        fminf(fmaxf(1 - (float)(tone->age - tone->length) / (float)tone->release, 0), 1);
    return qualities[QUALITY_VOLUME] * tone->force * risen * left * left *
           (qualities[QUALITY_SUSTAIN] + (1 - qualities[QUALITY_SUSTAIN]) * ringing);
}

/* In cycles a sample. */
static float frequency(const Tone *tone)
{
    const float *qualities = tone->voice->qualities;
    const float seconds = (float)tone->age / SAMPLE_RATE;
    const float pitch =
        tone->pitch + qualities[QUALITY_SLIDE] * fminf((float)tone->age / (float)tone->length, 1) +
        qualities[QUALITY_VIBRATO] * fminf(seconds * 3, 1) * sinf(seconds * VIBRATO_RATE);
    return fminf(440.0F / SAMPLE_RATE * exp2f((pitch - 69) / 12), 0.45F);
}

static float white_noise(Tone *tone)
{
    return (float)(random_next(&tone->random) >> 40) / (1 << 23) - 1;
}

/* The note's pitch is how bright it is. Duller noise is made up in loudness. */
static void make_wide_noise(Tone *tone, float cycles, float noise[BLOCK])
{
    const float brightness = fminf(cycles * 6.28F, 1);
    const float gain = tone->voice->qualities[QUALITY_NOISE] * sqrtf((2 - brightness) / brightness);
    for (int i = 0; i < BLOCK; i++) {
        tone->hiss += (white_noise(tone) - tone->hiss) * brightness;
        noise[i] = tone->hiss * gain;
    }
}

/* A band round the note, as loud whatever its width. This is a state-variable filter in its
 * trapezoidal form, which is stable at any pitch and while the pitch slides. */
static void make_narrow_noise(Tone *tone, float cycles, float noise[BLOCK])
{
    const float *qualities = tone->voice->qualities;
    const float width = 2 * exp2f(-6 * qualities[QUALITY_NARROW]);
    const float turn = tanf(cycles * 3.1415927F);
    const float share = 1 / (1 + turn * (turn + width));
    const float gain = qualities[QUALITY_NOISE] * sqrtf(width / (turn * share));
    for (int i = 0; i < BLOCK; i++) {
        const float band = share * (tone->band + turn * (white_noise(tone) - tone->hiss));
        tone->band = 2 * band - tone->band;
        tone->hiss += 2 * turn * band;
        noise[i] = band * gain;
    }
}

void tone_add_block(Tone *tone, Stereo block[BLOCK])
{
    const Voice *voice = tone->voice;
    const float cycles = frequency(tone);
    const float pure = 1 - voice->qualities[QUALITY_NOISE];
    const float pan = voice->qualities[QUALITY_PAN];
    const Stereo sides = {fminf(1 - pan, 1), fminf(1 + pan, 1)};
    float noise[BLOCK] = {0};
    if (pure < 1)
        (voice->qualities[QUALITY_NARROW] > 0 ? make_narrow_noise : make_wide_noise)(tone, cycles,
                                                                                     noise);

    tone->age += BLOCK;
    const float glide = (envelope(tone) - tone->level) / BLOCK;
    for (int i = 0; i < BLOCK; i++) {
        const int step = (int)tone->phase;
        const float between = tone->phase - (float)step;
        const float wave =
            voice->wave[step] + (voice->wave[step + 1] - voice->wave[step]) * between;
        const float value = wave * pure + noise[i];
        tone->level += glide;
        block[i].left += value * tone->level * sides.left;
        block[i].right += value * tone->level * sides.right;
        tone->phase += cycles * WAVE_STEPS;
        tone->phase -= tone->phase >= WAVE_STEPS ? WAVE_STEPS : 0;
    }
    if (tone->age >= tone->length + tone->release)
        tone->voice = NULL;
}
