/* Mostly for the sanitizers: the checks only make sure that the monkey got about. */
#include "support/monkey.h"
#include "support/app.h"
#include "support/check.h"

static void random_input_through_every_screen_is_drawn(void)
{
    const Wanderings seen = monkey_run(3, 20000, NULL);
    for (Mode mode = 0; mode < MODE_COUNT; mode++)
        CHECK(seen.modes[mode] > 20);
    for (Page each = 0; each < PAGE_COUNT; each++)
        CHECK(seen.pages[each] > 10);
    CHECK(seen.hints > 0 && seen.rewinds > 0 && seen.edits > 100);
}

int main(void)
{
    RUN(random_input_through_every_screen_is_drawn);
    app_free(&app);
    return check_finish();
}
