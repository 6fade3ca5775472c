/* A stage as a time trial: the run to beat, splits against it, and what a win changed.
 * Starts as {0}. */
#ifndef HOP_RUN_RACE_H
#define HOP_RUN_RACE_H

#include "run/profile.h"

typedef struct {
    StageKey key;
    Ghost ghost;
    uint8_t owned_fish[MAX_FISH / 8]; /* by slot: those that an earlier win brought home */
    int32_t split;   /* ticks behind the ghost at the last flag; less than 0 is ahead */
    int split_ticks; /* how much longer that shows */

    /* Of a run that has been won. */
    Standing before, after;
    int since_win; /* in ticks */
    bool next_wanted;
} Race;

void race_prepare(Race *race, Profile *profile, const Stage *stage);

/* Call after each tick of a run that is not yet won. */
void race_follow(Race *race, const Play *play);

/* Saves the win, and its time and ghost if it had no help. Practice saves nothing. */
void race_finish(Race *race, Profile *profile, const Play *play);

static inline bool race_set_record(const Race *race)
{
    return race->after.best != race->before.best;
}

void race_free(Race *race);

#endif
