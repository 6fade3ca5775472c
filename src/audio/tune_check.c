#include "audio/tune_check.h"

#include "audio/score.h"

void tune_check_stage(const Stage *stage, Diagnostics *diagnostics)
{
    FileChoice choice = stage->music_choice.place.line ? stage->music_choice : stage->theme_choice;
    choice.place.source = &stage->source;
    Diagnostics errors = {0};
    Score score = {0};
    if (!score_load(&score, stage->tune_path, &errors))
        file_report_broken(diagnostics, TUNE_FILES, choice, &errors);
    score_free(&score);
    diagnostics_free(&errors);
}
