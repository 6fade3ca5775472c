/* A hint: the run waits while the solver finds a way on from where the cat is, and a ghost then
 * takes that way for a few seconds. The world moves with the ghost, so that lifts and bodies are
 * where it meets them, and is put back afterwards. Starts as {0}. */
#ifndef HOP_RUN_HINT_H
#define HOP_RUN_HINT_H

#include "run/play.h"
#include "solver/search.h"

typedef enum { HINT_IDLE, HINT_THINKING, HINT_SHOWING } HintPhase;

typedef struct {
    HintPhase phase;
    SimState from; /* the run's own state */
    Search *search;
    FlagSet flags; /* that it is looking for */
    Point aim;
    bool running; /* the search may use the run button, having failed without */
    Recording route;
    Playback playback;
    int32_t lingered;
    Trail path; /* that the ghost took; it stays until the next hint or hint_forget */
} Hint;

void hint_start(Hint *hint, const Play *play);

/* Returns false if it has just given up. */
bool hint_tick(Hint *hint, Play *play);

/* Puts the run back as it was. */
void hint_end(Hint *hint, Play *play);

/* Drops everything, and leaves the run alone. */
void hint_forget(Hint *hint);

#endif
