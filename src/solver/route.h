/* Buttons that win, with the way that they take and the slack of each hop. Starts as {0}. */
#ifndef HOP_SOLVER_ROUTE_H
#define HOP_SOLVER_ROUTE_H

#include "solver/slack.h"

typedef struct {
    Recording buttons;
    struct {
        Hop *items;
        size_t count, capacity;
    } hops;
    Trail path; /* the start, and then the cat's place after each tick */
    int32_t fish, falls, checkpoint;
    bool won;
    int32_t slack;   /* of the tightest hop measured so far */
    size_t tightest; /* which that is */

    /* Measuring. */
    size_t measured;
    SimState cursor;
    Playback playback;
    Trial trial;
} Route;

/* Plays `buttons` from the start of the stage, to find the path and the hops. */
void route_trace(Route *route, const Stage *stage);
void route_trace_from(Route *route, const Stage *stage, const SimState *start);

/* Measures the next hop up to `most`, and returns the states that took; 0 when all are done. */
int64_t route_measure_next(Route *route, const Stage *stage, int32_t most);

/* Writes the buttons as script lines, under a comment for each hop, and checks of how it ends. */
void route_write(Buffer *out, const Route *route, const Stage *stage);

/* "from the ... on line 8 to the ... on line 9" */
void hop_describe(Buffer *out, const Stage *stage, const Hop *hop);

void route_free(Route *route);

#endif
