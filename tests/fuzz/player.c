/* An accepted player also plays a short stage. */
#include "playtest/playtest.h"
#include "support/fuzz.h"
#include "support/stages.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Stage *stage;
    if (!stage)
        stage = stage_of("feel classic\nstart 0 0\nisland -1 1 0\nisland 2 4 0\nwindmill 3 0\n");
    Source source;
    if (!fuzz_source(&source, data, size))
        return 0;
    Diagnostics diagnostics = {0};
    Skill skill;
    const bool accepted = skill_read(&skill, &source, &diagnostics);
    fuzz_check_messages(&diagnostics, accepted);
    if (accepted) {
        Playtest *playtest = playtest_run(stage, (PlaytestOptions){skill, .runs = 1});
        fuzz_require(playtest->finished || playtest->outings[0].falls == skill.tries,
                     "a run finishes or uses up its tries");
        playtest_free(playtest);
    }
    source_free(&source);
    return 0;
}
