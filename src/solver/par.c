/* A par that no route found can meet. */
#include "base/ignore.h"
#include "sim/world.h"
#include "solver/fast_line.h"
#include "solver/findings.h"

/* In states. */
enum { PLAIN_BUDGET = 500000, SWIFT_BUDGET = 5000000 };

/* The time of a win, or 0 if the budget runs out first. One that is `chained` is then quickened. */
static int32_t winning_ticks(Inquiry *running, SearchOptions search, bool chained)
{
    const Stage *stage = running->stage;
    SimState start;
    Recording buttons = {0};
    world_start(stage, &start);
    inquiry_ask(running, stage, &start, search, &buttons);
    if (chained && buttons.ticks > stage->par)
        fast_line_find(&buttons, running);
    const int32_t ticks = buttons.ticks;
    recording_free(&buttons);
    return ticks;
}

/* The least time of the searches that it takes to meet the par; 0 if the last has no answer. A par
 * is for a player with every button, whichever the rest of the inquiry does without. */
static int32_t least_ticks(Inquiry *inquiry, const Search *survey)
{
    const Stage *stage = inquiry->stage;
    const size_t bytes = bytes_beside(survey);
    VerdictOptions options = inquiry->options;
    options.without = 0;
    Inquiry running;
    inquiry_start(&running, stage, options);
    atomic_store(&running.spent, atomic_load(&inquiry->spent));
    const int32_t plain = winning_ticks(
        &running, (SearchOptions){GOAL_WIN, PLAIN_BUDGET, .most_bytes = bytes}, false);
    const int32_t swift =
        plain && plain <= stage->par
            ? plain
            : winning_ticks(&running, (SearchOptions){GOAL_WIN, SWIFT_BUDGET, bytes, .swift = true},
                            stage->physics.pounce);
    if (atomic_load(&running.cancelled))
        atomic_store(&inquiry->cancelled, true);
    atomic_store(&inquiry->spent, atomic_load(&running.spent));
    inquiry_end(&running);
    return plain && plain < swift ? plain : swift;
}

/* A walk that would be in time at a run is no reason for a costly search. */
static int64_t ticks_at_best(const Inquiry *inquiry, const Route *route)
{
    const Physics *physics = &inquiry->stage->physics;
    const bool held_back =
        (inquiry->options.without & HELD(BUTTON_RUN)) && physics->run_speed > physics->walk_speed;
    return held_back ? mul_div(route->buttons.ticks, physics->walk_speed, physics->run_speed)
                     : route->buttons.ticks;
}

void find_unmet_par(Verdict *verdict, Inquiry *inquiry, const Search *survey, const Route *quickest)
{
    const Stage *stage = verdict->stage;
    if (!stage->par || ticks_at_best(inquiry, quickest) <= stage->par ||
        ignore_is_on(source_line(&stage->source, stage->par_line)))
        return;
    const int32_t ticks = (int32_t)min64(least_ticks(inquiry, survey), quickest->buttons.ticks);
    if (ticks <= stage->par)
        return;
    Scanner scanner = scanner_at(&stage->source, stage->par_line, NULL);
    diagnose(&verdict->findings, SEVERITY_WARNING, scan_place(&scanner, scan_peek(&scanner)),
             "the quickest route found, with the run key allowed, takes %s and misses this par; "
             "raise it to %d or more, or if you have met it yourself, add \"" IGNORE_COMMENT "\"",
             time_text(ticks).text, (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
}
