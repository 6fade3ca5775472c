/* A won run, played out in advance so that any moment of it can be shown. Starts as {0}. */
#ifndef HOP_RUN_GHOST_H
#define HOP_RUN_GHOST_H

#include "script/script.h"

/* A longer run keeps its time, but leaves no ghost. */
enum { LONGEST_GHOST = 3600 * TICKS_PER_SECOND };

typedef struct {
    Player cat;
    SimEvents events;
} GhostStep;

typedef struct {
    GhostStep *items; /* by frame, from 0 to the win */
    size_t count, capacity;
    int32_t splits[MAX_FLAGS]; /* the frame at which each flag was taken, or 0 */
} Ghost;

/* Returns false, and leaves it empty, if the script does not win. One that puts the cat somewhere
 * is only part of a run, and leaves it empty too. */
bool ghost_from_script(Ghost *ghost, const Script *script);

/* In ticks; 0 if it is empty. */
static inline int32_t ghost_time(const Ghost *ghost)
{
    return ghost->count ? (int32_t)ghost->count - 1 : 0;
}

void ghost_free(Ghost *ghost);

#endif
