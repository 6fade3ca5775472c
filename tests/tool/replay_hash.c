/* One hash of every state that some scripts go through: tool_replay_hash ASSETS SCRIPT...
 * It needs only the library that has no SDL, so it can be built for any processor. */
#include <stdio.h>

#include "base/hash.h"
#include "level/course.h"
#include "script/runner.h"

int main(int argc, char **argv)
{
    Diagnostics diagnostics = {0};
    uint64_t hash = 0;
    for (int i = 2; i < argc && !diagnostics.errors; i++) {
        Script *script =
            script_load(argv[i], &(ScriptOptions){argv[1], &diagnostics, .undressed = false});
        if (!script)
            continue;
        Runner runner;
        runner_start(&runner, script, &diagnostics);
        uint64_t own = course_of(script->stage);
        while (runner_step(&runner) != STEP_ENDED)
            own = hash_mix(own, state_hash(script->stage, &runner.state));
        hash += own; /* a sum, so that the order of the files does not matter */
        runner_free(&runner);
        script_free(script);
    }
    diagnostics_print(&diagnostics, stderr);
    const bool failed = diagnostics.errors || argc < 3;
    diagnostics_free(&diagnostics);
    puts(course_text(hash).text);
    return failed;
}
