/* An accepted theme is also drawn. */
#include "support/fuzz.h"
#include "support/stages.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Stage *stage;
    if (!stage)
        stage = stage_of("start 0 0\nisland -6 3 0\nrock 4 9 0 -1\nwindmill 30 0\n");
    Source source;
    if (!fuzz_source(&source, data, size))
        return 0;
    Diagnostics diagnostics = {0};
    Theme theme;
    const bool accepted =
        theme_read(&theme, &source, &(FileFinder){ASSETS, .diagnostics = &diagnostics});
    fuzz_check_messages(&diagnostics, accepted);
    if (accepted) {
        stage->theme = theme;
        fuzz_play(stage);
    }
    source_free(&source);
    return 0;
}
