/* An accepted feel is also played, on a stage that has every piece. */
#include "support/fuzz.h"
#include "support/stages.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Stage *stage;
    if (!stage)
        stage = stage_of("start 0 0\nrock -6 3 0 -1\nrock -7 -6 9 0\nslope 1 3 0 1\ncrate -2 0\n"
                         "island 3 5 1 move 2 2 2\nisland -4 0 2 crumble 0.2\nspring -4 0\n"
                         "wind -1 1 6 3 2 4\nbee 4 4\nfish 0 1\nflag 2 0.5\nwindmill 30 0\n");
    Source source;
    if (!fuzz_source(&source, data, size))
        return 0;
    Diagnostics diagnostics = {0};
    Feel feel = stage->base_feel;
    const bool accepted = feel_read(&feel, &source, &diagnostics);
    fuzz_check_messages(&diagnostics, accepted);
    if (accepted) {
        stage_use_feel(stage, &feel);
        fuzz_play(stage);
    }
    source_free(&source);
    return 0;
}
