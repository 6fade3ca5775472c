#include "editor/judge.h"

#include "base/memory.h"

/* Less than `check` allows, because someone is waiting. */
#define BUDGET 25000000
#define SLICE 5000
#define ROOM_FOR_THE_GAME ((size_t)48 << 20)

/* A search's lists double as they grow, and the game beside it needs room too. `looked_at` is its
 * size when there last was room, since looking is not free. */
static bool has_room_to_grow(const Verdict *verdict, size_t *looked_at)
{
    const size_t bytes = verdict->search ? search_bytes(verdict->search) + 1 : 0;
    if (bytes >= *looked_at && bytes <= *looked_at + *looked_at / 8)
        return true;
    *looked_at = bytes;
    return mem_has_room(2 * bytes + ROOM_FOR_THE_GAME);
}

/* Returns false if it was cancelled, or memory is short. */
static bool run_verdict(Judge *judge, Verdict *verdict, Phase last)
{
    size_t looked_at = 0;
    while (verdict->phase <= last && !atomic_load(&judge->cancelled)) {
        if (!has_room_to_grow(verdict, &looked_at)) {
            atomic_store(&judge->starved, true);
            return false;
        }
        verdict_run(verdict, SLICE);
    }
    return !atomic_load(&judge->cancelled);
}

static void work(void *argument)
{
    Judge *judge = argument;
    for (int pass = 0; pass < 2; pass++) {
        Verdict *verdict =
            verdict_start(judge->stage, (SearchOptions){.budget = BUDGET, .hasty = pass == 0});
        if (!run_verdict(judge, verdict, pass ? PHASE_SLACK : PHASE_SURVEY)) {
            verdict_free(verdict);
            break;
        }
        judge->verdicts[pass] = verdict;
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
    atomic_store(&judge->starved, false);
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

bool judge_is_starved(const Judge *judge)
{
    return atomic_load(&judge->starved) && !atomic_load(&judge->cancelled);
}

void judge_free(Judge *judge)
{
    judge_submit(judge, judge->host, NULL);
    clear(judge);
}
