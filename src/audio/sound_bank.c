#include "audio/sound_bank.h"

#include <assert.h>
#include <stdlib.h>

static_assert(SOUND_COUNT <= 64, "a set of sounds has a bit for each");
static_assert((int)BED_COUNT <= (int)MOST_BEDS, "the mixer must have room for every bed");

static const struct {
    const char *name;
    SimEvents events;
} sounds[SOUND_COUNT] = {
    [SOUND_JUMP] = {"jump", EVENT_JUMPED},
    [SOUND_AIR_JUMP] = {"air-jump", EVENT_AIR_JUMPED},
    [SOUND_WALL_JUMP] = {"wall-jump", EVENT_WALL_JUMPED},
    [SOUND_DASH] = {"dash", EVENT_DASHED},
    [SOUND_LAND] = {"land", EVENT_LANDED | EVENT_BUMPED},
    [SOUND_SPRING] = {"spring", EVENT_LAUNCHED},
    [SOUND_FISH] = {"fish", EVENT_FISH},
    [SOUND_FLAG] = {"flag", EVENT_FLAG},
    [SOUND_FALL] = {"fall", EVENT_FELL},
    [SOUND_WIN] = {"win", EVENT_WON},
    [SOUND_POUNCE] = {"pounce", EVENT_POUNCED},
    [SOUND_SKID] = {"skid", EVENT_SKIDDED},
    [SOUND_LEAP] = {"leap", EVENT_LEAPT},
    [SOUND_REBOUND] = {"rebound", EVENT_REBOUNDED},
    [SOUND_SCRAMBLE] = {"scramble", EVENT_SCRAMBLED},
    [SOUND_BOUNCE] = {"bounce", EVENT_BOUNCED},
    [SOUND_FEATHER] = {"feather", EVENT_REFILLED},
    [SOUND_BREAK] = {"break", EVENT_BROKE},
    [SOUND_SPARK] = {"spark", EVENT_SPARK},
    [SOUND_KEY] = {"key", EVENT_KEY},
    [SOUND_BELL] = {"bell", EVENT_BELL},
    [SOUND_PLATE_DOWN] = {"plate-down", EVENT_PLATE_DOWN},
    [SOUND_PLATE_UP] = {"plate-up", EVENT_PLATE_UP},
    [SOUND_GATE] = {"gate", 0},
    [SOUND_SWAP] = {"swap", 0},
    [SOUND_TICK] = {"tick", 0},
    [SOUND_STIR] = {"stir", 0},
    [SOUND_RUMBLE] = {"rumble", 0},
    [SOUND_THUNDER] = {"thunder", EVENT_CAUGHT},
    [SOUND_STRIKE] = {"strike", 0},
    [SOUND_ICE] = {"ice", 0},
    [SOUND_BELT] = {"belt", 0},
    [SOUND_CREAK] = {"creak", 0},
    [SOUND_PRICK] = {"prick", EVENT_HURT},
    [SOUND_GUST] = {"gust", 0},
    [SOUND_INHALE] = {"inhale", 0},
    [SOUND_MENU_MOVE] = {"menu-move", 0},
    [SOUND_MENU_CHOOSE] = {"menu-choose", 0},
    [SOUND_MENU_BACK] = {"menu-back", 0},
    [SOUND_MENU_REFUSE] = {"menu-refuse", 0},
    [SOUND_STEP_GRASS] = {"step-grass", 0},
    [SOUND_STEP_SNOW] = {"step-snow", 0},
    [SOUND_STEP_STONE] = {"step-stone", 0},
    [SOUND_STEP_BRICK] = {"step-brick", 0},
    [SOUND_STEP_TIMBER] = {"step-timber", 0},
    [SOUND_STEP_CRYSTAL] = {"step-crystal", 0},
    [SOUND_STEP_BARS] = {"step-bars", 0},
    [SOUND_STEP_COMB] = {"step-comb", 0},
    [SOUND_STEP_ICE] = {"step-ice", 0},
};

static const char *const bed_names[BED_COUNT] = {
    [BED_WIND] = "around-wind", [BED_WATER] = "around-water", [BED_CAVE] = "around-cave"};

Sounds sounds_for(SimEvents events)
{
    Sounds wanted = 0;
    for (Sound sound = 0; sound < SOUND_COUNT; sound++)
        wanted |= events & sounds[sound].events ? SOUNDS_OF(sound) : 0;
    return wanted;
}

Names sound_names(void)
{
    return NAMES_IN(sounds, SOUND_COUNT);
}

static void load(Score *score, const char *assets, const char *name, Diagnostics *diagnostics)
{
    char *path = string_format("%s/sounds/%s.sound", assets, name);
    score_load(score, path, diagnostics);
    free(path);
}

void sound_bank_load(SoundBank *bank, const char *assets, Diagnostics *diagnostics)
{
    for (Sound sound = 0; sound < SOUND_COUNT; sound++)
        load(&bank->sounds[sound], assets, sounds[sound].name, diagnostics);
    for (int bed = 0; bed < BED_COUNT; bed++) {
        load(&bank->beds[bed], assets, bed_names[bed], diagnostics);
        mixer_set_bed(&bank->mixer, bed, &bank->beds[bed]);
    }
}

static Manner manner_of(Sound sound, Cue cue)
{
    return sound >= FIRST_STEP ? cue.step
                               : (Manner){.raised = sound == SOUND_SPARK ? cue.chime : 0};
}

void sound_bank_cue(SoundBank *bank, Cue cue)
{
    Mixer *mixer = &bank->mixer;
    jukebox_play(&bank->jukebox, mixer);
    /* The ear hears the square of a volume as about in step with it. */
    mixer->music.volume = cue.music * cue.music;
    mixer->effects.volume = cue.effects * cue.effects;
    for (BedId bed = 0; bed < BED_COUNT; bed++)
        mixer->beds[bed].bus.volume = cue.soundscape.levels[bed];
    mixer->beds[BED_WIND].muffled = cue.soundscape.indoors;
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        if (cue.sounds & SOUNDS_OF(sound))
            mixer_play_as(mixer, &bank->sounds[sound], manner_of(sound, cue));
    }
}

void sound_bank_free(SoundBank *bank)
{
    for (Sound sound = 0; sound < SOUND_COUNT; sound++)
        score_free(&bank->sounds[sound]);
    for (BedId bed = 0; bed < BED_COUNT; bed++)
        score_free(&bank->beds[bed]);
    jukebox_free(&bank->jukebox);
}
