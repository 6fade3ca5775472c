/* Runs the solver beside the game, so that no frame waits for it. Starts as {0}. */
#ifndef HOP_RUN_BACKGROUND_CHECK_H
#define HOP_RUN_BACKGROUND_CHECK_H

#include <stdatomic.h>

#include "base/host.h"
#include "playtest/playtest.h"
#include "solver/verdict.h"

/* Fewer runs than `playtest` makes, because someone is waiting. The first keep their buttons. */
enum { BACKGROUND_RUNS = 40, KEPT_RUNS = 12 };

typedef struct {
    const Host *host;
    Stage *waiting; /* for the job on the last stage to stop */
    Skill waiting_skill;

    /* While there is a job, these are its alone, but for what `ready` hands over. */
    Job *job;
    Stage *stage;
    Verdict *verdicts[2]; /* only whether there is a route, which is quick, and then everything */
    atomic_int ready;     /* how many of them are finished and will not change */
    Skill skill;          /* of the model player that is to test it; with no tries there is none */
    Playtest *playtest;   /* which comes between the two verdicts */
    atomic_int runs_done;
    atomic_int par; /* that it advises, which comes last */
    atomic_bool tested, cancelled, ended, starved;
    atomic_size_t room_for; /* a search of this size */
    /* The last that had a route. Its proofs are kept for as long as they still hold. */
    Verdict *earlier;
    Stage *earlier_stage;
} BackgroundCheck;

/* Takes the stage over, and drops any work on the last one. With NULL it only drops that. With a
 * skill, it is play-tested too. */
void background_check_submit(BackgroundCheck *check, const Host *host, Stage *stage,
                             const Skill *skill);

/* Call often. It never waits. */
void background_check_poll(BackgroundCheck *check);

/* The fullest verdict so far on the last stage submitted, or NULL. */
const Verdict *background_check_verdict(const BackgroundCheck *check);

/* NULL until it has been made. */
const Playtest *background_check_playtest(const BackgroundCheck *check);
int background_check_runs_done(const BackgroundCheck *check);

/* In seconds; 0 until it has one. */
int background_check_par(const BackgroundCheck *check);

/* Whether more of the verdict is to come. */
bool background_check_is_busy(const BackgroundCheck *check);

/* Whether it stopped early, so as not to run the program out of memory. */
bool background_check_is_starved(const BackgroundCheck *check);

void background_check_free(BackgroundCheck *check);

#endif
