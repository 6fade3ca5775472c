/* The sounds and tunes as samples: pitch, clipping, clicks and balance. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "audio/clip.h"
#include "audio/sound_bank.h"
#include "audio/tune_check.h"
#include "base/memory.h"
#include "platform/system.h"
#include "support/check.h"
#include "support/host.h"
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

static void patterns_fill_their_bars_with_their_force(void)
{
    Score score = {0};
    free(read_score(&score, "tempo 60\nbar 2\nvoice\nbars 1 notes .\nbars 2 notes c4+e4 - |\n"
                            "voice\nbars 1 pick .\nbars 1 pick 2\nforce 0.5\nbars 1 pick . 1\n"));
    Buffer notes = {0};
    for (size_t i = 0; i < score.notes.count; i++) {
        const Note note = score.notes.items[i];
        buffer_format(&notes, "%d+%d:%d%s ", note.start / SAMPLE_RATE, note.length / SAMPLE_RATE,
                      note.pitch, note.force < 1 ? "p" : "");
    }
    CHECK_TEXT(buffer_string(&notes), "2+2:60 2+2:64 2+1:64 3+1:64 4+2:60 4+2:64 5+1:60p ");
    buffer_free(&notes);
    score_free(&score);
}

/* How often a second the left side rises through zero, which is about its pitch. */
static double rises_a_second(Clip clip)
{
    int rises = 0;
    for (size_t i = 1; i < clip.frames; i++)
        rises += clip.samples[2 * i - 2] < 0 && clip.samples[2 * i] >= 0;
    return rises * (double)SAMPLE_RATE / (double)clip.frames;
}

static Clip record_text(const char *text)
{
    Score score = {0};
    free(read_score(&score, text));
    const Clip clip = clip_record(&score, false);
    score_free(&score);
    return clip;
}

static void narrow_noise_has_a_pitch_and_keeps_its_loudness(void)
{
    const Clip wide = record_text("voice\nnoise 1 sustain 1\nnotes a6 - - -\n");
    const Clip narrow = record_text("voice\nnoise 1 sustain 1 narrow 1\nnotes a6 - - -\n");
    const Clip soft = record_text("voice\nnoise 1 sustain 1 narrow 1 force 0.5\nnotes a6 - - -\n");
    CHECK(rises_a_second(wide) > 4000 && fabs(rises_a_second(narrow) - 1760) < 200);
    CHECK(fabs(clip_levels(narrow).average / clip_levels(wide).average - 1) < 0.2);
    CHECK(fabs(clip_levels(soft).average / clip_levels(narrow).average - 0.5) < 0.01);
    free(wide.samples);
    free(narrow.samples);
    free(soft.samples);
}

static void mistakes_are_named(void)
{
    static const char *const cases[][2] = {
        {"voice\nnotes c4 h4\n", "2:10: error: expected a note"},
        {"voice\nnotes c4 - - |\n", "3 beats into a bar of 4"},
        {"voice\nvolme 1\n", "did you mean \"volume\""},
        {"voice\nattack 0\n", "out of range"},
        {"notes c4\n", "belongs under"},
        {"voice\ntempo 90\n", "belongs above"},
        {"voice\npick 1\n", "needs a pattern"},
        {"voice\nbars 2 notes c4 . .\n",
         "2:8: error: these notes last 3 beats, which does not go into 8"},
        {"voice\nbars 2 notes\n", "last 0 beats"},
        {"voice\nbars 2 notes c4 | .\n", "1 beats into a bar"},
        {"voice\nbars 2 note c4\n", "did you mean \"notes\""},
        {"voice\nbars 0 notes c4\n", "out of range"},
        {"voice\nbars 1000 notes c4\n", "over the limit of 10 minutes"},
        {"voice\nnotes c4\nvoice\nstep 3\nbars 1 pick 1\n", "steps of 3 beats do not go into 4"},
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

/* Renders one second in every five, and then the two on either side of the repeat. They are
 * measured apart, since each begins with a jump. */
static void check_tune_by_excerpts(const Score *tune)
{
    enum { GAP = 5 * SAMPLE_RATE, FRAMES = SAMPLE_RATE };
    int16_t *samples = mem_alloc(FRAMES, 2 * sizeof *samples);
    Mixer *mixer = mem_alloc(1, sizeof *mixer);
    mixer->music.volume = mixer->music.gain = 1;
    mixer_set_tune(mixer, tune);
    const int count = tune->length / GAP + 1;
    double power = 0;
    for (int i = count - 1; i >= 0; i--) {
        mixer_seek_tune(mixer, (int32_t)max64(tune->length - FRAMES / 2 - (int64_t)i * GAP, 0));
        mixer_render(mixer, samples, FRAMES);
        const Levels levels = clip_levels((Clip){samples, FRAMES});
        CHECK(levels.peak < 0.55 && levels.average > 0.015);
        CHECK(sharpest_bend(samples, FRAMES) < 0.035);
        power += levels.average * levels.average / count;
    }
    CHECK(sqrt(power) > 0.07 && sqrt(power) < 0.12);
    free(mixer);
    free(samples);
}

/* A note for which the mixer had no room would be left out. */
static int most_notes_at_once(const Score *tune)
{
    int32_t ends[2 * MOST_TONES] = {0};
    int most = 0;
    for (size_t i = 0; i < tune->notes.count; i++) {
        const Note note = tune->notes.items[i];
        int slot = 0;
        while (slot < 2 * MOST_TONES - 1 && ends[slot] > note.start)
            slot++;
        ends[slot] = note.start + note.length + tone_start(tune, &note).release + 2 * BLOCK;
        most = (int)max64(most, slot + 1);
    }
    return most;
}

static void every_tune_is_long_full_and_clean_across_its_repeat(void)
{
    Paths tunes = {0};
    system_find_files(&tunes, IN_FOLDER, ASSETS "/themes", ".tune");
    CHECK(tunes.count >= 9);
    for (size_t i = 0; i < tunes.count; i++) {
        Score tune = {0};
        printf("     %s\n", path_name(tunes.items[i]));
        CHECK(score_load(&tune, tunes.items[i], &(Diagnostics){0}));
        CHECK(tune.length >= 45 * SAMPLE_RATE && tune.voice_count >= 4);
        CHECK(most_notes_at_once(&tune) <= MOST_TONES);
        const Score clean = without_noise(&tune);
        check_tune_by_excerpts(&clean);
        score_free(&tune);
    }
    paths_free(&tunes);
}

/* Another mode moves a note by a semitone at most, and turns no step round. */
static bool states_melody(const Score *tune, size_t from)
{
    static const int melody[] = {76, 79, 72, 74, 76, 74, 67, 71, 74,
                                 72, 76, 81, 79, 76, 77, 76, 72};
    const Note *notes = tune->notes.items;
    size_t matched = 1;
    int last = notes[from].pitch;
    for (size_t i = from + 1; i < tune->notes.count && matched < COUNT_OF(melody); i++) {
        if (notes[i].voice != notes[from].voice)
            continue;
        if (abs(notes[i].pitch - notes[from].pitch - (melody[matched] - melody[0])) > 1 ||
            (notes[i].pitch - last) * (melody[matched] - melody[matched - 1]) <= 0)
            return false;
        last = notes[i].pitch;
        matched++;
    }
    return matched == COUNT_OF(melody);
}

static int times_melody_is_stated(const Score *tune)
{
    int times = 0;
    for (size_t i = 0; i < tune->notes.count; i++)
        times += states_melody(tune, i);
    return times;
}

/* The tunes list their melodies above their chords, which have four notes. Counts the notes of
 * melody that begin with a chord, and those of them that are no part of it. */
static int strays_from_chords(const Score *tune, int *heard)
{
    const Note *notes = tune->notes.items;
    int strays = 0;
    for (size_t i = 0; i + 3 < tune->notes.count; i++) {
        if (notes[i + 3].start != notes[i].start || notes[i + 3].voice != notes[i].voice)
            continue;
        for (size_t above = i; above-- > 0 && notes[above].start == notes[i].start; ++*heard) {
            bool belongs = false;
            for (size_t part = i; part < i + 4; part++)
                belongs |= notes[part].pitch % 12 == notes[above].pitch % 12;
            strays += !belongs;
        }
    }
    return strays;
}

static Score shipped_tune(const char *name)
{
    Score tune = {0};
    char *path = string_format(ASSETS "/themes/%s.tune", name);
    CHECK(score_load(&tune, path, &(Diagnostics){0}));
    free(path);
    return tune;
}

static void the_long_tunes_share_one_melody_and_agree_with_their_chords(void)
{
    static const char *const names[] = {"cave",  "mill",   "storm", "chase", "clockwork",
                                        "prowl", "sleigh", "whirl", "ending"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Score tune = shipped_tune(names[i]);
        int heard = 0;
        CHECK(tune.length >= 90 * SAMPLE_RATE && times_melody_is_stated(&tune) >= 1);
        CHECK_EQUAL(strays_from_chords(&tune, &heard), 0);
        CHECK(heard >= 30);
        score_free(&tune);
    }
    Score day = shipped_tune("day");
    Score night = shipped_tune("night");
    CHECK(states_melody(&day, 0) && !times_melody_is_stated(&night));
    score_free(&day);
    score_free(&night);
}

static void the_ending_has_its_own_tune(void)
{
    Diagnostics diagnostics = {0};
    Script *scene = script_load(ASSETS "/scenes/ending.hop",
                                &(ScriptOptions){.assets = ASSETS, .diagnostics = &diagnostics});
    if (CHECK(scene && !diagnostics.count))
        CHECK_TEXT(path_name(scene->stage->tune_path), "ending.tune");
    script_free(scene);
    diagnostics_free(&diagnostics);
}

/* As the speaker does. Returns how many messages there were. */
static size_t ask_for(const char *path, float volume)
{
    Diagnostics diagnostics = {0};
    for (int i = 0; i < FETCHES_A_LOOK; i++) {
        jukebox_fetch(&bank.jukebox, path, system_file_stamp, &diagnostics);
        sound_bank_cue(&bank, (Cue){.music = volume, .effects = 1});
    }
    const size_t count = diagnostics.count;
    diagnostics_free(&diagnostics);
    return count;
}

/* Lets the last notes die, and gives the pitch of the next quarter of a second. */
static double pitch_heard(void)
{
    enum { FRAMES = SAMPLE_RATE / 4 };
    static int16_t samples[2 * FRAMES];
    for (int i = 0; i < 4; i++)
        mixer_render(&bank.mixer, samples, FRAMES);
    return rises_a_second((Clip){samples, FRAMES});
}

static void a_tune_follows_its_file_and_is_freed_once_it_is_silent(void)
{
    const char *path = scratch_path("own.tune");
    CHECK_EQUAL(ask_for(path, 1), 1);
    put_file(path, "tempo 60\nvoice\nsustain 1\nnotes a4 - - -\n");
    CHECK(!ask_for(path, 1) && fabs(pitch_heard() - 440) < 8);

    /* A second in, it goes on from there. */
    put_file(path, "tempo 60\nvoice\nsustain 1 step 0.5\nnotes a3 - - a5 - -\n");
    CHECK(!ask_for(path, 1) && bank.jukebox.retired.count == 1);
    CHECK(fabs(pitch_heard() - 880) < 8);
    CHECK(!ask_for(path, 1) && bank.jukebox.retired.count == 0);

    put_file(path, "voice\nnotes h4\n");
    CHECK(ask_for(path, 1) == 1 && pitch_heard() == 0);
    CHECK(!ask_for(path, 1) && bank.jukebox.retired.count == 0);
}

static void a_broken_tune_is_a_warning_at_the_line_that_chose_it(void)
{
    put_file(scratch_path("bad.tune"), "voice\nnotes h4\n");
    put_file(scratch_path("a.level"), "start 0 0\nisland -2 9 0\nmusic bad.tune\nwindmill 5 0\n");
    Stage *stages[] = {stage_at(CLASSIC_PATH), stage_at(scratch_path("a.level"))};
    Diagnostics diagnostics = {0};
    for (size_t i = 0; i < COUNT_OF(stages); i++) {
        tune_check_stage(stages[i], &diagnostics);
        CHECK_EQUAL(diagnostics.count, i);
        stage_free(stages[i]);
    }
    char *messages = messages_text(&diagnostics);
    CHECK_CONTAINS(messages,
                   "3:7: warning: this tune is not used: bad.tune, line 2: expected a note");
    free(messages);
    diagnostics_free(&diagnostics);
}

static void changes_of_tune_and_volume_do_not_click_and_a_din_does_not_wrap(void)
{
    enum { FRAMES = SAMPLE_RATE / 4, PARTS = 12 };
    int16_t *samples = mem_alloc((size_t)FRAMES * PARTS, 2 * sizeof *samples);
    for (int part = 0; part < PARTS; part++) {
        ask_for(part % 4 < 2 ? ASSETS "/themes/night.tune" : ASSETS "/themes/sunset.tune",
                (float)(part % 3 != 2));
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
    RUN(patterns_fill_their_bars_with_their_force);
    RUN(narrow_noise_has_a_pitch_and_keeps_its_loudness);
    RUN(mistakes_are_named);
    RUN(every_sound_is_clean_and_of_a_like_loudness);
    RUN(every_tune_is_long_full_and_clean_across_its_repeat);
    RUN(the_long_tunes_share_one_melody_and_agree_with_their_chords);
    RUN(the_ending_has_its_own_tune);
    RUN(a_tune_follows_its_file_and_is_freed_once_it_is_silent);
    RUN(a_broken_tune_is_a_warning_at_the_line_that_chose_it);
    RUN(changes_of_tune_and_volume_do_not_click_and_a_din_does_not_wrap);
    sound_bank_free(&bank);
    return check_finish();
}
