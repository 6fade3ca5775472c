/* One that is accepted plays to its end, in the time that was measured, with no check failing. */
#include <math.h>

#include "support/fuzz.h"
#include "support/stages.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Source source;
    if (!fuzz_source(&source, data, size))
        return 0;
    Diagnostics diagnostics = {0};
    Cutscene *cutscene = cutscene_from_source(source, ASSETS, &diagnostics);
    fuzz_check_messages(&diagnostics, cutscene != NULL);
    if (!cutscene)
        return 0;
    Screening screening = {0};
    screening_start(&screening, cutscene);
    while (screening_tick(&screening)) {
        const Actor *last = &screening.actors[screening.take->cast.count - 1];
        for (Channel channel = 0; channel < CHANNEL_COUNT; channel++)
            fuzz_require(isfinite(tween_at(&last->channels[channel], screening.take_ticks)),
                         "an actor is somewhere");
    }
    fuzz_require(screening.ticks == cutscene->ticks && !screening.failures.errors,
                 "it plays as it was rehearsed");
    screening_stop(&screening);
    cutscene_free(cutscene);
    return 0;
}
