#include "platform/governor.h"
#include "support/check.h"

#define MILLISECOND (SECOND / 1000)

/* A machine that takes `composing` ms for the whole window, and `rest` whatever the resolution. */
static int divisor_after(Governor *governor, int seconds, int composing, int rest, int height)
{
    for (int frame = 0; frame < 60 * seconds; frame++) {
        const int divisor = governor_divisor(governor);
        const Nanoseconds time = composing * MILLISECOND / divisor / divisor;
        governor_note(governor, (FrameCost){time + rest * MILLISECOND, time}, height);
    }
    return governor_divisor(governor);
}

static void it_goes_down_only_as_far_as_it_must(void)
{
    CHECK_EQUAL(divisor_after(&(Governor){0}, 60, 11, 4, 2160), 1);
    CHECK_EQUAL(divisor_after(&(Governor){0}, 1, 14, 4, 2160), 2);
    CHECK_EQUAL(divisor_after(&(Governor){0}, 60, 14, 4, 2160), 2);
    CHECK_EQUAL(divisor_after(&(Governor){0}, 60, 80, 4, 2160), 3);
    CHECK_EQUAL(divisor_after(&(Governor){0}, 60, 900, 4, 2160), 4);
    CHECK_EQUAL(divisor_after(&(Governor){0}, 60, 900, 4, 720), 2);
}

static void small_print_keeps_720_rows(void)
{
    CHECK_EQUAL(governor_divisor_for_print(&(Governor){.steps_down = 1}, 480), 1);
    CHECK_EQUAL(governor_divisor_for_print(&(Governor){.steps_down = 1}, 1080), 1);
    CHECK_EQUAL(governor_divisor_for_print(&(Governor){.steps_down = 3}, 2160), 3);
    CHECK_EQUAL(governor_divisor_for_print(&(Governor){0}, 2160), 1);
}

static void hitches_and_a_slow_display_change_nothing(void)
{
    Governor governor = {0};
    for (int frame = 0; frame < 600; frame++) {
        const Nanoseconds time = (frame % 5 ? 3 : 200) * MILLISECOND;
        governor_note(&governor, (FrameCost){time, time}, 2160);
    }
    CHECK_EQUAL(governor_divisor(&governor), 1);
    CHECK_EQUAL(divisor_after(&governor, 60, 2, 30, 2160), 1);
}

static void it_comes_back_up_and_ever_more_warily(void)
{
    Governor governor = {0};
    CHECK_EQUAL(divisor_after(&governor, 1, 30, 2, 1080), 2);
    CHECK_EQUAL(divisor_after(&governor, 4, 5, 2, 1080), 2);
    CHECK_EQUAL(divisor_after(&governor, 2, 5, 2, 1080), 1);
    CHECK_EQUAL(divisor_after(&governor, 1, 30, 2, 1080), 2);
    CHECK_EQUAL(divisor_after(&governor, 9, 5, 2, 1080), 2);
    CHECK_EQUAL(divisor_after(&governor, 2, 5, 2, 1080), 1);
}

int main(void)
{
    RUN(it_goes_down_only_as_far_as_it_must);
    RUN(small_print_keeps_720_rows);
    RUN(hitches_and_a_slow_display_change_nothing);
    RUN(it_comes_back_up_and_ever_more_warily);
    return check_finish();
}
