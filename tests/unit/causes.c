/* What check says of a stage that cannot be finished, or that can strand the player. */
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "sim/world.h"
#include "solver/verdict.h"
#include "support/check.h"
#include "support/stages.h"

/* Lines 1 to 6. */
#define CORRIDOR \
    "format 2\nstart 0 0\nrock -9 30 0 -1\nrock -9 30 30 3\nrock -10 -9 30 -1\nwindmill 28 0\n"

/* With "" it must find nothing. */
static void check_findings(const char *text, const char *expected)
{
    Stage *stage = stage_of(text);
    Verdict *verdict = verdict_reach(stage, (VerdictOptions){.extent = ASK_FINDINGS});
    char *findings = messages_text(&verdict->findings);
    if (!CHECK_CONTAINS(findings, expected) ||
        !CHECK_EQUAL(verdict->findings.count, *expected != 0))
        printf("%s%s", text, findings);
    free(findings);
    verdict_free(verdict);
    stage_free(stage);
}

static void a_missing_route_names_its_cause(void)
{
    static const char *const cases[][2] = {
        {CORRIDOR "rock 8 9 3 0 unless red\nkey 12 1 red\n",
         "7:1: error: no route to the windmill on line 6: the gate on line 7 needs `red`, whose "
         "key on line 8 is behind it"},
        {"feel nimble\nstart 0 0\nrock -3 24 0 -2\nrock 10 11 9 0 unless red\nkey 14 1 red\n"
         "windmill 22 0\n",
         "the gate on line 4 needs `red`, whose key on line 5 is behind it"},
        {CORRIDOR "rock 4 5 3 0 unless a\nkey 2 2 a\nrock 18 19 3 0 unless b\nkey 22 1 b\n",
         "the gate on line 9 needs `b`, whose key on line 10 is behind it"},
        {CORRIDOR "key 2 1 a\nrock 8 9 3 0 unless a\nrock 10 11 3 0 unless b\nkey 15 1 b\n",
         "the gate on line 9 needs `b`"},
        {CORRIDOR "key 3 1 a if b\nkey 5 1 b if a\nrock 8 9 3 0 unless a\n",
         "can only be had by way of it"},
        {CORRIDOR "bell 2 1 a\nrock 6 7 3 0 unless a\nrock 16 17 3 0 if a\n",
         "the gate on line 9 is shut by `a`, which the bell on line 7 turns on"},
        {"start 0 0\nisland -3 3 0\nkey 1 1 a\nrock 5 6 30 -30 unless a\nisland 7 12 0 unless a\n"
         "windmill 10 0\n",
         "the island on line 5 is taken away by `a`, which the key on line 3 turns on"},
        {CORRIDOR "rock 8 9 3 0 unless red\n", "needs `red`, which nothing turns on"},
        {CORRIDOR "rock 20 21 3 0 unless a\nbell 2 1 a 1\n",
         "whose bell on line 8 runs out too soon"},
        {CORRIDOR "rock 20 21 3 0 unless a\nplate 2 0 a\n",
         "whose plate on line 8 is not held down"},
        {"start 0 0\nisland -3 3 0\nisland 6 24 0 if a\nkey 0 7 a\nisland 27 33 0\nwindmill 30 0\n",
         "the island on line 3 needs `a`, whose key on line 4 is 2 too high from the island on "
         "line 2"},
        {CORRIDOR "rock 8 9 3 0 brittle\n",
         "the rock on line 7 is brittle, but the cat has neither"},
        {CORRIDOR "rock 8 9 3 0.8\n", "the cat needs 0.1 more headroom under the rock on line 7"},
        {"start 0 0\nrock -3 20 0 -2\nrock 8 9 15 0.8\nwindmill 16 0\n", "0.1 more headroom"},
        {"start 0 0\nisland -3 3 0\nisland 9 14 0\nrock -30 40 30 1\nwindmill 12 0\nset air-jumps "
         "0\n",
         "more headroom under the rock on line 4"},
        {"start 0 0\nisland -3 30 0\nthorns 4 19 0\nwindmill 26 0\nbee -2 9\n",
         "3:1: error: no route to the windmill on line 4: the cat cannot get past the thorns on "
         "line 3"},
        {CORRIDOR "storm right 20 5\n", "the storm on line 7 always catches the cat"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        check_findings(cases[i][0], cases[i][1]);
}

static void a_close_race_is_left_open(void)
{
    check_findings(CORRIDOR "rock 20 21 3 0 unless a\nbell 2 1 a 1.9\n", "lost a close race");
    check_findings(CORRIDOR "rock 20 21 3 0 unless a\nbell 2 1 a 2.4\n", "");
}

/* A ledge with no way back up, and a gate beyond it. Lines 1 to 8. */
#define LEDGE                                                                                    \
    "format 2\nstart 0 0\nrock -9 4 0 -9\nrock 4 30 -8 -9\nrock 20 21 0 -8 unless red\nrock 20 " \
    "30 "                                                                                        \
    "30 0\nwindmill 28 -8\nflag 10 -8\n"

static void a_flag_that_can_be_taken_too_soon_is_a_soft_lock(void)
{
    static const char *const cases[][2] = {
        {LEDGE "key -7 1 red\npit 4 6 -7 -8\n",
         "8:1: error: this flag can be touched without the key on line 9, but the windmill cannot "
         "then be reached"},
        {LEDGE "key 18 -4 red\n", ""},
        {LEDGE "key -7 1 red\nspring 5 -8 10\n", ""},
        {LEDGE "key 18 -7 red\nbell -7 1 shut\nrock 14 15 30 -8 if shut\npit 4 6 -7 -8\n",
         "this flag can be touched after the bell on line 10"},
        {"feel nimble\nstart 0 0\nrock -16 20 0 -30\nkey -8 4.7 a\nflag 5 0\nrock 10 11 14 0 if a\n"
         "windmill 16 0\n",
         "5:1: error: this flag can be touched after the key on line 4"},
        {LEDGE "trigger 1 2 20 0 red\npit 4 6 -7 -8\n",
         "this flag can be touched, but a fall turns off the trigger on line 9"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        check_findings(cases[i][0], cases[i][1]);
}

static void its_script_takes_the_flag_in_that_state(void)
{
    Stage *stage = stage_of(LEDGE "key -7 1 red\n");
    Verdict *verdict = verdict_reach(stage, (VerdictOptions){.extent = ASK_FINDINGS});
    if (CHECK_EQUAL(verdict->soft_locks.count, 1)) {
        SimState state;
        world_start(stage, &state);
        recording_play(&verdict->soft_locks.items[0].route.buttons, stage, &state);
        CHECK(state.checkpoint == 1 && !state.signals);
    }
    verdict_free(verdict);
    stage_free(stage);
}

static void a_door_that_shuts_behind_the_cat_is_a_trap(void)
{
    check_findings(CORRIDOR "trigger -8 -7 3 0 shut\nrock -4 -3 3 0 if shut\n",
                   "leave only by the respawn button");
}

static void walls_and_roofs_are_not_listed(void)
{
    Stage *stage = stage_of(CORRIDOR "island 60 64 0\n");
    Verdict *verdict = verdict_reach(stage, (VerdictOptions){.extent = ASK_REACH});
    for (size_t i = 0; i < stage->pieces.count; i++)
        CHECK_EQUAL(verdict->marks[i] != MARK_NONE, stage->pieces.items[i].line == 7);
    verdict_free(verdict);
    stage_free(stage);
}

static char *ledge_text(const char *feel, bool rock, Milli x, Milli y)
{
    return string_format("feel %s\nstart 0 0\nisland -3 3 0\n%s %s %s %s %s\nwindmill %s %s\n",
                         feel, rock ? "rock" : "island", number_text(x).text,
                         number_text(x + 4000).text, number_text(y).text,
                         rock ? number_text(y - 2000).text : "", number_text(x + 2000).text,
                         number_text(y).text);
}

/* Frees the text. */
static Answer answer_for(char *text, Miss *miss)
{
    Stage *stage = stage_of(text);
    Verdict *verdict = verdict_reach(stage, (VerdictOptions){.extent = ASK_REACH});
    const Answer answer = verdict->finishable;
    if (miss && verdict->has_miss)
        *miss = verdict->miss;
    verdict_free(verdict);
    stage_free(stage);
    free(text);
    return answer;
}

static void every_mend_works_when_it_is_typed_in(void)
{
    static const char *const feels[] = {"mesa", "classic", "retro", "capsule", "modern"};
    Random random = {16};
    int mends = 0;
    for (size_t i = 0; i < 20; i++) {
        const char *feel = feels[i % COUNT_OF(feels)];
        const bool rock = i % 2 == 0;
        const Milli x = i ? 100 * random_between(&random, 90, 160) : 10200;
        const Milli y = i ? 100 * random_between(&random, 0, 50) : 1700;
        Miss miss = {0};
        answer_for(ledge_text(feel, rock, x, y), &miss);
        const Milli nearer = x - length_to_milli(miss.too_far);
        const Milli lower = y - length_to_milli(miss.too_high);
        if (miss.too_far)
            CHECK(answer_for(ledge_text(feel, rock, nearer, miss.both ? lower : y), NULL) ==
                  ANSWER_YES);
        if (miss.too_high && !miss.both)
            CHECK(answer_for(ledge_text(feel, rock, x, lower), NULL) == ANSWER_YES);
        mends += miss.too_far || miss.too_high;
    }
    CHECK(mends >= 12);
}

int main(void)
{
    RUN(a_missing_route_names_its_cause);
    RUN(a_close_race_is_left_open);
    RUN(a_flag_that_can_be_taken_too_soon_is_a_soft_lock);
    RUN(its_script_takes_the_flag_in_that_state);
    RUN(a_door_that_shuts_behind_the_cat_is_a_trap);
    RUN(walls_and_roofs_are_not_listed);
    RUN(every_mend_works_when_it_is_typed_in);
    return check_finish();
}
