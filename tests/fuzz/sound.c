/* An accepted score is also played for a moment, as a sound and as a tune. */
#include <stdlib.h>

#include "audio/mixer.h"
#include "base/memory.h"
#include "support/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    enum { FRAMES = 4096 };
    Source source;
    if (!fuzz_source(&source, data, size))
        return 0;
    Diagnostics diagnostics = {0};
    Score score = {0};
    fuzz_check_messages(&diagnostics, score_read(&score, &source, &diagnostics));

    int16_t samples[2 * FRAMES];
    Mixer *mixer = mem_alloc(1, sizeof *mixer);
    mixer->music.volume = mixer->effects.volume = 1;
    mixer_play(mixer, &score);
    mixer_set_tune(mixer, &score);
    mixer_render(mixer, samples, score.length ? FRAMES : BLOCK);
    free(mixer);
    score_free(&score);
    source_free(&source);
    return 0;
}
