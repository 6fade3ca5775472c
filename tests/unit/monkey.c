/* Mostly for the sanitizers: the checks only make sure that the monkey got about. */
#include "support/monkey.h"
#include "support/app.h"
#include "support/check.h"

static void random_input_through_every_screen_is_drawn(void)
{
    const Wanderings seen = monkey_run(3, 20000, NULL);
    for (RunMode mode = 0; mode < RUN_MODE_COUNT; mode++)
        CHECK(seen.modes[mode] > 20);
    for (ScreenId each = 0; each < SCREEN_COUNT; each++)
        CHECK(seen.screens[each] > 10);
    CHECK(seen.hints > 0 && seen.rewinds > 0 && seen.edits > 100);
}

int main(void)
{
    RUN(random_input_through_every_screen_is_drawn);
    app_free(&app);
    return check_finish();
}
