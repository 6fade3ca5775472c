/* An accepted stage is also played, drawn, searched a little, and written and read back.
 * One that is refused is read again as the editor would, and shown. */
#include "level/course.h"
#include "level/stage_reader.h"
#include "sim/world.h"
#include "solver/search.h"
#include "support/fuzz.h"
#include "support/stages.h"

static void read_forgivingly(const Buffer *input)
{
    Diagnostics diagnostics = {0};
    Stage *stage = stage_from_bytes(
        "input", buffer_string(input), input->length,
        &(StageOptions){.assets = ASSETS, .diagnostics = &diagnostics, .forgiving = true});
    fuzz_check_messages(&diagnostics, false);
    if (!stage)
        return;
    fuzz_require(stage->mistakes || stage->stand_ins, "a broken stage knows that it is");
    const Piece *pieces = stage->pieces.items;
    for (size_t i = 0; i < stage->pieces.count; i++)
        fuzz_require(i < stage->stand_ins ? !pieces[i].line
                                          : pieces[i].line > (i ? pieces[i - 1].line : 0),
                     "stand-ins come first, and the rest in the order of their lines");
    fuzz_play(stage);
    stage_free(stage);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Diagnostics diagnostics = {0};
    const StageOptions options = {.assets = ASSETS, .diagnostics = &diagnostics};
    /* Half of the inputs get a piece from the table, so no type waits for a seed that has it. */
    Buffer input = {0};
    buffer_add(&input, (const char *)data, size);
    if (size % 2) {
        const PieceLine piece = random_piece(&(Random){hash_bytes(0, input.data, size)}, ANY_KIND);
        buffer_add_char(&input, '\n');
        piece_write(&input, &piece);
    }
    Stage *stage = stage_from_bytes("input", buffer_string(&input), input.length, &options);
    if (!stage)
        read_forgivingly(&input);
    buffer_free(&input);
    fuzz_check_messages(&diagnostics, stage != NULL);
    if (!stage)
        return 0;
    fuzz_play(stage);

    SimState start;
    world_start(stage, &start);
    Search *search =
        search_start(stage, &start, (SearchOptions){.goal = GOAL_SURVEY, .budget = 600});
    search_run(search, INT64_MAX);
    search_free(search);

    Buffer text = {0};
    stage_write(&text, stage);
    Stage *again = stage_from_bytes("again", text.data, text.length, &options);
    fuzz_require(again && course_of(again) == course_of(stage), "a stage reads back the same");
    diagnostics_free(&diagnostics);
    buffer_free(&text);
    stage_free(again);
    stage_free(stage);
    return 0;
}
