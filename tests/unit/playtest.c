/* The model players, where the right answer can be worked out. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "platform/host.h"
#include "playtest/playtest.h"
#include "sim/world.h"
#include "support/check.h"
#include "support/stages.h"

enum { NOVICE, CASUAL, EXPERT };

static Skill skill_of(int player)
{
    Skill skill = {0};
    Diagnostics diagnostics = {0};
    CHECK(skill_load(&skill, player_names[player], ASSETS, &diagnostics));
    CHECK_EQUAL(diagnostics.count, 0);
    return skill;
}

static Playtest *play(const Stage *stage, Skill skill, int runs)
{
    return playtest_run(stage, (PlaytestOptions){skill, runs, USUAL_SEED, .kept = runs});
}

/* The mean a run, in thousandths. */
static Milli falls_on(const char *text, int player, int runs)
{
    Stage *stage = stage_of(text);
    Playtest *playtest = play(stage, skill_of(player), runs);
    const Milli falls = playtest->falls;
    CHECK_EQUAL(playtest->finished, runs);
    playtest_free(playtest);
    stage_free(stage);
    return falls;
}

/* The share of a normal distribution that rounds to a whole number from `low` to `high`. */
static double share_between(int low, int high, double deviation)
{
    return (erf((high + 0.5) / deviation / sqrt(2)) - erf((low - 0.5) / deviation / sqrt(2))) / 2;
}

static bool is_likely(int count, int trials, double chance)
{
    return fabs(count - trials * chance) <= 3.5 * sqrt(trials * chance * (1 - chance));
}

static void errors_are_normally_distributed(void)
{
    enum { DRAWS = 40000 };
    static const int bounds[] = {0, 2, 5, 12};
    Random random = {1};
    for (size_t i = 0; i < COUNT_OF(bounds); i++) {
        int within = 0;
        int late = 0;
        for (int draw = 0; draw < DRAWS; draw++) {
            const int32_t error = normal_ticks(&random, 6000);
            within += abs(error) <= bounds[i];
            late += error > bounds[i];
        }
        CHECK(is_likely(within, DRAWS, share_between(-bounds[i], bounds[i], 6)));
        CHECK(is_likely(late, DRAWS, share_between(bounds[i] + 1, 100, 6)));
    }
    CHECK_EQUAL(normal_ticks(&random, 0), 0);
}

/* In how many ticks a cat that holds right can press jump, and win. */
static int window_of(const Stage *stage)
{
    int window = 0;
    for (int press = 0; press < 200; press++) {
        SimState state;
        world_start(stage, &state);
        for (int tick = 0; tick < 400 && !state.falls; tick++) {
            const ButtonEvent events[] = {{BUTTON_RIGHT, true}, {BUTTON_JUMP, true}};
            world_tick(stage, &state, (TickInput){events, tick == press ? 2 : tick == 0});
        }
        window += state.won_frame > 0;
    }
    return window;
}

/* Nothing but that press matters here, and nothing can mend it. */
static void one_press_succeeds_as_the_normal_distribution_says(void)
{
    enum { RUNS = 1200 };
    static const struct {
        const char *gap;
        int player, window;
    } cases[] = {
        {"3.28", CASUAL, 5}, {"2.93", CASUAL, 9}, {"2.93", NOVICE, 9}, {"3.43", EXPERT, 3}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char *text = string_format("feel classic\nset air-jumps 0\nset coyote 0\nset hop-cut 1\n"
                                   "start -8 0\nisland -9 0 0\nisland %s 12 0\nwindmill 6 0\n",
                                   cases[i].gap);
        Stage *stage = stage_of(text);
        Skill skill = skill_of(cases[i].player);
        skill.tries = 1;
        skill.reaction = 40; /* too slow to turn back from an early jump */
        Playtest *playtest = play(stage, skill, RUNS);
        const int half = cases[i].window / 2;
        CHECK_EQUAL(window_of(stage), cases[i].window);
        CHECK(is_likely(playtest->finished, RUNS,
                        share_between(-half, half, (double)skill.timing / MILLI_ONE)));
        playtest_free(playtest);
        stage_free(stage);
        free(text);
    }
}

static void falls_rise_with_the_gap_and_fall_with_skill(void)
{
    Milli falls[3][SHIPPED_PLAYERS];
    for (int gap = 0; gap < 3; gap++) {
        char *text =
            gap_text("feel modern\nset run-speed off\nset air-jumps 0", 5000 + gap * 400, 0);
        for (int player = 0; player < SHIPPED_PLAYERS; player++)
            falls[gap][player] = falls_on(text, player, 200);
        free(text);
    }
    for (int player = NOVICE; player <= CASUAL; player++)
        CHECK(falls[0][player] < falls[1][player] && falls[1][player] < falls[2][player]);
    CHECK(falls[2][NOVICE] > falls[2][CASUAL] && falls[2][CASUAL] > falls[2][EXPERT]);
}

static void flat_ground_gives_no_falls_and_no_decisions(void)
{
    Stage *stage = stage_of("start 0 0\nrock -3 60 0 -2\nflag 20 0\nwindmill 50 0\n");
    Playtest *playtest = play(stage, skill_of(NOVICE), 50);
    CHECK_EQUAL(playtest->finished, 50);
    CHECK_EQUAL(playtest->falls, 0);
    CHECK_EQUAL(playtest->troubles.count, 0);
    CHECK_EQUAL(playtest->section_count, 2);
    CHECK(playtest->sections[0].tries == MILLI_ONE && playtest->sections[1].tries == MILLI_ONE);
    CHECK(playtest->lull.ticks > playtest->ticks * 9 / 10 && playtest->wait.ticks < 20);
    playtest_free(playtest);
    stage_free(stage);
}

/* It has no hop, so its slack is the most that there is. */
static void a_crusher_gives_falls(void)
{
    static const char *const text =
        "start 0 0\nrock -3 30 0 -2\nrock -3 5 9 1.5\n"
        "rock 5 14 9 1.5 move 0 -1.5 4\nrock 14 30 9 1.5\nwindmill 25 0\n";
    const Milli casual = falls_on(text, CASUAL, 100);
    CHECK(casual > 30 && falls_on(text, NOVICE, 100) > casual);
}

static void a_ferry_is_a_forced_wait(void)
{
    Stage *stage =
        stage_of("start 0 0\nisland -3 3 0\nisland 4 7 0 move 30 0 16 rest 2\nisland 38 44 0\n"
                 "windmill 42 0\n");
    Playtest *playtest = play(stage, skill_of(CASUAL), 20);
    CHECK(playtest->wait.ticks > 2 * TICKS_PER_SECOND);
    CHECK_EQUAL(stage_piece(stage, playtest->wait.from)->line, 3);
    playtest_free(playtest);
    stage_free(stage);
}

/* A hop along the ferry is no use until the rock comes. The crossing takes 5.5 seconds. */
static void it_clears_a_rock_from_a_ferry_in_one_crossing(void)
{
    Stage *stage =
        stage_of("start 4 0\nisland 1 7 0\nisland 8 13 0 move 17 0 11 rest 1 phase 0.88\n"
                 "rock 18 19.5 1.3 0.4\nisland 31 37 0\nwindmill 34 0\n");
    Playtest *playtest = play(stage, skill_of(CASUAL), 20);
    CHECK(playtest->finished == 20 && playtest->ticks < 11 * TICKS_PER_SECOND);
    playtest_free(playtest);
    stage_free(stage);
}

/* Past the crate, its own weight on the plate looks like the job done. */
static void it_goes_back_for_a_crate_that_it_has_hopped_over(void)
{
    static const char *const text =
        "format 2\nfeel nimble\nset dash on\nset wall-jump on\nstart 0 20\nisland -3 2 20\n"
        "rock 2 8 20 19\nrock 8 12 20 19 brittle\nrock 12 13 28 19\nbramble 10 15 40 28\n"
        "rock 4 24 14 12\nrock 16 22 14 13 belt -2\nisland 24 29 14\nrock 29 55 14 12\n"
        "crate 33 14\nplate 38 14 gate\nrock 39 40 14.5 14\nrock 49 50 23 14 unless gate\n"
        "bramble 47 52 34 23\nisland 55 60 14\nwindmill 58 14\n";
    CHECK(falls_on(text, CASUAL, 20) < 200);
}

static void what_it_has_not_seen_catches_it_only_once(void)
{
    static const char *const stages[] = {
        "start 0 0\nisland -3 3 0\nisland 14 17 -40\nwindmill 16 -40\n",
        "start 0 0\nrock -3 30 0 -2\ntrigger 10 12 1 0 trap\nthorns 10 12 0 if trap\nwindmill 25 "
        "0\n"};
    for (size_t i = 0; i < COUNT_OF(stages); i++) {
        Stage *stage = stage_of(stages[i]);
        Playtest *playtest = play(stage, skill_of(EXPERT), 60);
        int caught = 0;
        for (int run = 0; run < playtest->runs; run++) {
            CHECK(playtest->outings[run].falls <= 1);
            caught += playtest->outings[run].falls;
        }
        CHECK(caught >= 6);
        playtest_free(playtest);
        stage_free(stage);
    }
    CHECK_EQUAL(falls_on("start 0 0\nrock -3 30 0 -2\nthorns 10 12 0\nwindmill 25 0\n", EXPERT, 60),
                0);
}

/* The solver's way springs this one from the air, and steps back to hop over it. */
static void it_walks_into_a_trap_that_the_solver_knows_of(void)
{
    Stage *stage = stage_of("start 0 0\nrock -3 24 0 -1\ntrigger 10.5 11 9 0 trap\n"
                            "thorns 11 13 0 if trap\nwindmill 22 0\n");
    Playtest *playtest = play(stage, skill_of(EXPERT), 20);
    CHECK(playtest->falls > MILLI_ONE / 2 && playtest->falls <= MILLI_ONE);
    playtest_free(playtest);
    stage_free(stage);
}

static void hazards_on_one_floor_are_told_apart(void)
{
    Stage *stage =
        stage_of("start 0 0\nrock -3 30 0 -1\nthorns 5 8 0\nthorns 15 18 0\nwindmill 27 0\n");
    Playtest *playtest = play(stage, skill_of(NOVICE), 100);
    int lines = 0;
    for (size_t i = 0; i < playtest->troubles.count; i++) {
        lines |= 1 << stage_piece(stage, playtest->troubles.items[i].to)->line;
        CHECK(trouble_percent(&playtest->troubles.items[i]) < 60);
    }
    CHECK_EQUAL(lines, 1 << 3 | 1 << 4);
    playtest_free(playtest);
    stage_free(stage);
}

static void a_flag_that_no_run_takes_ends_no_section(void)
{
    Stage *stage = stage_of(
        "format 2\nstart 0 0\nrock -20 30 0 -1\nthorns -10 -6 0\nflag -15 0\nwindmill 27 0\n");
    Playtest *playtest = play(stage, skill_of(NOVICE), 10);
    for (int i = 0; i < playtest->section_count; i++)
        CHECK(playtest->sections[i].runs > 0);
    CHECK_EQUAL(playtest->sections[playtest->section_count - 1].to->line, 6);
    playtest_free(playtest);
    stage_free(stage);
}

static void a_slow_reaction_mends_less(void)
{
    char *text = gap_text("feel modern\nset run-speed off", 3700, 0);
    Stage *stage = stage_of(text);
    Skill skill = skill_of(NOVICE);
    skill.timing = 14000;
    skill.reaction = 4;
    Playtest *quick = play(stage, skill, 200);
    skill.reaction = 60;
    Playtest *slow = play(stage, skill, 200);
    CHECK(slow->falls > 2 * quick->falls);
    playtest_free(quick);
    playtest_free(slow);
    stage_free(stage);
    free(text);
}

static void a_run_gives_up_and_says_where(void)
{
    Stage *stage = stage_of("feel classic\nset air-jumps 0\nset coyote 0\nstart -20 0\n"
                            "island -21 0 0\nflag -8 0\nisland 3.5 12 0\nwindmill 6 0\n");
    Skill skill = skill_of(NOVICE);
    skill.tries = 3;
    Playtest *playtest = play(stage, skill, 40);
    const int gave_up = playtest->runs - playtest->finished;
    CHECK(gave_up > 10 && playtest->finished > 0);
    CHECK(playtest->sections[0].gave_up == 0 && playtest->sections[1].gave_up == gave_up);
    const Trouble *worst = &playtest->troubles.items[0];
    CHECK(stage_piece(stage, worst->from)->line == 5 && stage_piece(stage, worst->to)->line == 7);
    CHECK_EQUAL(worst->gave_up, gave_up);
    for (const Outing *outing = playtest->outings; outing < playtest->outings + playtest->runs;
         outing++)
        CHECK(outing->won ? outing->sections[1].tries == outing->falls + 1 : outing->falls == 3);
    playtest_free(playtest);
    stage_free(stage);
}

/* The quick way drops straight down, and the flag is along the ledge that it leaves out. */
static void it_goes_by_a_flag_that_the_quick_route_misses(void)
{
    Stage *stage = stage_of("start 0 0\nisland -3 3 0\nisland 5 8 -1\nflag 7 -1\nisland -6 3 -4\n"
                            "windmill -5 -4\n");
    Playtest *playtest = play(stage, skill_of(EXPERT), 10);
    CHECK_EQUAL(playtest->section_count, 2);
    CHECK_EQUAL(playtest->sections[playtest->section_count - 1].runs, 10);
    playtest_free(playtest);
    stage_free(stage);
}

/* It lets go of everything in the pause that a fall makes. */
static bool replays_within_a_hand(const Stage *stage, const Outing *outing, int32_t gap)
{
    SimState state;
    world_start(stage, &state);
    int32_t free_from[BUTTON_COUNT] = {0};
    bool within = true;
    SimEvents events = 0;
    for (Playback playback = {.recording = &outing->buttons};
         playback.tick < outing->buttons.ticks;) {
        const TickInput input = playback_next(&playback);
        for (const ButtonEvent *event = input.events; event < input.events + input.count; event++) {
            within = within && (state.frame >= free_from[event->button] || (events & EVENT_FELL));
            free_from[event->button] = state.frame + gap;
        }
        events = world_tick(stage, &state, input);
    }
    return within && state.falls == outing->falls && state.frame == outing->ticks &&
           (state.won_frame > 0) == outing->won;
}

static void every_run_is_real_play_that_a_hand_could_make(void)
{
    Random random = {7};
    int played = 0;
    int finished = 0;
    for (int i = 0; i < 40; i++) {
        char *text = random_stage_text(&random);
        /* Its windmill is out of reach, and is moved to the end of the floor. */
        char *windmill = strstr(text, "windmill 100");
        windmill[strlen("windmill 10")] = ' ';
        Stage *stage = stage_of(text);
        Skill skill = skill_of(i % SHIPPED_PLAYERS);
        skill.tries = 4;
        Playtest *playtest =
            playtest_run(stage, (PlaytestOptions){skill, 3, .kept = 3, .solver.budget = 60000});
        for (int run = 0; run < playtest->runs; run++)
            CHECK(replays_within_a_hand(stage, &playtest->outings[run], skill.hand));
        played += playtest->runs;
        finished += playtest->finished;
        playtest_free(playtest);
        stage_free(stage);
        free(text);
    }
    CHECK(played >= 30 && finished > played * 2 / 3);
}

static uint64_t hash_of_runs(const Stage *stage, uint64_t seed, int runs, int cores)
{
    enum { HASHED = 6 };
    Host host = platform_host(ASSETS, NULL);
    host.cores = cores;
    Playtest *playtest =
        playtest_run(stage, (PlaytestOptions){skill_of(NOVICE), runs, seed, .kept = HASHED,
                                              .solver.host = &host});
    Buffer script = {0};
    for (int run = 0; run < HASHED; run++)
        recording_write(&script, &playtest->outings[run].buttons, 0, playtest->outings[run].ticks);
    const uint64_t hash = hash_text(script.data);
    buffer_free(&script);
    playtest_free(playtest);
    return hash;
}

static void a_run_depends_only_on_the_seed_and_its_number(void)
{
    Stage *stage = stage_at(CLASSIC_PATH);
    const uint64_t hash = hash_of_runs(stage, 1, 6, 1);
    CHECK(hash_of_runs(stage, 1, 6, 2) == hash);
    CHECK(hash_of_runs(stage, 1, 20, 8) == hash);
    CHECK(hash_of_runs(stage, 2, 6, 1) != hash);
    stage_free(stage);
}

int main(void)
{
    RUN(errors_are_normally_distributed);
    RUN(one_press_succeeds_as_the_normal_distribution_says);
    RUN(falls_rise_with_the_gap_and_fall_with_skill);
    RUN(flat_ground_gives_no_falls_and_no_decisions);
    RUN(a_crusher_gives_falls);
    RUN(a_ferry_is_a_forced_wait);
    RUN(it_clears_a_rock_from_a_ferry_in_one_crossing);
    RUN(it_goes_back_for_a_crate_that_it_has_hopped_over);
    RUN(what_it_has_not_seen_catches_it_only_once);
    RUN(it_walks_into_a_trap_that_the_solver_knows_of);
    RUN(hazards_on_one_floor_are_told_apart);
    RUN(a_flag_that_no_run_takes_ends_no_section);
    RUN(a_slow_reaction_mends_less);
    RUN(a_run_gives_up_and_says_where);
    RUN(it_goes_by_a_flag_that_the_quick_route_misses);
    RUN(every_run_is_real_play_that_a_hand_could_make);
    RUN(a_run_depends_only_on_the_seed_and_its_number);
    return check_finish();
}
