/* Whether the search finds what is there, and only that. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "sim/player.h"
#include "solver/search.h"
#include "support/check.h"
#include "support/stages.h"

typedef struct {
    SearchStatus status;
    int32_t fish, falls;
} Solution;

/* Any route that is found is also checked to win. */
static Solution solve(const char *text, SearchOptions options)
{
    Stage *stage = stage_of(text);
    SimState start;
    world_start(stage, &start);
    Search *search = search_start(stage, &start, options);
    Solution solution = {search_run(search, INT64_MAX), 0, 0};
    Route route = {0};
    if (search_route(search, &route.buttons)) {
        route_trace(&route, stage);
        CHECK(route_wins(stage, &route));
        solution.fish = route.fish;
        solution.falls = route.falls;
    }
    route_free(&route);
    search_free(search);
    stage_free(stage);
    return solution;
}

static void check_status(const char *text, SearchStatus expected)
{
    if (!CHECK_EQUAL(solve(text, (SearchOptions){0}).status, expected))
        puts(text);
}

/* The farthest that the feet get from an edge at x = 0 while at or above `rise`, by trying every
 * pair of ticks for the two jumps, from the very brink. This is independent of the solver. */
static Milli true_reach(const char *feel, Milli rise)
{
    char *text = string_format(
        "%s\nstart 0 0\nisland -9 0 0\nisland 999 1001 0\nwindmill 1000 0\nabyss -12\n", feel);
    Stage *stage = stage_of(text);
    const ButtonEvent presses[] = {{BUTTON_JUMP, false}, {BUTTON_JUMP, true}};
    Length farthest = 0;
    for (int first = 0; first < 30; first++) {
        for (int second = first + 1; second < 90; second++) {
            SimState state;
            world_start(stage, &state);
            state.player.body.at.x = stage->physics.feet;
            state.player.held = HELD(BUTTON_RIGHT) | HELD(BUTTON_RUN);
            state.player.vx = stage->physics.run_speed;
            for (int tick = 0; !state.falls; tick++) {
                const Length before = state.player.body.at.y;
                world_tick(stage, &state,
                           (TickInput){presses, tick == first || tick == second ? 2 : 0});
                if (before >= length_from_milli(rise))
                    farthest = max64(farthest, state.player.body.at.x + stage->physics.feet);
            }
        }
    }
    stage_free(stage);
    free(text);
    return length_to_milli(farthest);
}

static void gaps_just_inside_and_outside_the_limit(void)
{
    static const char *const feels[] = {"feel classic", "feel mesa", "feel capsule", "feel retro",
                                        "feel modern"};
    static const Milli rises[] = {0, 1200, -2000};
    for (size_t i = 0; i < COUNT_OF(feels) * COUNT_OF(rises); i++) {
        const char *feel = feels[i / COUNT_OF(rises)];
        const Milli rise = rises[i % COUNT_OF(rises)];
        const Milli limit = true_reach(feel, rise);
        char *inside = gap_text(feel, limit - 150, rise);
        char *outside = gap_text(feel, limit + 10, rise);
        check_status(inside, SEARCH_FOUND);
        check_status(outside, SEARCH_EXHAUSTED);
        free(inside);
        free(outside);
    }
}

/* The longest leap dashes off the very edge, jumps on the last tick of coyote time, and dashes
 * again. These limits are from a search of the ticks for those, at a hundredth of a unit. */
static void dashing_gaps_just_inside_the_limit(void)
{
    static const struct {
        const char *feel;
        Milli limit, rise;
    } cases[] = {{"feel modern\nset dash on", 19433, 0},
                 {"feel classic\nset dash on", 14550, 1200},
                 {"feel capsule\nset dash on", 10733, 1200}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char *text = gap_text(cases[i].feel, cases[i].limit - 150, cases[i].rise);
        check_status(text, SEARCH_FOUND);
        free(text);
    }
}

static void heights_just_inside_and_outside_the_limit(void)
{
    /* Two classic jumps make 3.85 at the most. */
    check_status("feel classic\nstart 0 0\nisland -3 3 0\nisland -1 1 3.85\nwindmill 0 3.85\n",
                 SEARCH_FOUND);
    check_status("feel classic\nstart 0 0\nisland -3 3 0\nisland -1 1 3.851\nwindmill 0 3.851\n",
                 SEARCH_EXHAUSTED);
    check_status("feel classic\nstart 0 0\nrock -3 9 0 -1\nrock 3 9 3.8 0\nwindmill 6 3.8\n",
                 SEARCH_FOUND);
}

/* Each stage is given without the one line that makes it possible, and then with it. */
static void each_piece_and_move_opens_a_way(void)
{
    static const char *const cases[][2] = {
        {"island -3 3 0\nisland 28 33 0\nwindmill 31 0\n", "island 13 15 0 move 5 0 9 phase 0.3\n"},
        {"island -3 3 0\nisland 5 9 20\nwindmill 7 20\n", "rock 4 6 0 -1 move 0 18 11 phase 0.4\n"},
        {"rock -3 22 0 -1\nrock 16 22 4.4 0\nwindmill 19 4.4\n", "crate 2 0\n"},
        {"rock -9 9 0 -1\nrock -9 -5 4.4 0\nrock 9 10 9 0\nrock -30 9 20 7\nwindmill -7 4.4\n",
         "crate 7 0\n"},
        {"island -3 3 0\nisland 5 9 9\nwindmill 7 9\n", "spring 2 0 8\n"},
        {"island -3 3 0\nisland 40 44 0\nwindmill 42 0\n",
         "spring 11 -1\nspring 21 -1\nspring 31 -1\n"},
        {"island -3 3 0\nisland 7 11 15\nwindmill 9 15\n", "wind 4 6 16 -2 0 6\n"},
        {"island -3 3 0\nisland 22 26 0\nwindmill 24 0\n", "wind 3 22 9 -3 7 0\n"},
        {"island -3 3 0\nisland 34 38 0\nwindmill 36 0\n",
         "island 12 13 0 crumble 0.05\nisland 23 24 0 crumble 0.05\n"},
        {"island -3 3 0\nisland 19 23 0\nwindmill 21 0\n", "set dash on\n"},
        {"rock -3 9 0 -1\nrock -3 -2 14 0\nrock 2 9 14 0\nwindmill 6 14\n", "set wall-jump on\n"},
        {"island -3 3 0\nisland 30 34 6\nwindmill 32 6\n", "set air-jumps 6\n"},
        {"rock -3 30 0 -1\nrock 12 30 8 0\nwindmill 20 8\n", "slope 2 12 0 8\n"},
    };
    for (size_t i = 0; i < 2 * COUNT_OF(cases); i++) {
        char *text =
            string_format("start 0 0\n%s%s", cases[i / 2][0], i % 2 ? cases[i / 2][1] : "");
        check_status(text, i % 2 ? SEARCH_FOUND : SEARCH_EXHAUSTED);
        free(text);
    }
}

/* The same, where the world changes or the cat has more than jumps. */
static void each_change_and_trick_opens_a_way(void)
{
#define CORRIDOR "rock -9 20 0 -1\nrock -9 20 30 3\nrock -10 -9 30 -1\nwindmill 18 0\n"
    static const char *const cases[][2] = {
        {CORRIDOR "rock 8 9 3 0 unless a\n", "key -6 2 a\n"},
        {CORRIDOR "rock 8 9 3 0 unless a\nrock 12 13 3 0 unless b\nkey -6 2 b if a\n",
         "key 6 2 a\n"},
        {CORRIDOR "rock 6 7 3 0 unless a\nrock 12 13 3 0 if a\nrock 15 16 3 0 unless b\nbell 2 1 "
                  "a 2\n",
         "key 14 1 b\n"},
        {CORRIDOR "plate 3 0 a\nrock 12 13 3 0 unless a\n", "crate -3 0\n"},
        {CORRIDOR "rock 8 9 3 0 path 2 0 3 once when a\n", "plate -7 0 a\n"},
        {CORRIDOR "rock 8 9 3 0 unless a\n", "beat a 0.5 200 phase 0.5\n"},
        {CORRIDOR "rock 8 9 3 0 brittle\n", "set pounce on\n"},
        {CORRIDOR "rock 8 9 3 0 brittle\n", "set dash on\n"},
        {"island -3 3 0\nisland 17 24 0\nwindmill 22 0\n", "feel nimble\n"},
        {"island -3 3 0\nisland 30 34 0\nwindmill 32 0\n", "beetle 11 -1\nbeetle 21 -1\n"},
        {"island -3 3 0\nisland 5 9 5.8\nwindmill 7 5.8\nbeetle 2 0\n", "set pounce on\n"},
        {"island -3 3 0\nisland 23 27 0\nwindmill 25 0\n", "feather 11 1\nfeather 17 1\n"},
        {"rock -3 9 0 -1\nrock 3 9 4.2 0\nwindmill 6 4.2\n", "set scramble 0.5\n"},
        {"island -3 3 0\nisland 19 23 0\nwindmill 21 0\n", "rock -3 3 0.001 -1 belt 9\n"},
        {"island -3 3 0\nisland 24 28 0\nwindmill 26 0\n", "island 12 15 0 unless flip\n"},
    };
    for (size_t i = 0; i < 2 * COUNT_OF(cases); i++) {
        char *text = string_format("format 2\nstart 0 0\n%s%s", cases[i / 2][0],
                                   i % 2 ? cases[i / 2][1] : "");
        check_status(text, i % 2 ? SEARCH_FOUND : SEARCH_EXHAUSTED);
        free(text);
    }
}

/* Each needs more time, distance or patience than any fixed limit would allow. */
static void horizons_come_from_the_stage_and_the_feel(void)
{
    static const char *const stages[] = {
        /* A gate that opens by little, slowly; and one that barely opens, once in ten minutes. */
        CORRIDOR "rock 4 5 3 0 move 0 1 20\n",
        CORRIDOR "rock 4 5 3 0 move 0 0.91 600\n",
        /* A lift far below, and one at the foot of a shaft. */
        "island -3 3 0\nisland 40 43 -30 move -30 0 20\nisland 46 52 -30\nwindmill 49 -30\n",
        "rock -3 3 0 -14\nrock 5 6 6 -14\nisland 20 24 -16 move -18 0 16 rest 2\npit -10 40 -17 "
        "-19\nrock 24 30 -16 -17\nwindmill 27 -16\n",
        /* A lift that is nearly always at rest, beside a quick bee. */
        "island -3 3 0\nisland 28 30 0 move -23 0 300 rest 145\nbee 0 6 move 1 0 0.5\nisland 36 40 "
        "0\nwindmill 38 0\n",
        /* A head wind, a belt and a walk that all leave the cat crawling. */
        "rock -3 20 0 -1\nwind 4 8 12 -1 -7.6 0\nwindmill 18 0\n",
        "rock -3 20 0 -1 belt -7.95\nrock -3 20 9 0.9\nwindmill 6 0\n",
        "rock -3 20 0 -1\nwindmill 6 0\nset walk-speed 0.02\nset run-speed off\n",
        /* Two gaps that each need the dash, a minute apart. */
        "island -3 3 0\nisland 17 20 0\nisland 34 38 0\nwindmill 36 0\nset dash on\nset "
        "dash-cooldown 60\n",
        /* A floor that gives way after minutes, and a spring that throws far above the stage. */
        "island -3 3 0 crumble 200\nrock -4 -3 9 -9\nrock 3 4 9 -9\nrock -4 4 -8 -9\nwindmill 0 "
        "-8\n",
        "island -3 3 0\nspring 2 0 300\nisland 40 41 0\nwindmill 40.5 0\n",
        /* Air that rises by a hair a second. */
        "island -3 3 0\nwind -1 1 9 0 0 0.05\nisland 3 6 10\nwindmill 5 10\n",
    };
    for (size_t i = 0; i < COUNT_OF(stages); i++) {
        char *text = string_format("start 0 0\n%s", stages[i]);
        check_status(text, SEARCH_FOUND);
        free(text);
    }
}

static void what_is_plainly_out_of_reach_takes_no_search(void)
{
    static const char *const stages[] = {
        "island -6 12 0\ncrate -3 0\ncrate 3 0\nisland 40 46 0\nwindmill 43 0\n",
        "island -3 3 0\nisland 40 46 0\nwindmill 43 0\nabyss -5000\n",
        "feel nimble\n" CORRIDOR
        "crate 3 0\nbee 5 1 move 0 1 3\nrock 8 9 3 0 unless a\nkey 12 1 a\n",
        "island -3 90 0\nstorm right 20 5\nwindmill 80 0\n",
    };
    for (size_t i = 0; i < COUNT_OF(stages); i++) {
        char *text = string_format("start 0 0\n%s", stages[i]);
        if (!CHECK_EQUAL(solve(text, (SearchOptions){.budget = 150000}).status, SEARCH_EXHAUSTED))
            puts(text);
        free(text);
    }
}

static void it_says_which_limit_it_met(void)
{
    const char *text = "start 0 0\nisland -3 3 0\nisland 15.5 19 0\nwindmill 17 0\ncrate -2 0\n";
    CHECK_EQUAL(solve(text, (SearchOptions){.budget = 300}).status, SEARCH_OVER_BUDGET);
    CHECK_EQUAL(solve(text, (SearchOptions){.most_bytes = 4096}).status, SEARCH_OVER_MEMORY);
    CHECK_CONTAINS(search_excuse(SEARCH_OVER_MEMORY), "memory");
}

static void awkward_ways_are_found(void)
{
    static const char *const stages[] = {
        /* Off a ledge and back under it. */
        "rock -3 3 0 -1\nrock -9 -3 9 -6\nrock -3 -1 -4 -6\nwindmill -2 -4\n",
        /* Through a slot in a wall, in mid-air. */
        "island -3 3 0\nrock 5 6 1.5 -20\nrock 5 6 20 2.7\nisland 8 12 0\nwindmill 10 0\n",
        /* A short hop between thorns and a low roof of them. */
        "rock -3 20 0 -1\nthorns 4 5.5 0\nthorns 0 12 2.1\nrock -9 12 20 2.6\nwindmill 15 0\n",
        /* Past crushers. */
        "rock -3 30 0 -1\nrock 3 20 20 3\nrock 5 8 6 2.5 move 0 -2.5 2\nrock 12 15 6 2.5 move 0 "
        "-2.5 2.3\nwindmill 25 0\n",
        /* Three lifts whose shared cycle is over 70,000 ticks. */
        "island -3 2 0\nisland 9 10 0 move 12 0 6.85\nisland 30 31 0 move 12 0 4.783\nisland 51 52 "
        "0 move 12 0 5.15\nisland 72 76 0\nwindmill 74 0\nset run-speed off\n",
        /* A jump that lasts minutes, and a drop that does. */
        "island -3 3 0\nisland 20 24 3\nwindmill 22 3\nset gravity 0.1\n",
        "island -3 3 0\nisland 4 9 -3000\nwindmill 7 -3000\n",
        /* One island 100,000 wide. */
        "island -3 99997 0\nwindmill 99990 0\n",
    };
    for (size_t i = 0; i < COUNT_OF(stages); i++) {
        char *text = string_format("start 0 0\n%s", stages[i]);
        check_status(text, SEARCH_FOUND);
        free(text);
    }
}

static void a_flag_touched_in_passing_leads_on(void)
{
    /* The flag's island is too high to land on, but the flag can be touched from below. */
    const Solution solution = solve(
        "feel classic\nstart 0 0\nisland -3 3 0\nisland 1 9 4.5\nflag 2 4.5\nwindmill 7 4.5\n",
        (SearchOptions){0});
    CHECK_EQUAL(solution.status, SEARCH_FOUND);
    CHECK_EQUAL(solution.falls, 1);
}

static void all_fish_are_taken_in_an_order_that_works(void)
{
    /* The nearest fish is down a drop with no way back, and one hangs over the abyss. */
    const SearchOptions options = {.goal = GOAL_WIN_WITH_FISH};
    Solution solution = solve("start 0 0\nrock -20 2 0 -1\nfish -18 3\nfish 4 -8\nisland 2 30 "
                              "-9\nflag 4 -9\nfish 28 -6\nwindmill 20 -9\n",
                              options);
    CHECK_EQUAL(solution.fish, 3);
    CHECK_EQUAL(solution.falls, 0);
    solution = solve("start 0 0\nisland -3 9 0\nfish -6 -6\nwindmill 7 0\n", options);
    CHECK_EQUAL(solution.fish, 1);
    CHECK_EQUAL(solution.falls, 1);
}

static void a_search_starts_anywhere_and_slicing_changes_nothing(void)
{
    Stage *stage = stage_at(CLASSIC_PATH);
    SimState from;
    world_start(stage, &from);
    from.player.body.vy = speed_from_milli(-9000);
    from.player.held = HELD(BUTTON_LEFT) | HELD(BUTTON_JUMP);
    player_place(stage, &from, (Point){19 * UNIT, 3 * UNIT});
    uint64_t ends[2];
    for (int sliced = 0; sliced < 2; sliced++) {
        Search *search = search_start(stage, &from, (SearchOptions){.goal = GOAL_WIN_FAIRLY});
        while (search_run(search, sliced ? 1 : INT64_MAX) == SEARCH_RUNNING)
            continue;
        Recording route = {0};
        SimState state = from;
        CHECK(search_route(search, &route));
        for (Playback playback = {.recording = &route}; playback.tick < route.ticks;)
            world_tick(stage, &state, playback_next(&playback));
        CHECK(state.won_frame && !state.falls);
        ends[sliced] = hash_mix(state_hash(stage, &state), (uint64_t)search_spent(search));
        recording_free(&route);
        search_free(search);
    }
    CHECK(ends[0] == ends[1]);
    stage_free(stage);
}

/* Each spring is too far from the last to be reached without deciding something in the air. */
static void a_long_chain_of_springs_is_followed(void)
{
    Buffer text = {0};
    buffer_add_string(&text, "start 0 0\nisland -3 3 0\nisland 92 99 0\nwindmill 95 0\n");
    for (int x = 8; x < 90; x += 8)
        buffer_format(&text, "spring %d -1 3\n", x);
    check_status(text.data, SEARCH_FOUND);
    buffer_free(&text);
}

static void a_flight_does_not_outlast_the_budget(void)
{
    Stage *stage =
        stage_of("start 0 0\nisland -1 1 0\nwind -9 900000 900000 -9 1 9\nwindmill -99 0\n");
    SimState start;
    world_start(stage, &start);
    Search *search = search_start(stage, &start, (SearchOptions){.budget = 500});
    CHECK_EQUAL(search_run(search, INT64_MAX), SEARCH_OVER_BUDGET);
    CHECK(search_spent(search) < 1000);
    search_free(search);
    stage_free(stage);
}

int main(void)
{
    RUN(a_flight_does_not_outlast_the_budget);
    RUN(gaps_just_inside_and_outside_the_limit);
    RUN(dashing_gaps_just_inside_the_limit);
    RUN(heights_just_inside_and_outside_the_limit);
    RUN(each_piece_and_move_opens_a_way);
    RUN(each_change_and_trick_opens_a_way);
    RUN(horizons_come_from_the_stage_and_the_feel);
    RUN(what_is_plainly_out_of_reach_takes_no_search);
    RUN(it_says_which_limit_it_met);
    RUN(awkward_ways_are_found);
    RUN(a_flag_touched_in_passing_leads_on);
    RUN(all_fish_are_taken_in_an_order_that_works);
    RUN(a_search_starts_anywhere_and_slicing_changes_nothing);
    RUN(a_long_chain_of_springs_is_followed);
    return check_finish();
}
