/* The sounds and tunes as samples: pitch, clipping, clicks and balance. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "audio/clip.h"
#include "audio/sound_bank.h"
#include "base/memory.h"
#include "platform/system.h"
#include "support/check.h"
#include "support/stages.h"

static SoundBank bank;

static char *read_score(Score *score, const char *text)
{
    Diagnostics diagnostics = {0};
    Source source = source_decode("s", text, strlen(text));
    score_read(score, &source, &diagnostics);
    char *messages = messages_text(&diagnostics);
    diagnostics_free(&diagnostics);
    source_free(&source);
    return messages;
}

/* A click is a sharp bend in the wave. Returns the sharpest, as a share of the full range. */
static double sharpest_bend(const int16_t *samples, size_t frames)
{
    int sharpest = 0;
    for (size_t i = 4; i < 2 * frames; i++)
        sharpest = (int)max64(sharpest, abs(samples[i] - 2 * samples[i - 2] + samples[i - 4]));
    return sharpest / (double)INT16_MAX;
}

static void notes_have_their_pitch_and_time(void)
{
    Score score = {0};
    free(read_score(&score, "tempo 60\nvoice\nsustain 1\nnotes . a4 -\n"));
    const Clip clip = clip_record(&score, false);
    int rises[3] = {0};
    for (size_t i = 1; i < 3 * (size_t)SAMPLE_RATE; i++)
        rises[i / SAMPLE_RATE] += clip.samples[2 * i - 2] < 0 && clip.samples[2 * i] >= 0;
    CHECK(rises[0] == 0 && abs(rises[1] - 440) <= 1 && abs(rises[2] - 440) <= 1);
    free(clip.samples);
    score_free(&score);

    free(read_score(&score, "voice\nstep 2\nnotes c4+e4 bb3+fs4\nvoice\npick 2 1 -\n"));
    static const int pitches[] = {60, 64, 64, 60, 58, 66, 66};
    for (size_t i = 0; CHECK_EQUAL(score.notes.count, 7) && i < 7; i++)
        CHECK_EQUAL(score.notes.items[i].pitch, pitches[i]);
    score_free(&score);
}

static void mistakes_are_named(void)
{
    static const char *const cases[][2] = {{"voice\nnotes c4 h4\n", "2:10: error: expected a note"},
                                           {"voice\nnotes c4 - - |\n", "3 beats into a bar of 4"},
                                           {"voice\nvolme 1\n", "did you mean \"volume\""},
                                           {"voice\nattack 0\n", "out of range"},
                                           {"notes c4\n", "belongs under"},
                                           {"voice\ntempo 90\n", "belongs above"},
                                           {"voice\npick 1\n", "needs a pattern"},
                                           {"# nothing\n", "plays nothing"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Score score = {0};
        char *messages = read_score(&score, cases[i][0]);
        CHECK_CONTAINS(messages, cases[i][1]);
        CHECK_EQUAL(score.notes.count, 0);
        free(messages);
    }
}

/* Noise is all sharp bends, so it is left out of the search for clicks. */
static Score without_noise(const Score *score)
{
    Score clean = *score;
    for (int i = 0; i < clean.voice_count; i++) {
        if (clean.voices[i].qualities[QUALITY_NOISE] > 0)
            clean.voices[i].qualities[QUALITY_VOLUME] = 0;
    }
    return clean;
}

static void every_sound_is_clean_and_of_a_like_loudness(void)
{
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        const Clip clip = clip_record(&bank.sounds[sound], false);
        const Levels levels = clip_levels(clip);
        CHECK(levels.peak < 0.5 && levels.loudness > 0.05 && levels.loudness < 0.2);
        CHECK(abs(clip.samples[0]) < 100 && clip.samples[2 * clip.frames - 1] == 0);
        free(clip.samples);
    }
}

static void every_tune_is_long_full_and_clean_across_its_repeat(void)
{
    Paths tunes = {0};
    system_find_files(&tunes, IN_FOLDER, ASSETS "/themes", ".tune");
    CHECK(tunes.count >= 4);
    for (size_t i = 0; i < tunes.count; i++) {
        Score tune = {0};
        CHECK(score_load(&tune, tunes.items[i], &(Diagnostics){0}));
        const Score clean = without_noise(&tune);
        const Clip clip = clip_record(&clean, true);
        const Levels levels = clip_levels(clip);
        CHECK(clean.length >= 45 * SAMPLE_RATE && clean.voice_count >= 4);
        CHECK(levels.peak < 0.5 && levels.average > 0.08 && levels.average < 0.12);
        CHECK(sharpest_bend(clip.samples, clip.frames) < 0.035);
        CHECK(clip_levels((Clip){clip.samples + 2 * (size_t)clean.length, SAMPLE_RATE}).average >
              0.05);
        free(clip.samples);
        score_free(&tune);
    }
    paths_free(&tunes);
}

static void changes_of_tune_and_volume_do_not_click_and_a_din_does_not_wrap(void)
{
    enum { FRAMES = SAMPLE_RATE / 4, PARTS = 12 };
    int16_t *samples = mem_alloc((size_t)FRAMES * PARTS, 2 * sizeof *samples);
    for (int part = 0; part < PARTS; part++) {
        sound_bank_cue(
            &bank,
            (Cue){0, part % 4 < 2 ? ASSETS "/themes/night.tune" : ASSETS "/themes/sunset.tune",
                  (float)(part % 3 != 2), 1, 0});
        mixer_render(&bank.mixer, samples + (size_t)part * 2 * FRAMES, FRAMES);
    }
    CHECK(sharpest_bend(samples, (size_t)FRAMES * PARTS) < 0.02);

    for (int i = 0; i < MOST_READINGS + 1; i++)
        mixer_play(&bank.mixer, &bank.sounds[SOUND_JUMP]);
    mixer_render(&bank.mixer, samples, FRAMES);
    const Levels levels = clip_levels((Clip){samples, FRAMES});
    CHECK(levels.peak > 0.9 && levels.peak < 0.99 && sharpest_bend(samples, FRAMES) < 0.1);
    free(samples);
}

int main(void)
{
    Diagnostics diagnostics = {0};
    sound_bank_load(&bank, ASSETS, &diagnostics);
    diagnostics_print(&diagnostics, stdout);
    if (diagnostics.count)
        return 1;
    RUN(notes_have_their_pitch_and_time);
    RUN(mistakes_are_named);
    RUN(every_sound_is_clean_and_of_a_like_loudness);
    RUN(every_tune_is_long_full_and_clean_across_its_repeat);
    RUN(changes_of_tune_and_volume_do_not_click_and_a_din_does_not_wrap);
    sound_bank_free(&bank);
    return check_finish();
}
