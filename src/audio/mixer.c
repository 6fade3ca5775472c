#include "audio/mixer.h"

#include <math.h>
#include <string.h>

/* Above this, peaks are rounded off rather than clipped. */
#define KNEE 0.75F
/* Far under what 16 bits can hold. It keeps a dying echo out of the slow, denormal numbers. */
#define HUSH 1e-12F

void mixer_play(Mixer *mixer, const Score *sound)
{
    mixer_play_raised(mixer, sound, 0);
}

void mixer_play_raised(Mixer *mixer, const Score *sound, int semitones)
{
    for (int i = 0; i < MOST_READINGS; i++) {
        if (!mixer->effects.readings[i].score) {
            mixer->effects.readings[i] = (Reading){.score = sound, .raised = semitones};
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
        note.pitch = (int16_t)(note.pitch + reading->raised);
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

static void add_bus(Mixer *mixer, Bus *bus, const Stereo block[BLOCK], float rate)
{
    for (int i = 0; i < BLOCK; i++) {
        bus->gain += (bus->volume - bus->gain) * rate + HUSH;
        mixer->block[i].left += block[i].left * bus->gain;
        mixer->block[i].right += block[i].right * bus->gain;
    }
}

static void mix_block(Mixer *mixer)
{
    Stereo music[BLOCK] = {{0}};
    Stereo effects[BLOCK] = {{0}};
    /* A tune that cannot be heard waits where it is, and costs nothing. */
    if (mixer->music.volume > 0 || mixer->music.gain > 1e-5F) {
        play_bus(&mixer->music, music, true);
        add_echo(mixer, music);
    }
    play_bus(&mixer->effects, effects, false);
    memset(mixer->block, 0, sizeof mixer->block);
    add_bus(mixer, &mixer->music, music, 0.0002F);
    add_bus(mixer, &mixer->effects, effects, 0.01F);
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
