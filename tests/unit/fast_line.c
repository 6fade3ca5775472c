/* The fast line, and the pars that only it can meet. */
#include <stdlib.h>

#include "solver/fast_line.h"
#include "solver/verdict.h"
#include "support/check.h"
#include "support/design.h"
#include "support/stages.h"

#define NIMBLE "format 2\nfeel nimble\nstart 0 0\n"
#define MEADOW NIMBLE "rock -3 99 0 -2\nwindmill 96 0\n"

typedef struct {
    int32_t plain, fast; /* ticks */
    int pounces;
} Times;

static Times times_of(const char *text, Buttons without)
{
    Stage *stage = stage_of(text);
    Route route = design_route(stage, (SearchOptions){.without = without}, NULL);
    Times times = {.plain = route.buttons.ticks};
    Inquiry inquiry;
    inquiry_start(&inquiry, stage, (VerdictOptions){.without = without});
    fast_line_find(&route.buttons, &inquiry);
    inquiry_end(&inquiry);
    const SimState end = design_play(stage, &route.buttons);
    CHECK(end.won_frame == route.buttons.ticks && !end.falls);
    times.fast = route.buttons.ticks;
    times.pounces = design_count_events(stage, &route.buttons, EVENT_POUNCED);
    route_free(&route);
    stage_free(stage);
    return times;
}

static void pounces_beat_running(void)
{
    const Times times = times_of(MEADOW, 0);
    CHECK(times.pounces >= 3 && times.fast <= times.plain * 4 / 5);
}

static void it_keeps_off_the_buttons_that_it_is_without(void)
{
    const Times times = times_of(MEADOW, HELD(BUTTON_POUNCE) | HELD(BUTTON_RUN));
    CHECK_EQUAL(times.pounces, 0);
    CHECK(times.fast <= times.plain && times.fast > 15 * TICKS_PER_SECOND);
}

static void it_does_not_turn_back_short_of_a_key(void)
{
    const Times times = times_of(NIMBLE "rock -70 70 0 -2\nkey 66 0.5 gate\n"
                                        "rock -11 -10 30 0 unless gate\nwindmill -66 0\n",
                                 0);
    CHECK(times.fast <= times.plain * 4 / 5);
}

static void the_floor_below_is_not_the_way(void)
{
    const Times times = times_of(NIMBLE "rock -3 140 0 -2\nisland 8 12 3\nisland 14 140 6\n"
                                        "windmill 136 6\n",
                                 0);
    CHECK(times.fast <= times.plain * 4 / 5);
}

static size_t findings_of(const char *text)
{
    Stage *stage = stage_of(text);
    Verdict *verdict = verdict_reach(stage, (VerdictOptions){0});
    const size_t count = verdict->findings.count;
    verdict_free(verdict);
    stage_free(stage);
    return count;
}

/* A run takes twelve seconds. */
static void a_par_may_need_pounces(void)
{
    CHECK_EQUAL(findings_of(MEADOW "par 10\n"), 0);
    CHECK_EQUAL(findings_of(MEADOW "par 10\nset pounce off\n"), 1);
    CHECK_EQUAL(findings_of(MEADOW "par 4\n"), 1);
}

int main(void)
{
    RUN(pounces_beat_running);
    RUN(it_keeps_off_the_buttons_that_it_is_without);
    RUN(it_does_not_turn_back_short_of_a_key);
    RUN(the_floor_below_is_not_the_way);
    RUN(a_par_may_need_pounces);
    return check_finish();
}
