/* A scene of a pack's story: a script that holds its stage, and has directions among its lines.
 * Each `cut` line begins another take, which is a whole script with a stage of its own. */
#ifndef HOP_RUN_CUTSCENE_H
#define HOP_RUN_CUTSCENE_H

#include "run/direction.h"

/* Where a pack keeps them. */
#define SCENES_FOLDER "scenes"

enum { MOST_TAKES = 16, LONGEST_CUTSCENE = 120 * TICKS_PER_SECOND };

typedef struct {
    Script *script;
    Cast cast;
    struct {
        Direction *items; /* one for each DO_DIRECT of the script */
        size_t count, capacity;
    } directions;
    int32_t ticks;
    bool fades_in; /* and the one before fades out */
} Take;

typedef struct {
    Take takes[MOST_TAKES];
    size_t count;
    int32_t ticks;
} Cutscene;

/* Whether that is a .hop file that is named as a scene is, or has a line that only a scene can. */
bool cutscene_is_at(const char *path);

/* NULL after an error. It is played through once, so one that is read will play to its end, with
 * every check holding. The first takes the source over. */
Cutscene *cutscene_from_source(Source source, const char *assets, Diagnostics *diagnostics);
Cutscene *cutscene_load(const char *path, const char *assets, Diagnostics *diagnostics);

/* What its first `name` line says, or NULL, without reading the rest. For the caller to free. */
char *cutscene_title(const char *path);

void cutscene_free(Cutscene *cutscene);

#endif
