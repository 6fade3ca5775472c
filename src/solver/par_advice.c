#include "solver/par_advice.h"

#include "sim/world.h"

/* In states. */
enum { BUDGET = 10000000, SLICE = 20000 };

/* Of the route that `solve` gives. It is 0 if there is none, and -1 if the search was stopped. */
static int32_t quick_ticks(const Stage *stage, Buttons without, Watcher *watcher, void *context)
{
    SimState start;
    Recording buttons = {0};
    world_start(stage, &start);
    Search *search = search_start(
        stage, &start, (SearchOptions){GOAL_WIN, BUDGET, .without = without, .swift = true});
    bool wanted = true;
    while (wanted && search_run(search, SLICE) == SEARCH_RUNNING)
        wanted = watcher(context, search_spent(search), search_bytes(search));
    search_route(search, &buttons);
    const int32_t ticks = wanted ? buttons.ticks : -1;
    recording_free(&buttons);
    search_free(search);
    return ticks;
}

int32_t par_advise(const Stage *stage, Watcher *watcher, void *context)
{
    const int32_t run = quick_ticks(stage, 0, watcher, context);
    const int32_t walk = run < 0 ? -1 : quick_ticks(stage, HELD(BUTTON_RUN), watcher, context);
    if (walk < 0)
        return 0;
    return (int32_t)((max64(walk, run + run / 4) + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
}
