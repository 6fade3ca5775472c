/* A stage as a time trial: the run to beat, splits against it, and what a win changed.
 * Starts as {0}. */
#ifndef HOP_RUN_RACE_H
#define HOP_RUN_RACE_H

#include "run/prizes.h"
#include "run/profile.h"

typedef struct {
    StageKey key;
    Ghost ghost;                      /* of the best run */
    Ghost gold;                       /* its pack's, which a first finish earns */
    uint8_t owned_fish[MAX_FISH / 8]; /* by slot: those that an earlier win brought home */
    int32_t split;   /* ticks behind the ghost at the last flag; less than 0 is ahead */
    int split_ticks; /* how much longer that shows */

    Standing before, after; /* the last win; until there is one, both are as things stand */

    /* Of a run that has been won. */
    Prizes prizes;
    int since_win; /* in ticks */
    bool next_wanted;
} Race;

void race_prepare(Race *race, Profile *profile, const Stage *stage);

/* The ghosts that run. Either may be NULL. */
typedef struct {
    const Ghost *best, *gold;
} Rivals;

Rivals race_rivals(const Race *race, GhostChoice choice);

/* Call after each tick of a run that is not yet won. */
void race_follow(Race *race, const Play *play, GhostChoice choice);

/* Whether a win finishes the stage, and earns fish and badges. */
static inline bool race_counts(const Play *play)
{
    return !play->practice;
}

/* Whether it also sets a time, and with that a medal and a ghost. */
static inline bool race_is_timed(const Play *play)
{
    return race_counts(play) && !play->assisted && !play->resumed;
}

/* Saves as much of the win as those two allow. */
void race_finish(Race *race, Profile *profile, const Play *play);

static inline bool race_set_record(const Race *race)
{
    return race->after.best != race->before.best;
}

void race_free(Race *race);

#endif
