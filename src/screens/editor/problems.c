/* What the reader and the solver have to tell the maker. */
#include "screens/editor/parts.h"

#include <string.h>

#include "base/memory.h"
#include "level/stage_reader.h"

static const Verdict *verdict_of(const Editor *editor)
{
    return editor->check ? background_check_verdict(editor->check) : NULL;
}

const Diagnostic *editor_problem(const Editor *editor, size_t number)
{
    const StageFile *file = editor->editing.file;
    const Verdict *verdict = verdict_of(editor);
    const Diagnostics *lists[] = {&file->errors, &file->warnings,
                                  verdict ? &verdict->findings : NULL};
    for (size_t i = 0; i < COUNT_OF(lists) && lists[i]; number -= lists[i++]->count) {
        if (number < lists[i]->count)
            return &lists[i]->items[number];
    }
    return NULL;
}

int32_t editor_problem_line(const Editor *editor, const Diagnostic *problem)
{
    const bool lack = !strncmp(problem->message, STAGE_LACKS, strlen(STAGE_LACKS));
    return lack || strcmp(problem->file, editor->editing.file->path) != 0 ? 0 : problem->line;
}

Milli suggested_par(const Editor *editor)
{
    return editor->check ? background_check_par(editor->check) * MILLI_ONE : 0;
}
