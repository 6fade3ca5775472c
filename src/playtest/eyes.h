/* What a model player knows of a stage: what the camera has shown it, and where it has fallen. */
#ifndef HOP_PLAYTEST_EYES_H
#define HOP_PLAYTEST_EYES_H

#include "playtest/guide.h"
#include "sim/camera.h"

typedef struct {
    const Stage *stage;
    Camera camera;
    bool *known;     /* for each piece */
    Signals unknown; /* those of unseen sources, until it has seen them come on */
} Eyes;

Eyes eyes_open(const Stage *stage, const SimState *start);
void eyes_free(Eyes *eyes);

/* After each tick, with its events. */
void eyes_follow(Eyes *eyes, const SimState *state, SimEvents events);

/* Whether it knows where the step to that waypoint comes down, and the hazards there. */
bool eyes_know(const Eyes *eyes, const Waypoint *waypoint);
void eyes_learn(Eyes *eyes, const Waypoint *waypoint);

#endif
