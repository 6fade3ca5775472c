/* Widens a hop's windows by moving its events, one try at a time so that it can run in slices. */
#ifndef HOP_SOLVER_POLISH_H
#define HOP_SOLVER_POLISH_H

#include "solver/slack.h"

/* Starts as {0}, and can be started again and again. */
typedef struct {
    SimState start;
    Trial trials[2];
    int best;        /* which of them */
    int32_t slack;   /* estimated */
    int64_t strain;  /* less when all the windows are wider */
    size_t tightest; /* of the hop's own events */
    int32_t goal;
    int centrings;     /* rounds left in which each event just goes to the middle of its window */
    int64_t fruitless; /* states since the slack last rose */
    int rounds_left;
    size_t move, event; /* the next to try */
    bool improved;      /* in this round */
    Recording changed;
} Polisher;

/* Opens the hop as trial_open does. It stops at a slack of `goal`. If it is not `thorough`, each
 * event is only moved to the middle of its window, once. */
void polish_start(Polisher *polisher, const Stage *stage, const SimState *start,
                  const Recording *buttons, int32_t from, int32_t goal, bool thorough);

/* Returns false when it has finished. */
bool polish_step(Polisher *polisher);

static inline Trial *polish_best(Polisher *polisher)
{
    return &polisher->trials[polisher->best];
}

/* The states simulated since the last call. */
int64_t polish_take_spent(Polisher *polisher);

void polish_free(Polisher *polisher);

#endif
