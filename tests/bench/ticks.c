/* What a tick costs over stored plays: bench_ticks ASSETS SCRIPT... It uses only what the first
 * release had, so that it can be built against that too. Each play's time is the least of many. */
#include <stdio.h>
#include <time.h>

#include "script/runner.h"

enum { TRIES = 40, PLAYS = 10 };

/* In nanoseconds. */
static double play_time(const Script *script, int32_t *ticks)
{
    const clock_t began = clock();
    for (int play = 0; play < PLAYS; play++) {
        Diagnostics failures = {0};
        Runner runner;
        runner_start(&runner, script, &failures);
        while (runner_step(&runner) != STEP_ENDED)
            continue;
        *ticks = runner.state.frame;
        runner_free(&runner);
        diagnostics_free(&failures);
    }
    return (double)(clock() - began) * 1e9 / CLOCKS_PER_SEC / PLAYS;
}

int main(int argc, char **argv)
{
    double all_time = 0;
    double all_ticks = 0;
    for (int i = 2; i < argc; i++) {
        Diagnostics diagnostics = {0};
        Script *script =
            script_load(argv[i], &(ScriptOptions){.assets = argv[1], .diagnostics = &diagnostics});
        diagnostics_print(&diagnostics, stderr);
        diagnostics_free(&diagnostics);
        if (!script)
            return 2;
        int32_t ticks = 0;
        double least = play_time(script, &ticks);
        for (int attempt = 1; attempt < TRIES; attempt++) {
            const double time = play_time(script, &ticks);
            least = time < least ? time : least;
        }
        printf("%6.1f ns  %s\n", least / ticks, argv[i]);
        all_time += least;
        all_ticks += ticks;
        script_free(script);
    }
    printf("%6.1f ns  a tick, over all\n", all_time / all_ticks);
    return 0;
}
