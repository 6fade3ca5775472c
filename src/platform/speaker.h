/* The audio device. Every function takes NULL for a game with no sound. */
#ifndef HOP_PLATFORM_SPEAKER_H
#define HOP_PLATFORM_SPEAKER_H

#include "audio/sound_bank.h"

typedef struct Speaker Speaker;

/* NULL if there is no device. Sounds that cannot be read are reported, and stay silent. */
Speaker *speaker_open(const char *assets, Diagnostics *diagnostics);
void speaker_cue(Speaker *speaker, Cue cue);
void speaker_close(Speaker *speaker);

#endif
