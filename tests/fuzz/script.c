/* An accepted script is also run, for a while. */
#include "support/fuzz.h"
#include "support/stages.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Source source;
    if (!fuzz_source(&source, data, size))
        return 0;
    Diagnostics diagnostics = {0};
    Script *script =
        script_from_source(source, &(ScriptOptions){ASSETS, &diagnostics, .undressed = false});
    fuzz_check_messages(&diagnostics, script != NULL);
    if (!script)
        return 0;
    Runner runner;
    runner_start(&runner, script, &diagnostics);
    for (int step = 0; step < 1000 && runner_step(&runner) != STEP_ENDED; step++)
        continue;
    fuzz_check_messages(&diagnostics, !runner.failed);
    runner_free(&runner);
    script_free(script);
    return 0;
}
