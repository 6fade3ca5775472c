#include "run/stage_file.h"

#include <stdlib.h>
#include <string.h>

#include "level/stage_text.h"
#include "run/stage_making.h"

void stage_file_close(StageFile *file)
{
    free(file->path);
    document_free(&file->document);
    stage_free(file->stage);
    diagnostics_free(&file->errors);
    diagnostics_free(&file->warnings);
    diagnostics_free(&file->problems);
    buffer_free(&file->saved);
    *file = (StageFile){0};
}

Stage *stage_file_copy_stage(const StageFile *file)
{
    if (stage_file_is_broken(file))
        return NULL;
    Diagnostics ignored = {0};
    Stage *stage = stage_file_reread(file, ALLOW_NONE, &ignored);
    diagnostics_free(&ignored);
    return stage;
}

bool stage_file_may_play(const StageFile *file)
{
    const Diagnostic *error = diagnostics_first_error(&file->errors);
    if (!error)
        return true;
    char *brief = diagnostic_brief(error);
    notice_show(file->notice, true, "It cannot be played until it is mended. %s", brief);
    free(brief);
    return false;
}

/* --- Changing the text --- */

static bool change(StageFile *file, Buffer bytes, bool amend, Allowance allowance)
{
    Document *document = &file->document;
    const bool same = buffer_equals(&bytes, &document->bytes);
    const bool good = same || stage_file_rebuild_or_explain(file, &bytes, allowance);
    if (good && !same && amend) {
        document_undo(document);
        document_drop_redo(document);
    }
    if (good)
        document_change(document, &bytes);
    buffer_free(&bytes);
    return good;
}

bool stage_file_change(StageFile *file, Buffer bytes, bool amend)
{
    return change(file, bytes, amend, ALLOW_NO_MORE);
}

bool stage_file_restore(StageFile *file, Buffer bytes)
{
    return change(file, bytes, false, ALLOW_ANY);
}

bool stage_file_edit(StageFile *file, LineEdits *edits)
{
    return stage_file_change(file, line_edits_apply(edits, &file->document.bytes), false);
}

static bool travel(StageFile *file, bool (*forth)(Document *), bool (*back)(Document *))
{
    if (!forth(&file->document))
        return false;
    if (stage_file_rebuild_or_explain(file, &file->document.bytes, ALLOW_ANY))
        return true;
    back(&file->document); /* the game's own files have gone or broken since */
    return false;
}

bool stage_file_undo(StageFile *file)
{
    return travel(file, document_undo, document_redo);
}

bool stage_file_redo(StageFile *file)
{
    return travel(file, document_redo, document_undo);
}

void stage_file_tune(StageFile *file, const Feel *tuning)
{
    const Feel before = file->tuning;
    file->tuning = *tuning;
    if (!stage_file_rebuild_or_explain(file, &file->document.bytes, ALLOW_NO_MORE))
        file->tuning = before;
}

bool stage_file_is_tuned(const StageFile *file)
{
    return memchr(file->tuning.given, true, sizeof file->tuning.given) != NULL;
}

Buffer stage_file_tuned_text(const StageFile *file)
{
    LineEdits edits = {0};
    for (FeelKey key = 0; key < FEEL_KEY_COUNT; key++) {
        if (file->tuning.given[key])
            stage_text_set_feel_key(&edits, &file->stage->source, key, file->tuning.values[key]);
    }
    return line_edits_apply(&edits, &file->document.bytes);
}

bool stage_file_write_tuning(StageFile *file)
{
    if (!stage_file_change(file, stage_file_tuned_text(file), false))
        return false;
    stage_file_tune(file, &(Feel){0});
    return true;
}

bool stage_file_is_edited(const StageFile *file)
{
    return !buffer_equals(&file->document.bytes, &file->saved);
}
