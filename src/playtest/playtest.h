/* Many runs of a model player through a stage, and what they add up to. */
#ifndef HOP_PLAYTEST_PLAYTEST_H
#define HOP_PLAYTEST_PLAYTEST_H

#include "playtest/outing.h"
#include "playtest/skill.h"
#include "solver/findings.h"

enum { USUAL_RUNS = 100, MOST_RUNS = 10000, USUAL_SEED = 1 };

typedef struct {
    Skill skill;
    int runs;
    uint64_t seed;
    int first_kept, kept; /* the runs whose buttons are kept */
    /* Its watcher is also called after each run, and can cancel the playtest. */
    VerdictOptions solver;
    atomic_int *runs_done; /* counts them; or NULL */
} PlaytestOptions;

/* From the start or a flag to the next flag or the windmill. The means and the median are of the
 * runs that came to it. */
typedef struct {
    const Piece *from, *to;
    int runs, gave_up;
    Milli tries, falls;
    int32_t ticks;
} Section;

/* All the attempts from one piece to another. */
typedef struct {
    PieceId from, to;
    int attempts, falls;
    int blind, lost; /* of those falls */
    int gave_up;     /* runs whose last fall was here */
} Trouble;

/* The share of its attempts that fell, and never 0. */
static inline int trouble_percent(const Trouble *trouble)
{
    return (int)max64(round_div(100 * (int64_t)trouble->falls, trouble->attempts), 1);
}

typedef struct {
    const Stage *stage;
    Answer finishable; /* without a route nothing is played */
    int runs, finished;
    Outing *outings;
    Milli falls;   /* the mean */
    int32_t ticks; /* the median of the runs that finished; 0 if none did */
    int section_count;
    Section *sections;
    struct {
        Trouble *items; /* the most falls first; none has none */
        size_t count, capacity;
    } troubles;
    Stretch wait, lull; /* the median of each run's longest */
} Playtest;

/* The stage must outlive it. NULL if it was cancelled. */
Playtest *playtest_run(const Stage *stage, PlaytestOptions options);
void playtest_free(Playtest *playtest);

#endif
