#include "audio/band.h"

#include <stdlib.h>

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
    [SOUND_SPRING] = {"spring", EVENT_SPRANG},
    [SOUND_FISH] = {"fish", EVENT_FISH},
    [SOUND_FLAG] = {"flag", EVENT_FLAG},
    [SOUND_FALL] = {"fall", EVENT_FELL},
    [SOUND_WIN] = {"win", EVENT_WON},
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

Band *band_create(const char *assets, Diagnostics *diagnostics)
{
    Band *band = mem_alloc(1, sizeof *band);
    for (Sound sound = 0; sound < SOUND_COUNT; sound++)
        load(&band->sounds[sound], string_format("%s/sounds/%s.sound", assets, sounds[sound].name),
             diagnostics);
    for (int theme = 0; theme < THEME_COUNT; theme++)
        load(&band->tunes[theme], string_format("%s/themes/%s.tune", assets, theme_names[theme]),
             diagnostics);
    return band;
}

void band_cue(Band *band, Cue cue)
{
    mixer_set_tune(&band->mixer, &band->tunes[theme_number(cue.theme)]);
    /* The ear hears the square of a volume as about in step with it. */
    band->mixer.music.volume = cue.music * cue.music;
    band->mixer.effects.volume = cue.effects * cue.effects;
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        if (cue.sounds & SOUNDS_OF(sound))
            mixer_play(&band->mixer, &band->sounds[sound]);
    }
}

void band_free(Band *band)
{
    if (!band)
        return;
    for (Sound sound = 0; sound < SOUND_COUNT; sound++)
        score_free(&band->sounds[sound]);
    for (int theme = 0; theme < THEME_COUNT; theme++)
        score_free(&band->tunes[theme]);
    free(band);
}
