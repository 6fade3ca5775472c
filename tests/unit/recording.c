/* A recorded run is a test: it must fail when a hop changes, and name the hop. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "run/play.h"
#include "support/check.h"
#include "support/stages.h"

#define GROUND "start 0 0\nisland -2 30 0\nwindmill 29 0\n"

static Stage *stage;
static Play play;
static Buffer recorded;

static void begin(const char *text)
{
    stage_free(stage);
    stage = stage_of(text);
    play_start(&play, stage);
}

static void change(Button button, bool pressed, int ticks)
{
    const ButtonEvent event = {button, pressed};
    for (int tick = 0; tick < ticks; tick++)
        play_tick(&play, (TickInput){&event, tick == 0});
}

/* Long enough to come to rest, after which the final state tells nothing of the jump. */
static void jump(void)
{
    change(BUTTON_JUMP, true, 100);
    change(BUTTON_JUMP, false, 10);
}

static const char *record(bool pin_hops)
{
    buffer_free(&recorded);
    play_write(&recorded, &play, pin_hops);
    return recorded.data;
}

/* The first line that fails when the recording is run with one more line, or "". */
static const char *first_failure(const char *line)
{
    static char failed[256];
    char *text = string_format("%s%s\n", recorded.data, line);
    Script *script = script_of(text);
    Diagnostics failures = {0};
    Runner runner;
    runner_start(&runner, script, &failures);
    while (runner_step(&runner) != STEP_ENDED)
        continue;
    snprintf(failed, sizeof failed, "%s", failures.count ? failures.items[0].excerpt : "");
    runner_free(&runner);
    diagnostics_free(&failures);
    script_free(script);
    free(text);
    return failed;
}

static void a_jump_fails_under_any_other_gravity(void)
{
    static const char *const others[] = {"set gravity 24", "set gravity 28", "set gravity 36",
                                         "set gravity 38"};
    begin(GROUND);
    jump();
    record(true);
    CHECK_TEXT(first_failure("set gravity 32"), "");
    for (size_t i = 0; i < COUNT_OF(others); i++)
        CHECK_TEXT(first_failure(others[i]), "expect y 2.204 # hop 1 peaks");
}

static void a_landing_that_is_early_late_or_elsewhere_fails(void)
{
    begin(GROUND);
    change(BUTTON_RIGHT, true, 10);
    jump();
    record(true);
    CHECK_TEXT(first_failure("set fall-gravity 2"),
               "expect grounded 0 # hop 1 is still in the air");
    CHECK_TEXT(first_failure("set fall-gravity 1.2"), "expect grounded 1 # hop 1 ends");
    CHECK_TEXT(first_failure("set walk-speed 5"), "expect x 5.4 # hop 1 ends");
}

static void the_first_hop_that_differs_is_named(void)
{
    begin(GROUND);
    jump();
    change(BUTTON_JUMP, true, 1);
    change(BUTTON_JUMP, false, 60);
    jump();
    record(true);
    CHECK_TEXT(first_failure("set hop-cut 0.6"), "expect y 0.658 # hop 2 peaks");
}

static void a_hop_can_end_in_a_fall(void)
{
    begin(GROUND);
    change(BUTTON_LEFT, true, 30);
    change(BUTTON_LEFT, false, 100);
    record(true);
    CHECK_TEXT(first_failure(""), "");
    CHECK_TEXT(first_failure("set max-fall 10"), "expect falls 1 # hop 1 ends");
}

static void hops_are_pinned_from_where_the_run_began(void)
{
    begin(GROUND "island 8 12 5\n");
    Placement placement = {0};
    placement_set(&placement, FIELD_X, 10 * MILLI_ONE);
    placement_set(&placement, FIELD_Y, 5 * MILLI_ONE);
    play_start_from(&play, &placement);
    jump();
    CHECK_CONTAINS(record(true), "expect y 7.204 # hop 1 peaks");
    CHECK_TEXT(first_failure(""), "");
}

static void only_the_first_ten_thousand_hops_are_pinned(void)
{
    begin(GROUND "set auto-hop on\nset jump-speed 1\n");
    change(BUTTON_JUMP, true, 60000);
    CHECK(strstr(record(true), "# hop 10000 ") && !strstr(recorded.data, "# hop 10001 "));
    CHECK_TEXT(first_failure(""), "");
}

static void a_ghost_pins_no_hops(void)
{
    begin(GROUND);
    jump();
    CHECK_CONTAINS(record(false), "\nhold jump 100\nwait 10\n\nexpect frame 110\n");
}

int main(void)
{
    RUN(a_jump_fails_under_any_other_gravity);
    RUN(a_landing_that_is_early_late_or_elsewhere_fails);
    RUN(the_first_hop_that_differs_is_named);
    RUN(a_hop_can_end_in_a_fall);
    RUN(hops_are_pinned_from_where_the_run_began);
    RUN(only_the_first_ten_thousand_hops_are_pinned);
    RUN(a_ghost_pins_no_hops);
    buffer_free(&recorded);
    play_free(&play);
    stage_free(stage);
    return check_finish();
}
