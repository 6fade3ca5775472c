/* The kept runs of a playtest, all played at once. Starts as {0}. */
#ifndef HOP_RUN_FLOCK_H
#define HOP_RUN_FLOCK_H

#include "run/background_check.h"

/* Each is in a world of its own, since a fall sets the moving pieces back. */
typedef struct {
    SimState state;
    Player before;
    SimEvents events;
    Playback playback;
    bool playing;
    bool rides; /* on something that is not where it is written, */
    Box mount;  /* which is here */
} Flocker;

typedef struct {
    int count; /* 0 until it begins */
    Flocker members[KEPT_RUNS];
} Flock;

/* It begins again once all have ended. It must be emptied before it is given another playtest. */
void flock_tick(Flock *flock, const Playtest *playtest);

#endif
