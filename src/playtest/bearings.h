/* Where a model player is on its way, after it has landed somewhere. */
#ifndef HOP_PLAYTEST_BEARINGS_H
#define HOP_PLAYTEST_BEARINGS_H

#include "playtest/guidebook.h"

enum { MOST_LEADS = 3 };

/* Steps that might be taken from a state, the likeliest first. */
typedef struct {
    int count;
    Step steps[MOST_LEADS];
    Length doubts[MOST_LEADS];
} Leads;

/* For a cat that stands, or has just had a relay among those events. `own` is a further guide to
 * look in, or NULL. */
Leads bearings_take(const Guidebook *book, const Guide *own, const SimState *state,
                    SimEvents events);

/* Searches for a way from a standing cat back onto the guides, at a step after `failed` if that
 * exists. NULL if there is none near. */
Guide *bearings_regain(const Guidebook *book, const SimState *from, Step failed);

#endif
