/* The tune that is wanted, read when it is first asked for and again when its file changes.
 * Starts as {0}. */
#ifndef HOP_AUDIO_JUKEBOX_H
#define HOP_AUDIO_JUKEBOX_H

#include "audio/mixer.h"

/* The file is looked at once in this many fetches. */
enum { FETCHES_A_LOOK = 16 };

typedef struct {
    char *path;
    uint64_t stamp;
    int fetches;  /* since the last look */
    Score *tune;  /* empty if it could not be read */
    bool resumes; /* it is another version of the one that the mixer has */
    struct {
        Score **items; /* earlier tunes, which the mixer may still be using */
        size_t count, capacity;
    } retired;
} Jukebox;

/* The slow half, which leaves the mixer alone. `file_stamp` is as in a Host. A file that cannot be
 * read is reported once, and is silent until it is mended. */
void jukebox_fetch(Jukebox *jukebox, const char *path, uint64_t (*file_stamp)(const char *),
                   Diagnostics *diagnostics);

/* The quick half, during which the mixer must not be rendering. An edited tune keeps its place. */
void jukebox_play(Jukebox *jukebox, Mixer *mixer);

/* The mixer must not render again. */
void jukebox_free(Jukebox *jukebox);

#endif
