#include "audio/sound_bank.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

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
    [SOUND_ICE] = {"ice", 0},
    [SOUND_BELT] = {"belt", 0},
    [SOUND_CREAK] = {"creak", 0},
    [SOUND_PRICK] = {"prick", EVENT_HURT},
    [SOUND_MENU_MOVE] = {"menu-move", 0},
    [SOUND_MENU_CHOOSE] = {"menu-choose", 0},
    [SOUND_MENU_BACK] = {"menu-back", 0},
    [SOUND_MENU_REFUSE] = {"menu-refuse", 0},
};

Sounds sounds_for(SimEvents events)
{
    Sounds wanted = 0;
    for (Sound sound = 0; sound < SOUND_COUNT; sound++)
        wanted |= events & sounds[sound].events ? SOUNDS_OF(sound) : 0;
    return wanted;
}

static void load(Score *score, char *path, Diagnostics *diagnostics)
{
    score_load(score, path, diagnostics);
    free(path);
}

void sound_bank_load(SoundBank *bank, const char *assets, Diagnostics *diagnostics)
{
    for (Sound sound = 0; sound < SOUND_COUNT; sound++)
        load(&bank->sounds[sound], string_format("%s/sounds/%s.sound", assets, sounds[sound].name),
             diagnostics);
}

static const Score *tune_at(SoundBank *bank, const char *path)
{
    for (size_t i = 0; i < bank->tunes.count; i++) {
        if (!strcmp(bank->tunes.items[i]->path, path))
            return &bank->tunes.items[i]->score;
    }
    Tune *tune = mem_alloc(1, sizeof *tune);
    Diagnostics ignored = {0};
    tune->path = mem_copy_string(path);
    score_load(&tune->score, path, &ignored);
    diagnostics_free(&ignored);
    LIST_PUSH(&bank->tunes, tune);
    return &tune->score;
}

void sound_bank_cue(SoundBank *bank, Cue cue)
{
    mixer_set_tune(&bank->mixer, tune_at(bank, cue.tune));
    /* The ear hears the square of a volume as about in step with it. */
    bank->mixer.music.volume = cue.music * cue.music;
    bank->mixer.effects.volume = cue.effects * cue.effects;
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        if (cue.sounds & SOUNDS_OF(sound))
            mixer_play_raised(&bank->mixer, &bank->sounds[sound],
                              sound == SOUND_SPARK ? cue.chime : 0);
    }
}

void sound_bank_free(SoundBank *bank)
{
    for (Sound sound = 0; sound < SOUND_COUNT; sound++)
        score_free(&bank->sounds[sound]);
    for (size_t i = 0; i < bank->tunes.count; i++) {
        score_free(&bank->tunes.items[i]->score);
        free(bank->tunes.items[i]->path);
        free(bank->tunes.items[i]);
    }
    free(bank->tunes.items);
}
