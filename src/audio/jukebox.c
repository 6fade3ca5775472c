#include "audio/jukebox.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

void jukebox_fetch(Jukebox *jukebox, const char *path, uint64_t (*file_stamp)(const char *),
                   Diagnostics *diagnostics)
{
    const bool same_file = jukebox->path && !strcmp(jukebox->path, path);
    if (same_file && ++jukebox->fetches < FETCHES_A_LOOK)
        return;
    jukebox->fetches = 0;
    const uint64_t stamp = file_stamp(path); /* first, so that a write during the read is noticed */
    if (same_file && stamp == jukebox->stamp)
        return;
    free(jukebox->path);
    jukebox->path = mem_copy_string(path);
    jukebox->stamp = stamp;
    jukebox->resumes = same_file;
    if (jukebox->tune)
        LIST_PUSH(&jukebox->retired, jukebox->tune);
    jukebox->tune = mem_alloc(1, sizeof *jukebox->tune);
    score_load(jukebox->tune, path, diagnostics);
}

static void free_tune(Score *tune)
{
    if (tune)
        score_free(tune);
    free(tune);
}

void jukebox_play(Jukebox *jukebox, Mixer *mixer)
{
    const int32_t place = mixer->music.readings[0].now;
    mixer_set_tune(mixer, jukebox->tune);
    if (jukebox->resumes)
        mixer_seek_tune(mixer, place);
    jukebox->resumes = false;

    size_t kept = 0;
    for (size_t i = 0; i < jukebox->retired.count; i++) {
        Score *tune = jukebox->retired.items[i];
        if (mixer_uses(mixer, tune))
            jukebox->retired.items[kept++] = tune;
        else
            free_tune(tune);
    }
    jukebox->retired.count = kept;
}

void jukebox_free(Jukebox *jukebox)
{
    for (size_t i = 0; i < jukebox->retired.count; i++)
        free_tune(jukebox->retired.items[i]);
    free(jukebox->retired.items);
    free_tune(jukebox->tune);
    free(jukebox->path);
    *jukebox = (Jukebox){0};
}
