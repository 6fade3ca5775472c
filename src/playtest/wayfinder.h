/* Chooses a model player's next step. */
#ifndef HOP_PLAYTEST_WAYFINDER_H
#define HOP_PLAYTEST_WAYFINDER_H

#include "playtest/approach.h"
#include "playtest/guidebook.h"

/* Starts with only `book` set. */
typedef struct {
    const Guidebook *book;
    Guide *own;    /* a way that it has found for itself; or NULL */
    Step dead_end; /* the last that it could neither take nor find a way round */
    int searches;  /* in this try */
} Wayfinder;

/* How the cat has come to where it is. Either step, or both, may have no guide. */
typedef struct {
    Step next;   /* what follows, if it has come where it meant to */
    Step missed; /* or else what it was about */
    SimEvents events;
} Arrival;

typedef struct {
    Step step; /* with no guide if it has no idea; good until the next choice */
    Approach approach;
} Choice;

static inline bool choice_will_do(const Choice *choice)
{
    return choice->step.guide && choice->approach.intent.prospect >= PROSPECT_ARRIVES;
}

Choice wayfinder_choose(Wayfinder *wayfinder, Outset outset, Arrival arrival);
void wayfinder_free(Wayfinder *wayfinder);

#endif
