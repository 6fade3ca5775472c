#include "audio/mixer.h"

#include <math.h>
#include <string.h>

/* Above this, peaks are rounded off rather than clipped. */
#define KNEE 0.75F
/* Far under what 16 bits can hold. It keeps a dying echo out of the slow, denormal numbers. */
#define HUSH 1e-12F
/* The share of the way to its volume that a bed goes in a sample: most of it in a second. */
#define BED_FADE 0.00005F
/* What comes through a wall is under about 300 Hz. */
#define THROUGH_WALLS 0.042F

void mixer_play(Mixer *mixer, const Score *sound)
{
    mixer_play_as(mixer, sound, (Manner){0});
}

void mixer_play_as(Mixer *mixer, const Score *sound, Manner manner)
{
    for (int i = 0; i < MOST_READINGS; i++) {
        if (!mixer->effects.readings[i].score) {
            mixer->effects.readings[i] = (Reading){.score = sound, .manner = manner};
            return;
        }
    }
}

void mixer_set_tune(Mixer *mixer, const Score *tune)
{
    if (tune && !tune->length)
        tune = NULL;
    if (tune == mixer->music.readings[0].score)
        return;
    mixer->music.readings[0] = (Reading){.score = tune};
    for (int i = 0; i < MOST_TONES; i++)
        tone_damp(&mixer->music.tones[i]);
}

void mixer_seek_tune(Mixer *mixer, int32_t now)
{
    Reading *reading = &mixer->music.readings[0];
    const Score *tune = reading->score;
    if (!tune)
        return;
    *reading = (Reading){tune, .now = now < tune->length ? now : 0};
    while (reading->next < tune->notes.count &&
           tune->notes.items[reading->next].start < reading->now)
        reading->next++;
}

void mixer_set_bed(Mixer *mixer, int bed, const Score *sound)
{
    mixer->beds[bed].bus.readings[0] = (Reading){.score = sound->length ? sound : NULL};
}

static bool bus_uses(const Bus *bus, const Score *score)
{
    bool used = false;
    for (int i = 0; i < MOST_READINGS; i++)
        used |= bus->readings[i].score == score;
    for (int i = 0; i < MOST_TONES; i++) {
        for (int voice = 0; voice < score->voice_count; voice++)
            used |= bus->tones[i].voice == &score->voices[voice];
    }
    return used;
}

bool mixer_uses(const Mixer *mixer, const Score *score)
{
    bool used = bus_uses(&mixer->music, score) || bus_uses(&mixer->effects, score);
    for (int i = 0; i < MOST_BEDS; i++)
        used |= bus_uses(&mixer->beds[i].bus, score);
    return used;
}

/* With no room it is left out, since cutting another short would click. */
static void start_note(Bus *bus, const Score *score, const Note *note)
{
    for (int i = 0; i < MOST_TONES; i++) {
        if (!bus->tones[i].voice) {
            bus->tones[i] = tone_start(score, note);
            return;
        }
    }
}

static void read_on(Bus *bus, Reading *reading, bool repeats)
{
    const Score *score = reading->score;
    reading->now += BLOCK;
    while (reading->next < score->notes.count &&
           score->notes.items[reading->next].start < reading->now) {
        Note note = score->notes.items[reading->next++];
        note.pitch = (int16_t)(note.pitch + reading->manner.raised);
        note.force *= 1 - reading->manner.softer;
        start_note(bus, score, &note);
    }
    if (reading->now >= score->length)
        *reading = repeats ? (Reading){score, .now = reading->now % score->length} : (Reading){0};
}

static void play_bus(Bus *bus, Stereo block[BLOCK], bool repeats)
{
    for (int i = 0; i < MOST_READINGS; i++) {
        if (bus->readings[i].score)
            read_on(bus, &bus->readings[i], repeats);
    }
    for (int i = 0; i < MOST_TONES; i++) {
        if (bus->tones[i].voice)
            tone_add_block(&bus->tones[i], block);
    }
}

/* Each repeat comes from the other side. A new tune's echo waits for the last one's to fade. */
static void add_echo(Mixer *mixer, Stereo block[BLOCK])
{
    const Score *tune = mixer->music.readings[0].score;
    if (tune && mixer->echo_amount < 1e-4F)
        mixer->echo_delay = tune->echo_delay;
    const float wanted = tune && tune->echo_delay == mixer->echo_delay ? tune->echo_amount : 0;
    mixer->echo_amount += (wanted - mixer->echo_amount) * 0.02F + HUSH;
    for (int i = 0; i < BLOCK; i++) {
        const Stereo past =
            mixer->echo[(mixer->echo_at + LONGEST_ECHO - mixer->echo_delay) % LONGEST_ECHO];
        block[i].left += past.right * mixer->echo_amount + HUSH;
        block[i].right += past.left * mixer->echo_amount + HUSH;
        mixer->echo[mixer->echo_at] = block[i];
        mixer->echo_at = (mixer->echo_at + 1) % LONGEST_ECHO;
    }
}

static float approach(float *value, float goal, float rate)
{
    return *value += (goal - *value) * rate + HUSH;
}

static void muffle(Bed *bed, Stereo block[BLOCK])
{
    for (int i = 0; i < BLOCK; i++) {
        Stereo dull = block[i];
        for (int pass = 0; pass < 2; pass++) {
            dull.left = approach(&bed->dull[pass].left, dull.left, THROUGH_WALLS);
            dull.right = approach(&bed->dull[pass].right, dull.right, THROUGH_WALLS);
        }
        const float dullness = approach(&bed->dullness, bed->muffled, 2 * BED_FADE);
        block[i].left += (dull.left - block[i].left) * dullness;
        block[i].right += (dull.right - block[i].right) * dullness;
    }
}

/* What repeats and cannot be heard waits where it is, and costs nothing. */
static bool is_heard(const Bus *bus)
{
    return bus->volume > 0 || bus->gain > 1e-5F;
}

static void add_bus(Stereo sum[BLOCK], Bus *bus, const Stereo block[BLOCK], float rate)
{
    for (int i = 0; i < BLOCK; i++) {
        const float gain = approach(&bus->gain, bus->volume, rate);
        sum[i].left += block[i].left * gain;
        sum[i].right += block[i].right * gain;
    }
}

static void add_bed(Stereo sum[BLOCK], Bed *bed)
{
    Stereo block[BLOCK] = {{0}};
    play_bus(&bed->bus, block, true);
    muffle(bed, block);
    add_bus(sum, &bed->bus, block, BED_FADE);
}

static void mix_block(Mixer *mixer)
{
    Stereo music[BLOCK] = {{0}};
    Stereo effects[BLOCK] = {{0}};
    if (is_heard(&mixer->music)) {
        play_bus(&mixer->music, music, true);
        add_echo(mixer, music);
    }
    play_bus(&mixer->effects, effects, false);
    for (int i = 0; i < MOST_BEDS; i++) {
        if (is_heard(&mixer->beds[i].bus) && is_heard(&mixer->effects))
            add_bed(effects, &mixer->beds[i]);
    }
    memset(mixer->block, 0, sizeof mixer->block);
    add_bus(mixer->block, &mixer->music, music, 0.0002F);
    add_bus(mixer->block, &mixer->effects, effects, 0.01F);
    mixer->unread = BLOCK;
}

static int16_t to_sample(float value)
{
    const float over = fabsf(value) - KNEE;
    if (over > 0)
        value = copysignf(KNEE + (1 - KNEE) * over / (over + 1 - KNEE), value);
    return (int16_t)(value * INT16_MAX);
}

void mixer_render(Mixer *mixer, int16_t *samples, size_t frames)
{
    for (size_t i = 0; i < frames; i++) {
        if (!mixer->unread)
            mix_block(mixer);
        const Stereo next = mixer->block[BLOCK - mixer->unread--];
        samples[2 * i] = to_sample(next.left);
        samples[2 * i + 1] = to_sample(next.right);
    }
}
