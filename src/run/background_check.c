#include "run/background_check.h"

#include "base/memory.h"
#include "solver/par_advice.h"

/* Less than `check` allows, because someone is waiting. */
#define BUDGET 25000000
#define ROOM_FOR_THE_GAME ((size_t)48 << 20)

/* A search's lists double as they grow, and the game beside it needs room too. Looking is not free,
 * so it is done only when a search is larger than any has been. */
static bool may_go_on(void *context, int64_t spent, size_t bytes)
{
    (void)spent;
    BackgroundCheck *check = context;
    if (bytes >= atomic_load(&check->room_for)) {
        atomic_store(&check->room_for, bytes + bytes / 8 + 1);
        if (!mem_has_room(2 * bytes + ROOM_FOR_THE_GAME))
            atomic_store(&check->starved, true);
    }
    return !atomic_load(&check->cancelled) && !atomic_load(&check->starved);
}

static void test(BackgroundCheck *check, VerdictOptions solver)
{
    check->playtest =
        playtest_run(check->stage,
                     (PlaytestOptions){check->skill, BACKGROUND_RUNS, USUAL_SEED, .kept = KEPT_RUNS,
                                       .solver = solver, .runs_done = &check->runs_done});
    atomic_store(&check->tested, true);
}

static void work(void *argument)
{
    BackgroundCheck *check = argument;
    VerdictOptions options = {BUDGET, .host = check->host, .watcher = may_go_on, .context = check,
                              .earlier = check->earlier};
    for (int pass = 0; pass < 2; pass++) {
        options.extent = pass ? ASK_EVERYTHING : ASK_ROUTE;
        check->verdicts[pass] = verdict_reach(check->stage, options);
        if (!check->verdicts[pass])
            break;
        atomic_store(&check->ready, pass + 1);
        if (!pass && check->skill.tries && check->verdicts[0]->finishable == ANSWER_YES)
            test(check, options);
    }
    if (check->verdicts[1] && check->verdicts[1]->finishable == ANSWER_YES)
        atomic_store(&check->par, par_advise(check->stage, may_go_on, check));
    atomic_store(&check->ended, true);
}

static void forget_earlier(BackgroundCheck *check)
{
    verdict_free(check->earlier);
    stage_free(check->earlier_stage);
    check->earlier = NULL;
    check->earlier_stage = NULL;
}

static void clear(BackgroundCheck *check)
{
    if (check->job)
        check->host->finish_job(check->job);
    playtest_free(check->playtest);
    verdict_free(check->verdicts[0]);
    if (check->verdicts[1] && check->verdicts[1]->measured) {
        forget_earlier(check);
        check->earlier = check->verdicts[1];
        check->earlier_stage = check->stage;
    } else {
        verdict_free(check->verdicts[1]);
        stage_free(check->stage);
    }
    check->verdicts[0] = check->verdicts[1] = NULL;
    check->playtest = NULL;
    check->job = NULL;
    check->stage = NULL;
    atomic_store(&check->ready, 0);
    atomic_store(&check->runs_done, 0);
    atomic_store(&check->par, 0);
    atomic_store(&check->tested, false);
    atomic_store(&check->room_for, 0);
    atomic_store(&check->starved, false);
}

void background_check_submit(BackgroundCheck *check, const Host *host, Stage *stage,
                             const Skill *skill)
{
    check->host = host;
    stage_free(check->waiting);
    check->waiting = stage;
    check->waiting_skill = skill ? *skill : (Skill){0};
    atomic_store(&check->cancelled, true);
}

void background_check_poll(BackgroundCheck *check)
{
    if (!atomic_load(&check->cancelled) || (check->job && !atomic_load(&check->ended)))
        return;
    clear(check);
    check->stage = check->waiting;
    check->skill = check->waiting_skill;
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

const Playtest *background_check_playtest(const BackgroundCheck *check)
{
    return atomic_load(&check->tested) && !atomic_load(&check->cancelled) ? check->playtest : NULL;
}

int background_check_runs_done(const BackgroundCheck *check)
{
    return atomic_load(&check->cancelled) ? 0 : atomic_load(&check->runs_done);
}

int background_check_par(const BackgroundCheck *check)
{
    return atomic_load(&check->cancelled) ? 0 : atomic_load(&check->par);
}

bool background_check_is_busy(const BackgroundCheck *check)
{
    return check->waiting ||
           (check->job && !atomic_load(&check->ended) && atomic_load(&check->ready) < 2);
}

bool background_check_is_starved(const BackgroundCheck *check)
{
    return atomic_load(&check->starved) && !atomic_load(&check->cancelled);
}

void background_check_free(BackgroundCheck *check)
{
    background_check_submit(check, check->host, NULL, NULL);
    clear(check);
    forget_earlier(check);
}
