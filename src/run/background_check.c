#include "run/background_check.h"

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
static bool run_verdict(BackgroundCheck *check, Verdict *verdict, Phase last)
{
    size_t looked_at = 0;
    while (verdict->phase <= last && !atomic_load(&check->cancelled)) {
        if (!has_room_to_grow(verdict, &looked_at)) {
            atomic_store(&check->starved, true);
            return false;
        }
        verdict_run(verdict, SLICE);
    }
    return !atomic_load(&check->cancelled);
}

static void work(void *argument)
{
    BackgroundCheck *check = argument;
    for (int pass = 0; pass < 2; pass++) {
        Verdict *verdict =
            verdict_start(check->stage, (SearchOptions){.budget = BUDGET, .hasty = pass == 0});
        if (!run_verdict(check, verdict, pass ? PHASE_SLACK : PHASE_SURVEY)) {
            verdict_free(verdict);
            break;
        }
        check->verdicts[pass] = verdict;
        atomic_store(&check->ready, pass + 1);
        if (verdict->phase == PHASE_DONE)
            break;
    }
    atomic_store(&check->ended, true);
}

static void clear(BackgroundCheck *check)
{
    if (check->job)
        check->host->finish_job(check->job);
    for (int pass = 0; pass < 2; pass++) {
        verdict_free(check->verdicts[pass]);
        check->verdicts[pass] = NULL;
    }
    stage_free(check->stage);
    check->job = NULL;
    check->stage = NULL;
    atomic_store(&check->ready, 0);
    atomic_store(&check->starved, false);
}

void background_check_submit(BackgroundCheck *check, const Host *host, Stage *stage)
{
    check->host = host;
    stage_free(check->waiting);
    check->waiting = stage;
    atomic_store(&check->cancelled, true);
}

void background_check_poll(BackgroundCheck *check)
{
    if (!atomic_load(&check->cancelled) || (check->job && !atomic_load(&check->ended)))
        return;
    clear(check);
    check->stage = check->waiting;
    check->waiting = NULL;
    atomic_store(&check->cancelled, false);
    atomic_store(&check->ended, false);
    if (check->stage)
        check->job = check->host->start_job(work, check);
}

const Verdict *background_check_verdict(const BackgroundCheck *check)
{
    const int ready = atomic_load(&check->ready);
    return ready && !atomic_load(&check->cancelled) ? check->verdicts[ready - 1] : NULL;
}

bool background_check_is_busy(const BackgroundCheck *check)
{
    return check->waiting || (check->job && !atomic_load(&check->ended));
}

bool background_check_is_starved(const BackgroundCheck *check)
{
    return atomic_load(&check->starved) && !atomic_load(&check->cancelled);
}

void background_check_free(BackgroundCheck *check)
{
    background_check_submit(check, check->host, NULL);
    clear(check);
}
