/* What check says about a stage: its findings and its slack. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "platform/host.h"
#include "sim/world.h"
#include "solver/tour.h"
#include "solver/verdict.h"
#include "support/check.h"
#include "support/long_stages.h"
#include "support/stages.h"

/* Returns the findings, and after them the slack if there is a route. */
static char *judge(const char *text, int64_t budget)
{
    Stage *stage = stage_of(text);
    Verdict *verdict = verdict_reach(stage, (VerdictOptions){.budget = budget});
    char *findings = messages_text(&verdict->findings);
    const bool finishable = verdict->finishable == ANSWER_YES;
    char *result =
        string_format("%s%s", findings, finishable ? slack_text(verdict->route.slack).text : "");
    CHECK(!finishable || route_wins(stage, &verdict->route));
    free(findings);
    verdict_free(verdict);
    stage_free(stage);
    return result;
}

static void each_kind_of_finding(void)
{
    static const char *const cases[][2] = {
        {"island 7.5 14 0\nwindmill 12 0\n",
         "4:1: error: no route to the windmill on line 5: the island on line 4 is 0.8 too far or "
         "2.2 too high from the island on line 3\n"},
        {"island 0 4 3\nwindmill 2 3\n",
         "4:1: error: no route to the windmill on line 5: the island on line 4 is 0.9 too high "
         "from the island on line 3\n"},
        {"island 20 24 9\nwindmill 22 9\n", " too far and "},
        {"rock 3 4 50 -50\nisland 5 9 0\nwindmill 7 0\n", "no route to the windmill on line 6"},
        {"windmill 0 9\n", "4:1: error: no route to the windmill on line 4: the cat gets no nearer "
                           "than the island on line 3"},
        {"windmill 2.9 0\nfish -2 5\n", "5:1: error: this fish cannot be had: the fish on line 5 "
                                        "is 1.6 too high from the island on line 3\n"},
        {"windmill 2.9 0\nisland -3 -1 6\nflag -2 6\n",
         "6:1: warning: this flag cannot be reached"},
        {"windmill 2.9 0\nflag 2 0\nflag 1 0\nrock -3 3 9 1.5\nset flag-order file\n",
         "5:1: warning: this flag was only reached after one further down the file"},
        {"windmill 2.9 0\nisland -8 -5 -6\nflag -6 -6\n",
         "6:1: error: this flag can be touched, but the windmill cannot be reached from it"},
        {"windmill 2.9 0\nrock -9 -8 0 -6\nrock -8 -4 -5 -6\nrock -4 -3 0 -6\n",
         "6:1: warning: the cat can get onto this rock at x"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char *text =
            string_format("feel mesa\nstart 0 0\nisland -3 3 0\n%sset air-jumps 0\n", cases[i][0]);
        char *result = judge(text, 0);
        CHECK_CONTAINS(result, cases[i][1]);
        CHECK(strchr(result, '\n') == strrchr(result, '\n'));
        free(text);
        free(result);
    }
}

static void a_hole_with_a_way_out_is_no_trap(void)
{
    char *result = judge("start 0 0\nisland -3 3 0\nwindmill 2.9 0\nrock -9 -8 0 -6\nrock -8 -4 -5 "
                         "-6\nrock -4 -3 0 -6\nthorns -8 -7 -5\n",
                         0);
    CHECK_TEXT(result, "slack 60 ticks or more");
    free(result);
}

static void running_out_of_budget_is_never_impossible(void)
{
    char *text = gap_text("feel classic", 30000, 0);
    char *result = judge(text, 500);
    CHECK_TEXT(result, "5:1: warning: undecided whether the windmill can be reached: the search "
                       "reached its limit; raise --budget\n");
    free(text);
    free(result);
}

static void slack_is_the_window_worked_out_by_hand(void)
{
    /* Mesa's jump is back level after 44 ticks whatever the key does, so it can land on the 45th.
     * A tick is 1/12 unit and there is no coyote time: a gap of g can be jumped from the edge, and
     * from each of the 45 - 12g ticks before it. */
    static const struct {
        Milli gap;
        const char *slack;
    } cases[] = {{1000, "slack 34 ticks"},
                 {2000, "slack 22 ticks"},
                 {3000, "slack 10 ticks"},
                 {3750, "slack 1 tick"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char *text = gap_text("feel mesa\nset air-jumps 0", cases[i].gap, 0);
        char *result = judge(text, 0);
        CHECK_TEXT(result, cases[i].slack);
        free(text);
        free(result);
    }
}

static int slack_of(const char *text)
{
    char *result = judge(text, 0);
    const int slack = (int)strtol(result + strlen("slack "), NULL, 10);
    free(result);
    return slack;
}

static void a_late_double_jump_is_polished(void)
{
    char *text = gap_text("feel classic", 7700, 0);
    CHECK_EQUAL(slack_of(text), 15);
    free(text);
}

static void the_forgiving_way_beats_the_short_one(void)
{
    /* Straight across is a leap with 3 ticks to spare. The long way round is all easy hops. */
    CHECK(
        slack_of(
            "feel mesa\nset air-jumps 0\nstart -3 0\nisland -4 0 0\nisland 3.5 9 0\nwindmill 8 0\n"
            "island -12 -4 1\nisland -12 -7 2\nisland -12 -7 3\nisland -12 5 4\n") >= 30);
}

static void what_is_optional_does_not_make_it_harder(void)
{
    static const char *const extras[] = {"crate 11 0\n", "set dash on\n", "set pounce on\n",
                                         "bee 5 9 move 3 0 2.3\n",
                                         "key 3 1 a\nisland 0 2 3 if a\n"};
    const char *plain = "start 0 0\nrock -3 30 0 -3\nthorns 15 22 0\nwindmill 29 0\nrock 14 15 24 "
                        "4\nrock 18 19 26 4\n";
    const int slack = slack_of(plain);
    CHECK(slack >= 15);
    for (size_t i = 0; i < COUNT_OF(extras); i++) {
        char *text = string_format("%s%s", plain, extras[i]);
        if (!CHECK(slack_of(text) >= slack))
            printf("%d against %d, with %s", slack_of(text), slack, extras[i]);
        free(text);
    }
    char *walking = string_format("%sset run-speed off\n", plain);
    CHECK(slack_of(walking) <= slack);
    free(walking);
}

/* With every button fixed from the first beetle on, a longer row would have less and less. */
static void a_long_row_of_beetles_is_measured_from_one_to_the_next(void)
{
    const char *row = "format 2\nfeel nimble\nstart 0 0\nisland -3 3 0\nbeetle 9 -1\nbeetle 15 -1\n"
                      "beetle 21 -1\nbeetle 27 -1\nbeetle 33 -1\nisland 38 44 0\nwindmill 42 0\n";
    CHECK(slack_of(row) >= 14);
}

static void a_route_that_needs_a_respawn_says_so(void)
{
    char *result =
        judge("start 0 0\nrock -6 26 0 -1\nrock -6 26 9 3\ntrigger 3 4 3 0 shut\n"
              "key 7 1 red\nflag 10 0\nrock 14 15 3 0 if shut\nrock 17 18 3 0 unless red\n"
              "windmill 22 0\nrock -7 -6 9 -1\n",
              0);
    CHECK_CONTAINS(result, "9:1: warning: the only route found falls or respawns on purpose");
    free(result);
}

static void the_long_leap_can_be_part_of_a_fair_route(void)
{
    CHECK(slack_of("format 2\nfeel nimble\nstart 0 0\nisland -3 14 0\n"
                   "island 32 36 0 # check: ignore\nwindmill 34 0\n") >= 4);
}

/* The first flag is nearer than the key, and there is no way back from it. */
static void a_fair_route_does_not_walk_into_a_soft_lock(void)
{
    char *result = judge("start 0 0\nrock -6 26 0 -30\nkey -4 1 red\ntrigger 7 8 20 0 shut\n"
                         "rock 4 5 14 0 if shut\nflag 11 0\nrock 16 17 14 0 unless red\n"
                         "windmill 22 0\n",
                         0);
    CHECK_CONTAINS(result, "slack 60 ticks or more");
    free(result);
}

static int64_t cost_of(char *text, Extent extent)
{
    Stage *stage = stage_of(text);
    Verdict *verdict = verdict_reach(stage, (VerdictOptions){.extent = extent});
    const int64_t spent = verdict->spent;
    CHECK(verdict->finishable == ANSWER_YES && !verdict->findings.count);
    verdict_free(verdict);
    stage_free(stage);
    free(text);
    return spent;
}

static void gates_in_a_row_do_not_multiply_the_states(void)
{
    static const Extent extents[] = {ASK_ROUTE, ASK_EVERYTHING};
    for (size_t i = 0; i < COUNT_OF(extents); i++) {
        const int64_t gated = cost_of(gates_text(12, false), extents[i]);
        const int64_t open = cost_of(gates_text(12, true), extents[i]);
        if (!CHECK(gated <= 3 * open))
            printf("%ld against %ld\n", (long)gated, (long)open);
    }
}

/* The last island is at that height. */
static Stage *flagged_stage(int height)
{
    char *text = string_format("start 0 0\nisland -3 3 0\nisland 10 14 1\nflag 12 1\nisland 21 25 "
                               "0\nflag 23 0\nisland 32 60 0\nflag 57 0\nisland 64 68 "
                               "%d\nwindmill 66 %d\nset dash on\n",
                               height, height);
    Stage *stage = stage_of(text);
    free(text);
    return stage;
}

static void the_answer_is_the_same_on_any_number_of_cores(void)
{
    Stage *stage = flagged_stage(0);
    Host host = platform_host(ASSETS, NULL);
    host.cores = 5;
    Verdict *verdicts[] = {verdict_reach(stage, (VerdictOptions){0}),
                           verdict_reach(stage, (VerdictOptions){.host = &host})};
    Buffer scripts[2] = {{0}, {0}};
    for (int i = 0; i < 2; i++)
        route_write(&scripts[i], &verdicts[i]->route, stage);
    CHECK_TEXT(scripts[1].data, scripts[0].data);
    CHECK_EQUAL(verdicts[1]->spent, verdicts[0]->spent);
    for (int i = 0; i < 2; i++) {
        buffer_free(&scripts[i]);
        verdict_free(verdicts[i]);
    }
    stage_free(stage);
}

static void after_an_edit_old_proofs_are_kept_only_while_they_hold(void)
{
    Stage *stages[] = {flagged_stage(0), flagged_stage(1), flagged_stage(9)};
    Verdict *earlier = verdict_reach(stages[0], (VerdictOptions){0});
    Verdict *afresh = verdict_reach(stages[1], (VerdictOptions){0});
    Verdict *again = verdict_reach(stages[1], (VerdictOptions){.earlier = earlier});
    Verdict *broken =
        verdict_reach(stages[2], (VerdictOptions){.extent = ASK_ROUTE, .earlier = earlier});
    CHECK(route_wins(stages[1], &again->route) && again->route.slack >= afresh->route.slack - 2);
    if (!CHECK(again->spent < afresh->spent * 2 / 3))
        printf("%ld against %ld\n", (long)again->spent, (long)afresh->spent);
    CHECK_EQUAL(broken->finishable, ANSWER_NO);
    verdict_free(earlier);
    verdict_free(afresh);
    verdict_free(again);
    verdict_free(broken);
    for (size_t i = 0; i < COUNT_OF(stages); i++)
        stage_free(stages[i]);
}

/* The first leap becomes another, before a crate that takes far longer to work out. */
static void after_an_edit_only_the_broken_stretch_is_searched(void)
{
    const char *rest = "start 0 0\nisland -3 3 0\nrock 18 50 0 -2\nflag 22 0\ncrate 28 0\n"
                       "plate 33 0 a\nrock 34 35 0.5 0\nrock 44 45 20 0 unless a\nwindmill 48 0\n";
    char *texts[] = {string_format("%sisland 8 13 0\n", rest),
                     string_format("%sisland 7 12 3\n", rest)};
    Stage *stages[] = {stage_of(texts[0]), stage_of(texts[1])};
    Verdict *earlier = verdict_reach(stages[0], (VerdictOptions){0});
    Verdict *afresh = verdict_reach(stages[1], (VerdictOptions){.extent = ASK_ROUTE});
    Verdict *again =
        verdict_reach(stages[1], (VerdictOptions){.extent = ASK_ROUTE, .earlier = earlier});
    CHECK(route_wins(stages[1], &again->route));
    if (!CHECK(again->spent < afresh->spent / 3))
        printf("%ld against %ld\n", (long)again->spent, (long)afresh->spent);
    verdict_free(earlier);
    verdict_free(afresh);
    verdict_free(again);
    for (size_t i = 0; i < COUNT_OF(stages); i++) {
        stage_free(stages[i]);
        free(texts[i]);
    }
}

/* Plays the whole route from its start with one event moved, up to that hop's landing. */
static bool still_lands(const Stage *stage, const Route *route, const Hop *hop, size_t moved,
                        int32_t when)
{
    const Recording *buttons = &route->buttons;
    SimState state;
    world_start(stage, &state);
    for (int32_t tick = 0; tick < max64(hop->landing, when) + SLACK_MOST && !state.falls; tick++) {
        ButtonEvent events[16];
        size_t count = 0;
        for (size_t i = 0; i < buttons->count && buttons->items[i].tick < hop->landing; i++) {
            if ((i == moved ? when : buttons->items[i].tick) == tick)
                events[count++] = buttons->items[i].event;
        }
        world_tick(stage, &state, (TickInput){events, count});
        if (tick >= hop->takeoff && state.player.body.floor == hop->to)
            return true;
    }
    return false;
}

static void no_window_is_narrower_than_the_slack_claimed(void)
{
    Stage *stage = stage_at(CLASSIC_PATH);
    Verdict *verdict = verdict_reach(stage, (VerdictOptions){0});
    const Route *route = &verdict->route;
    CHECK(route->slack >= 20);
    for (const Hop *hop = route->hops.items; hop < route->hops.items + route->hops.count; hop++) {
        const size_t end = recording_first_event(&route->buttons, hop->landing);
        for (size_t i = recording_first_event(&route->buttons, hop->takeoff); i < end; i++) {
            int32_t first = route->buttons.items[i].tick;
            int32_t last = first;
            while (last - first < SLACK_MOST && still_lands(stage, route, hop, i, last + 1))
                last++;
            while (last - first < SLACK_MOST && first > 0 &&
                   still_lands(stage, route, hop, i, first - 1))
                first--;
            CHECK(last - first + 1 >= hop->slack && hop->slack >= route->slack);
        }
    }
    verdict_free(verdict);
    stage_free(stage);
}

static void a_fair_tour_takes_every_fish_with_room_to_spare(void)
{
    Stage *stage = stage_of("start 0 0\nisland -9 3 0\nisland 8 20 0\nwindmill 18 0\n"
                            "fish 13 4.2\nfish -7 0.5\nfish 5.5 3\n");
    Route route = {.trial.keep_fish = true};
    CHECK(tour_find(&route.buttons, stage, (SearchOptions){.goal = GOAL_WIN_WITH_FISH},
                    &(TourLeg){0}));
    route_trace(&route, stage);
    while (route_measure_next(&route, stage, SLACK_MOST))
        continue;
    CHECK(route_wins(stage, &route) && route.fish == 3 && !route.falls);
    /* The high fish needs both jumps at their tops, though the ground under it needs none. */
    CHECK(route.slack >= 8 && route.slack < 30);
    route_free(&route);
    stage_free(stage);
}

int main(void)
{
    RUN(each_kind_of_finding);
    RUN(a_hole_with_a_way_out_is_no_trap);
    RUN(running_out_of_budget_is_never_impossible);
    RUN(slack_is_the_window_worked_out_by_hand);
    RUN(a_late_double_jump_is_polished);
    RUN(the_forgiving_way_beats_the_short_one);
    RUN(what_is_optional_does_not_make_it_harder);
    RUN(a_long_row_of_beetles_is_measured_from_one_to_the_next);
    RUN(a_route_that_needs_a_respawn_says_so);
    RUN(the_long_leap_can_be_part_of_a_fair_route);
    RUN(a_fair_route_does_not_walk_into_a_soft_lock);
    RUN(gates_in_a_row_do_not_multiply_the_states);
    RUN(the_answer_is_the_same_on_any_number_of_cores);
    RUN(after_an_edit_old_proofs_are_kept_only_while_they_hold);
    RUN(after_an_edit_only_the_broken_stretch_is_searched);
    RUN(no_window_is_narrower_than_the_slack_claimed);
    RUN(a_fair_tour_takes_every_fish_with_room_to_spare);
    return check_finish();
}
