/* Wind, water and caves: where they are heard, and how they come and go. */
#include <math.h>
#include <stdlib.h>

#include "audio/clip.h"
#include "audio/sound_bank.h"
#include "base/memory.h"
#include "support/app.h"
#include "support/check.h"
#include "support/host.h"
#include "support/stages.h"

#define BASE "format 2\nfeel nimble\nstart 0 0\nisland -9 90 0\nwindmill 88 0\n"

static SoundBank bank;
static int16_t samples[2 * SAMPLE_RATE];

/* At the start of a stage with those lines, whose theme has that ambience. */
static Soundscape around(const char *ambience, const char *lines)
{
    char *theme = string_format("like day\nambience %s\n", ambience);
    char *stage = string_format(BASE "theme own.theme\n%s", lines);
    put_file(scratch_path("own.theme"), theme);
    put_file(scratch_path("own.level"), stage);
    Stage *read = stage_at(scratch_path("own.level"));
    static Play play;
    play_start(&play, read);
    const Soundscape soundscape = soundscape_of(read, &play.state);
    stage_free(read);
    free(stage);
    free(theme);
    return soundscape;
}

static void a_theme_gives_its_own_bed_and_no_other(void)
{
    static const char *const names[BED_COUNT + 1] = {"wind", "water", "cave", "none"};
    for (BedId named = 0; named <= BED_COUNT; named++) {
        const Soundscape heard = around(names[named], "");
        for (BedId bed = 0; bed < BED_COUNT; bed++)
            CHECK_EQUAL(heard.levels[bed] > 0, bed == named);
        CHECK(!heard.indoors);
    }
}

static float wind(const char *ambience, const char *lines)
{
    return around(ambience, lines).levels[BED_WIND];
}

static void wind_swells_with_its_nearness_and_speed(void)
{
    const float near = wind("none", "wind 3 5 5 0 0 9\n");
    CHECK(wind("none", "wind -1 1 5 0 0 9\n") == 1 && near > 0.2F && near < 0.6F);
    CHECK(wind("none", "wind 9 12 5 0 0 9\n") == 0);
    CHECK(wind("none", "wind 3 5 5 0 -2 0\n") < near * 0.7F);
    CHECK(wind("wind", "wind 3 5 5 0 0 9\n") > fmaxf(wind("wind", ""), near));
    CHECK(wind("none", "key 20 0 fan\nwind -1 1 5 0 0 9 if fan\n") == 0);
}

static float water(const char *lines)
{
    return around("none", lines).levels[BED_WATER];
}

static void water_is_heard_near_the_props_that_say_so(void)
{
    put_file(scratch_path("wet.prop"), "sounds water\nbox white -1 1 2 0\n");
    put_file(scratch_path("dry.prop"), "box white -1 1 2 0\n");
    const float beside = water("prop wet.prop 1 0\n");
    const float near = water("prop wet.prop 7 0\n");
    CHECK(beside > 0.5F && near > 0.1F && near < beside / 2);
    CHECK(water("prop wet.prop 1 0 size 4\n") == 1 &&
          water("prop wet.prop 1 0 far\n") < beside / 2);
    CHECK(water("prop wet.prop 14 0\nprop dry.prop 0 0\nprop lost.prop 0 0\n") == 0);
    CHECK(water("prop waterfall 0 0\n") > water("prop fountain 0 0\n"));
    CHECK(water("prop fountain 0 0\n") > 0.3F && water("prop pool 0 0\n") > 0.3F);
}

static void walls_shut_out_the_wind_and_rock_makes_a_cave(void)
{
    const Soundscape barn = around("wind", "wall -3 3 4 0 of timber\n");
    CHECK(barn.indoors && barn.levels[BED_CAVE] == 0);
    CHECK(around("none", "wall -3 3 4 0 of stone\n").levels[BED_CAVE] == 1);
    CHECK(around("none", "wall -3 3 4 0 of crystal\n").levels[BED_CAVE] == 1);
    const Soundscape outside = around("wind", "wall 2 6 4 0 of stone\n");
    CHECK(!outside.indoors && outside.levels[BED_CAVE] == 0);
}

/* The last of that many seconds. */
static Clip play_for(int seconds, Soundscape soundscape, float effects)
{
    sound_bank_cue(&bank, (Cue){.effects = effects, .soundscape = soundscape});
    for (int i = 0; i < seconds; i++)
        mixer_render(&bank.mixer, samples, SAMPLE_RATE);
    return (Clip){samples, SAMPLE_RATE};
}

/* The root mean square of the changes from one sample to the next, which is mostly its treble. */
static double treble(Clip clip)
{
    double sum = 0;
    for (size_t i = 2; i < 2 * clip.frames; i++)
        sum += pow(clip.samples[i] - clip.samples[i - 2], 2);
    return sqrt(sum / (double)clip.frames);
}

static void each_bed_is_steady_and_under_the_tunes_across_its_repeat(void)
{
    for (BedId bed = 0; bed < BED_COUNT; bed++) {
        Soundscape alone = {0};
        alone.levels[bed] = 1;
        play_for(3, alone, 1);
        CHECK(bank.beds[bed].length >= 20 * SAMPLE_RATE);
        for (int second = 0; second < bank.beds[bed].length / SAMPLE_RATE; second++) {
            const Levels levels = clip_levels(play_for(1, alone, 1));
            CHECK(levels.peak < 0.3 && levels.average > 0.015 && levels.average < 0.06);
        }
    }
}

static void wind_is_dull_indoors_and_follows_the_effects_volume(void)
{
    const double outdoors = treble(play_for(3, (Soundscape){{[BED_WIND] = 1}, false}, 1));
    const Clip indoors = play_for(3, (Soundscape){{[BED_WIND] = 1}, true}, 1);
    CHECK(treble(indoors) < outdoors / 8 && clip_levels(indoors).average > 0.005);
    CHECK(clip_levels(play_for(2, (Soundscape){{1, 1, 1}, false}, 0)).peak == 0);
}

/* Noise would hide a click, so the beds here are hums. */
static void beds_come_and_go_without_a_click(void)
{
    static Score hum;
    static Mixer mixer;
    const char *text = "voice\nvolume 0.3 attack 0.1 sustain 1 release 0.2\nnotes a4 - -\n";
    Source source = source_decode("hum", text, strlen(text));
    CHECK(score_read(&hum, &source, &(Diagnostics){0}));
    mixer.effects.volume = 1;
    mixer_set_bed(&mixer, 0, &hum);
    mixer_set_bed(&mixer, 1, &hum);
    enum { PARTS = 7, FRAMES = SAMPLE_RATE / PARTS };
    for (int part = 0; part < PARTS; part++) {
        mixer.beds[0].bus.volume = (float)(part % 3 != 2);
        mixer.beds[1].bus.volume = (float)(part % 3 == 2);
        mixer.beds[0].muffled = part % 2;
        mixer_render(&mixer, samples + (size_t)part * 2 * FRAMES, FRAMES);
    }
    int sharpest = 0;
    for (size_t i = 4; i < COUNT_OF(samples); i++)
        sharpest = (int)max64(sharpest, abs(samples[i] - 2 * samples[i - 2] + samples[i - 4]));
    CHECK(clip_levels((Clip){samples, SAMPLE_RATE}).peak > 0.1 && sharpest < 60);
    score_free(&hum);
    source_free(&source);
}

static void the_app_cues_them_unless_it_is_in_the_background(void)
{
    open_app(BASE "wind -1 1 5 0 9 0\n", SCREEN_PLAY);
    CHECK(app_take_cue(&app).soundscape.levels[BED_WIND] == 1);
    app.context.unfocused = true;
    CHECK(app_take_cue(&app).soundscape.levels[BED_WIND] == 0);
}

int main(void)
{
    Diagnostics diagnostics = {0};
    sound_bank_load(&bank, ASSETS, &diagnostics);
    diagnostics_print(&diagnostics, stdout);
    if (diagnostics.count)
        return 1;
    RUN(a_theme_gives_its_own_bed_and_no_other);
    RUN(wind_swells_with_its_nearness_and_speed);
    RUN(water_is_heard_near_the_props_that_say_so);
    RUN(walls_shut_out_the_wind_and_rock_makes_a_cave);
    RUN(each_bed_is_steady_and_under_the_tunes_across_its_repeat);
    RUN(wind_is_dull_indoors_and_follows_the_effects_volume);
    RUN(beds_come_and_go_without_a_click);
    RUN(the_app_cues_them_unless_it_is_in_the_background);
    sound_bank_free(&bank);
    return check_finish();
}
