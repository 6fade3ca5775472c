#include "editor/judge.h"

/* Less than `check` allows, because someone is waiting. */
#define BUDGET 25000000
#define SLICE 5000

static void work(void *argument)
{
    Judge *judge = argument;
    for (int pass = 0; pass < 2; pass++) {
        Verdict *verdict = judge->verdicts[pass] =
            verdict_start(judge->stage, (SearchOptions){.budget = BUDGET, .hasty = pass == 0});
        while (!atomic_load(&judge->cancelled) &&
               verdict->phase <= (pass ? PHASE_SLACK : PHASE_SURVEY))
            verdict_run(verdict, SLICE);
        if (atomic_load(&judge->cancelled))
            break;
        atomic_store(&judge->ready, pass + 1);
        if (verdict->phase == PHASE_DONE)
            break;
    }
    atomic_store(&judge->ended, true);
}

static void clear(Judge *judge)
{
    if (judge->job)
        judge->host->finish_job(judge->job);
    for (int pass = 0; pass < 2; pass++) {
        verdict_free(judge->verdicts[pass]);
        judge->verdicts[pass] = NULL;
    }
    stage_free(judge->stage);
    judge->job = NULL;
    judge->stage = NULL;
    atomic_store(&judge->ready, 0);
}

void judge_submit(Judge *judge, const Host *host, Stage *stage)
{
    judge->host = host;
    stage_free(judge->waiting);
    judge->waiting = stage;
    atomic_store(&judge->cancelled, true);
}

void judge_poll(Judge *judge)
{
    if (!atomic_load(&judge->cancelled) || (judge->job && !atomic_load(&judge->ended)))
        return;
    clear(judge);
    judge->stage = judge->waiting;
    judge->waiting = NULL;
    atomic_store(&judge->cancelled, false);
    atomic_store(&judge->ended, false);
    if (judge->stage)
        judge->job = judge->host->start_job(work, judge);
}

const Verdict *judge_verdict(const Judge *judge)
{
    const int ready = atomic_load(&judge->ready);
    return ready && !atomic_load(&judge->cancelled) ? judge->verdicts[ready - 1] : NULL;
}

bool judge_is_busy(const Judge *judge)
{
    return judge->waiting || (judge->job && !atomic_load(&judge->ended));
}

void judge_free(Judge *judge)
{
    judge_submit(judge, judge->host, NULL);
    clear(judge);
}
