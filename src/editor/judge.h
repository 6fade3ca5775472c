/* Runs the solver beside the game, so that no frame waits for it. Starts as {0}. */
#ifndef HOP_EDITOR_JUDGE_H
#define HOP_EDITOR_JUDGE_H

#include <stdatomic.h>

#include "play/host.h"
#include "solver/verdict.h"

typedef struct {
    const Host *host;
    Stage *waiting; /* for the job on the last stage to stop */

    /* While there is a job, these are its alone, but for what `ready` hands over. */
    Job *job;
    Stage *stage;
    Verdict *verdicts[2]; /* only a route, which is quick, and then everything */
    atomic_int ready;     /* how many of them are finished and will not change */
    atomic_bool cancelled, ended, starved;
} Judge;

/* Takes the stage over, and drops any work on the last one. With NULL it only drops that. */
void judge_submit(Judge *judge, const Host *host, Stage *stage);

/* Call often. It never waits. */
void judge_poll(Judge *judge);

/* The fullest verdict so far on the last stage submitted, or NULL. */
const Verdict *judge_verdict(const Judge *judge);

bool judge_is_busy(const Judge *judge);

/* Whether it stopped early, so as not to run the program out of memory. */
bool judge_is_starved(const Judge *judge);

void judge_free(Judge *judge);

#endif
