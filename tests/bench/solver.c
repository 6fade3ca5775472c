/* How long the solver takes, beside the route's playing time: bench_solver [STAGE...]. With no
 * stage it uses two that take a minute to play, and two chains of islands. */
#include <stdlib.h>

#include "base/memory.h"
#include "platform/window.h"
#include "sim/world.h"
#include "solver/verdict.h"
#include "support/stages.h"

static void add_piece(Buffer *text, Random *random, int number, int x, int y, bool lively)
{
    const int kind = lively ? number % 6 : 6 + number % 6;
    if (kind == 1) {
        buffer_format(text, "island %d %d %d move 9 0 %d.%d\n", x, x + 3, y, 4 + number % 3,
                      (int)random_between(random, 0, 9));
    } else if (kind == 3 && number % 18 == 3) { /* a wall that needs the crate */
        buffer_format(text, "rock %d %d %d %d\ncrate %d %d\nrock %d %d %d.3 %d\n", x, x + 16, y,
                      y - 1, x + 3, y, x + 14, x + 16, y + 4, y);
    } else if (kind == 4) {
        buffer_format(text, "island %d %d %d\nbee %d %d move 0 3 2.%d\n", x, x + 5, y, x + 7, y,
                      number % 10);
    } else if (kind == 8) {
        buffer_format(text, "rock %d %d %d %d\nslope %d %d %d %d\n", x, x + 5, y, y - 2, x + 2,
                      x + 5, y, y + 1);
    } else {
        buffer_format(text, "island %d %d %d\n", x, x + 5, y);
    }
    if (number % 12 == 5)
        buffer_format(text, "flag %d %d\nfish %d %d\n", x + 2, y, x + 2, y + 3);
}

static Stage *make_stage(int pieces, bool lively, bool plain)
{
    Random random = {7};
    Buffer text = {0};
    int x = -2;
    int y = 0;
    for (int number = 0; number < pieces; number++) {
        add_piece(&text, &random, plain ? 0 : number, x, y, lively);
        const bool lift = lively && number % 6 == 1;
        x += (lift ? 12 : (lively && number % 18 == 3 ? 16 : 5)) +
             (int)random_between(&random, 3, 5);
        y += (int)random_between(&random, y > -3 ? -1 : 0, y < 3 ? 1 : 0);
    }
    buffer_format(&text, "start 0 0\nisland %d %d %d\nwindmill %d %d\n", x, x + 5, y, x + 3, y);
    Stage *stage = stage_of(text.data);
    buffer_free(&text);
    return stage;
}

static double seconds_since(Nanoseconds start)
{
    return (double)(window_time() - start) / (double)SECOND;
}

static void measure(const char *name, Stage *stage)
{
    SimState state;
    world_start(stage, &state);
    Nanoseconds start = window_time();
    Search *search = search_start(stage, &state, (SearchOptions){.goal = GOAL_WIN});
    search_run(search, INT64_MAX);
    Recording route = {0};
    search_route(search, &route);
    const double solving = seconds_since(start);
    const double playing = (double)route.ticks / TICKS_PER_SECOND;
    printf("%s: a route of %.1f s\n  solve %.3f s (1/%.0f), %ld states\n", name, playing, solving,
           playing / solving, (long)search_spent(search));
    search_free(search);
    recording_free(&route);

    start = window_time();
    Verdict *verdict = verdict_start(stage, (SearchOptions){0});
    double longest_slice = 0;
    while (verdict->phase != PHASE_DONE) {
        const Phase phase = verdict->phase;
        const int64_t before = verdict->spent;
        const char *activity = verdict_activity(verdict);
        const Nanoseconds phase_start = window_time();
        while (verdict->phase == phase) {
            const Nanoseconds slice_start = window_time();
            verdict_run(verdict, 1000);
            longest_slice = seconds_since(slice_start) > longest_slice ? seconds_since(slice_start)
                                                                       : longest_slice;
        }
        printf("    %-30s %.3f s, %ld states\n", activity, seconds_since(phase_start),
               (long)(verdict->spent - before));
    }
    const double checking = seconds_since(start);
    printf("  check %.3f s (1/%.0f), %s%s, longest slice %.1f ms\n", checking, playing / checking,
           slack_text(verdict->route.slack).text, verdict->undecided ? ", undecided" : "",
           longest_slice * 1000);
    verdict_free(verdict);
    stage_free(stage);
}

int main(int argc, char **argv)
{
    setvbuf(stdout, NULL, _IOLBF, 0);
    for (int i = 1; i < argc; i++)
        measure(argv[i], stage_at(argv[i]));
    if (argc > 1)
        return 0;
    measure("still", make_stage(53, false, false));
    measure("lifts, bees and crates", make_stage(40, true, false));
    measure("300 islands", make_stage(300, false, true));
    measure("3,000 islands", make_stage(3000, false, true));
    return 0;
}
