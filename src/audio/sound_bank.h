/* The game's sounds, loaded from the assets, its tune, and the mixer that plays them. */
#ifndef HOP_AUDIO_SOUND_BANK_H
#define HOP_AUDIO_SOUND_BANK_H

#include "audio/jukebox.h"
#include "audio/soundscape.h"
#include "base/notice.h"

typedef enum {
    SOUND_JUMP,
    SOUND_AIR_JUMP,
    SOUND_WALL_JUMP,
    SOUND_DASH,
    SOUND_LAND,
    SOUND_SPRING,
    SOUND_FISH,
    SOUND_FLAG,
    SOUND_FALL,
    SOUND_WIN,
    SOUND_POUNCE,
    SOUND_SKID,
    SOUND_LEAP,
    SOUND_REBOUND,
    SOUND_SCRAMBLE,
    SOUND_BOUNCE,
    SOUND_FEATHER,
    SOUND_BREAK,
    SOUND_SPARK,
    SOUND_KEY,
    SOUND_BELL,
    SOUND_PLATE_DOWN,
    SOUND_PLATE_UP,
    SOUND_GATE,
    SOUND_SWAP,
    SOUND_TICK,
    SOUND_STIR,
    SOUND_RUMBLE,
    SOUND_THUNDER,
    SOUND_STRIKE,
    SOUND_ICE,
    SOUND_BELT,
    SOUND_CREAK,
    SOUND_PRICK,
    SOUND_GUST,
    SOUND_INHALE,
    SOUND_MENU_MOVE,
    SOUND_MENU_CHOOSE,
    SOUND_MENU_BACK,
    SOUND_MENU_REFUSE,
    SOUND_STEP_GRASS,
    SOUND_STEP_SNOW,
    SOUND_STEP_STONE,
    SOUND_STEP_BRICK,
    SOUND_STEP_TIMBER,
    SOUND_STEP_CRYSTAL,
    SOUND_STEP_BARS,
    SOUND_STEP_COMB,
    SOUND_STEP_ICE,
    SOUND_COUNT,
    FIRST_STEP = SOUND_STEP_GRASS
} Sound;

/* A set of sounds. */
typedef uint64_t Sounds;

#define SOUNDS_OF(sound) ((Sounds)1 << (sound))

Sounds sounds_for(SimEvents events);

/* By Sound. */
Names sound_names(void);

/* What should be heard now. */
typedef struct {
    Sounds sounds;        /* to begin */
    const char *tune;     /* the path of the one that plays */
    float music, effects; /* volumes, from 0 to 1 */
    int chime;            /* semitones by which a spark's is raised */
    Manner step;          /* of a footstep */
    Soundscape soundscape;
    Notice *notice; /* where to say that the tune cannot be played */
} Cue;

typedef struct {
    Score sounds[SOUND_COUNT], beds[BED_COUNT];
    Jukebox jukebox;
    Mixer mixer;
} SoundBank;

/* Into a bank that is {0}. A file that cannot be read is reported, and is silent. */
void sound_bank_load(SoundBank *bank, const char *assets, Diagnostics *diagnostics);

/* The mixer must not be rendering. The tune is whichever the jukebox has fetched. */
void sound_bank_cue(SoundBank *bank, Cue cue);
void sound_bank_free(SoundBank *bank);

#endif
