/* The warnings about a stage's design, each beside cases that are nearly the same and get none. */
#include <stdlib.h>

#include "base/memory.h"
#include "level/stage_reader.h"
#include "solver/par_advice.h"
#include "solver/sight.h"
#include "solver/verdict.h"
#include "support/check.h"
#include "support/stages.h"

#define START "start 0 0\nisland -3 3 0\n"

static const Buttons paces[] = {0, HELD(BUTTON_RUN)};

static void expect_with(const char *text, VerdictOptions options, const char *part)
{
    Stage *stage = stage_of(text);
    Verdict *verdict = verdict_reach(stage, options);
    char *findings = messages_text(&verdict->findings);
    CHECK(verdict->finishable == ANSWER_YES && !verdict->undecided);
    CHECK_EQUAL(verdict->findings.count, part != NULL);
    if (part)
        CHECK_CONTAINS(findings, part);
    else
        CHECK_TEXT(findings, "");
    free(findings);
    verdict_free(verdict);
    stage_free(stage);
}

/* One warning that has that in it, or none for NULL; with the run key and without. */
static void expect(const char *text, const char *part)
{
    for (size_t i = 0; i < COUNT_OF(paces); i++)
        expect_with(text, (VerdictOptions){.without = paces[i]}, part);
}

/* Out to the left, up, and back over the start, to a windmill that is one hop from it. */
#define LOOP                                                                          \
    "island 6 12 0\nwindmill 10 0\nisland -30 -5 0\nflag -28 0\nisland -34 -31 3.5\n" \
    "island -30 5 7\nflag -24 7\n"

static void a_short_cut_is_named_where_it_leaves(void)
{
    expect(START LOOP, "2:1: warning: a short cut from this island misses the flags on lines 6 and "
                       "9, and wins in 0:0");
    expect("start 0 0\nisland -3 3 0 # check: ignore\n" LOOP, NULL);
    expect(
        "start -18 0\nisland -20 -14 0\nflag -16 0\nisland -12 3 0\nisland 6 12 0\nwindmill 10 0\n"
        "island -1 2 3\nisland -50 -1 6\nflag -48 6\n",
        "4:1: warning: a short cut from this island misses the flag on line 9, and");
}

#define LOW_ROAD START "island 5 19 0\nisland 21 28 0\nwindmill 26 0\n"
#define HIGH_ROAD "island -6 -3 3.5\nisland -2 20 7\nflag 2 7\n"

static void a_fork_is_a_short_cut_only_if_one_road_has_every_flag(void)
{
    expect(LOW_ROAD HIGH_ROAD "flag 14 7\n", "misses the flags on lines 8 and 9");
    expect(LOW_ROAD HIGH_ROAD, NULL);
    expect(LOW_ROAD HIGH_ROAD "flag 14 7\nflag 23 0\n", NULL);
    expect(LOW_ROAD "flag 8 0\nflag 16 0\n", NULL);
}

static void the_roads_of_a_fork_do_not_add_up(void)
{
    expect(START "island 5 39 0\nisland 41 48 0\nwindmill 46 0\nflag 22 0\nisland -6 -3 3.5\n"
                 "island -2 40 7\nflag 30 7\nisland 2 38 -6\nflag 10 -6\nisland 39 41 -3\n",
           NULL);
}

#define FLAT "start 0 0\nisland -3 40 0\nwindmill 36 0\n"

static void a_par_must_be_met_by_running(void)
{
    expect(FLAT "par 3\n", "4:1: warning: the quickest route found, with the run key allowed, "
                           "takes 0:04.");
    expect(FLAT "par 3\n", "raise it to 5 or more");
    expect(FLAT "par 5\n", NULL);
    expect(FLAT "par 3 # Check: ignore\n", NULL);
}

static void a_landing_out_of_view_is_blind(void)
{
    expect(START "island 5 12 -9\nwindmill 10 -9\n",
           "3:1: warning: a blind leap: the island is out of view when the cat leaves the island "
           "on line 2 at x ");
    expect(START "spring 2 0 30\nisland 22 29 0\nwindmill 27 0\n", "leaves the spring on line 3");
    expect(START "island 9 16 -3\nwindmill 14 -3\n", NULL);
    expect(START "island 5 12 -9\nwindmill 10 -9\nview -3 4 4 0 2 -5\n", NULL);
    expect(START "island 5 12 -9 # check: ignore\nwindmill 10 -9\n", NULL);
    expect("start 0 30\nisland -3 9 0\nwindmill 7 0\n", NULL);
}

static void a_chain_of_relays_is_seen_one_at_a_time(void)
{
    expect(START "beetle 7 0\nbeetle 12 0\nbeetle 17 0\nisland 21 28 0\nwindmill 26 0\n", NULL);
    expect(START "feather 8 1\nfeather 13 1\nfeather 18 1\nisland 21 28 0\nwindmill 26 0\n", NULL);
}

static void a_leap_with_a_way_round_is_the_solvers_own(void)
{
    static const char text[] = START "island 5 12 -12\nwindmill 10 -12\n"
                                     "island -9 -5 -3\nisland -5 -2 -6\nisland -1 2 -9\n";
    Stage *stage = stage_of(text);
    Verdict *verdict = verdict_reach(stage, (VerdictOptions){0});
    const Leaps leaps = sight_blind_leaps(stage, &verdict->route.buttons);
    CHECK_EQUAL(leaps.count, 1);
    expect(text, NULL);
    free(leaps.items);
    verdict_free(verdict);
    stage_free(stage);
}

static void a_small_budget_gives_no_guess(void)
{
    expect_with(START "island 5 12 -9\nwindmill 10 -9\n", (VerdictOptions){.budget = 100000}, NULL);
}

static bool go_on_while(void *calls_left, int64_t spent, size_t bytes)
{
    (void)spent;
    (void)bytes;
    return (*(int *)calls_left)-- > 0;
}

static void the_advised_par_is_that_of_a_shipped_stage(void)
{
    Diagnostics messages = {0};
    Stage *stage = stage_load(HOP_ROOT "/levels/campaign/1-morning-meadows/1-first-hops.level",
                              &(StageOptions){.assets = ASSETS, .diagnostics = &messages});
    CHECK_EQUAL(par_advise(stage, go_on_while, &(int){10000}) * TICKS_PER_SECOND, stage->par);
    stage_free(stage);
    stage = stage_load(HOP_ROOT "/levels/campaign/2-amber-skies/5-the-warehouse.level",
                       &(StageOptions){.assets = ASSETS, .diagnostics = &messages});
    CHECK_EQUAL(par_advise(stage, go_on_while, &(int){0}), 0);
    stage_free(stage);
    diagnostics_free(&messages);
}

int main(void)
{
    RUN(a_short_cut_is_named_where_it_leaves);
    RUN(a_fork_is_a_short_cut_only_if_one_road_has_every_flag);
    RUN(the_roads_of_a_fork_do_not_add_up);
    RUN(a_par_must_be_met_by_running);
    RUN(a_landing_out_of_view_is_blind);
    RUN(a_chain_of_relays_is_seen_one_at_a_time);
    RUN(a_leap_with_a_way_round_is_the_solvers_own);
    RUN(a_small_budget_gives_no_guess);
    RUN(the_advised_par_is_that_of_a_shipped_stage);
    return check_finish();
}
