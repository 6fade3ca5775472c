#include "audio/clip.h"

#include <math.h>
#include <stdlib.h>

#include "audio/mixer.h"
#include "base/memory.h"

Clip clip_record(const Score *score, bool as_tune)
{
    float tail = as_tune ? 2 : 0;
    for (int i = 0; i < score->voice_count && !as_tune; i++)
        tail = fmaxf(tail, score->voices[i].qualities[QUALITY_RELEASE] + 0.01F);
    Clip clip = {.frames = (size_t)score->length + (size_t)(tail * SAMPLE_RATE)};
    clip.samples = mem_alloc(clip.frames, 2 * sizeof(int16_t));

    Mixer *mixer = mem_alloc(1, sizeof *mixer);
    Bus *bus = as_tune ? &mixer->music : &mixer->effects;
    bus->volume = bus->gain = 1;
    (as_tune ? mixer_set_tune : mixer_play)(mixer, score);
    mixer_render(mixer, clip.samples, clip.frames);
    free(mixer);
    return clip;
}

Levels clip_levels(Clip clip)
{
    const size_t window = SAMPLE_RATE / 10; /* samples of both sides */
    Levels levels = {0};
    double total = 0;
    double recent = 0;
    for (size_t i = 0; i < 2 * clip.frames; i++) {
        const double value = clip.samples[i] / (double)INT16_MAX;
        const double oldest = i < window ? 0 : clip.samples[i - window] / (double)INT16_MAX;
        total += value * value;
        recent += value * value - oldest * oldest;
        levels.peak = fmax(levels.peak, fabs(value));
        levels.loudness = fmax(levels.loudness, recent);
    }
    levels.loudness = sqrt(levels.loudness / (double)window);
    levels.average = sqrt(total / fmax(2.0 * (double)clip.frames, 1));
    return levels;
}

void clip_write_wav(Buffer *out, Clip clip)
{
    const uint32_t size = (uint32_t)clip.frames * 4;
    buffer_add_string(out, "RIFF");
    buffer_add_little_endian(out, 36 + size, 4);
    buffer_add_string(out, "WAVEfmt ");
    buffer_add_little_endian(out, 16, 4);
    buffer_add_little_endian(out, 1, 2); /* plain samples */
    buffer_add_little_endian(out, 2, 2); /* channels */
    buffer_add_little_endian(out, SAMPLE_RATE, 4);
    buffer_add_little_endian(out, SAMPLE_RATE * 4, 4); /* bytes a second */
    buffer_add_little_endian(out, 4, 2);               /* bytes a frame */
    buffer_add_little_endian(out, 16, 2);              /* bits a sample */
    buffer_add_string(out, "data");
    buffer_add_little_endian(out, size, 4);
    for (size_t i = 0; i < 2 * clip.frames; i++)
        buffer_add_little_endian(out, (uint16_t)clip.samples[i], 2);
}
