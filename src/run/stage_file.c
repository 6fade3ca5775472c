#include "run/stage_file.h"

#include <stdlib.h>
#include <string.h>

#include "audio/tune_check.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/path.h"
#include "level/stage_reader.h"
#include "level/stage_text.h"
#include "run/own_files.h"

typedef enum { TO_SHOW, TO_STUDY } Purpose;

static Stage *make_stage(const StageFile *file, const Buffer *bytes, Purpose purpose,
                         Diagnostics *diagnostics)
{
    const FeelChoice tuning = {.settings = file->tuning};
    const StageOptions options = {.assets = file->host->assets,
                                  .diagnostics = diagnostics,
                                  .override = &tuning,
                                  .find_files = file->host->find_files,
                                  .undressed = purpose == TO_STUDY};
    return stage_from_bytes(file->path, buffer_string(bytes), bytes->length, &options);
}

static uint64_t dressing_stamp(const StageFile *file)
{
    uint64_t stamp = 0;
    for (size_t i = 0; i < file->stage->files.count; i++)
        stamp = hash_mix(stamp, file->host->file_stamp(file->stage->files.items[i]));
    return stamp;
}

/* Makes these bytes the running stage, or says in `diagnostics` why they cannot be. */
static bool rebuild(StageFile *file, const Buffer *bytes, Diagnostics *diagnostics)
{
    Diagnostics messages = {0};
    Stage *stage = make_stage(file, bytes, TO_SHOW, &messages);
    if (!stage) {
        diagnostics_add_all(diagnostics, &messages);
        diagnostics_free(&messages);
        return false;
    }
    /* A tune is slow to read at every edit, and the speaker reports a shipped one. */
    if (strncmp(stage->tune_path, file->host->assets, strlen(file->host->assets)) != 0)
        tune_check_stage(stage, &messages);
    stage_free(file->stage);
    diagnostics_free(&file->warnings);
    file->stage = stage;
    file->dressing_stamp = dressing_stamp(file);
    file->warnings = messages;
    file->version++;
    return true;
}

static bool rebuild_or_explain(StageFile *file, const Buffer *bytes)
{
    Diagnostics messages = {0};
    const bool built = rebuild(file, bytes, &messages);
    const Diagnostic *error = diagnostics_first_error(&messages);
    if (error)
        notice_show(file->notice, true, "Not done: %s", error->message);
    diagnostics_free(&messages);
    return built;
}

static uint64_t current_stamp(const StageFile *file)
{
    return hash_mix(hash_mix(dressing_stamp(file), file->host->file_stamp(file->path)),
                    file->host->file_stamp(file->stage->feel_path));
}

static bool read_bytes(const char *path, Buffer *bytes, Diagnostics *diagnostics)
{
    const char *problem = file_read(path, bytes);
    if (problem)
        diagnose_unreadable(diagnostics, &(Source){.path = (char *)path}, problem);
    return !problem;
}

bool stage_file_open(StageFile *file, const Host *host, Notice *notice, const char *path,
                     bool create, Diagnostics *diagnostics)
{
    *file = (StageFile){.host = host,
                        .notice = notice,
                        .path = mem_copy_string(path),
                        .on_disk = host->file_stamp(path) != 0};
    char *template = string_format("%s/template.level", host->assets);
    const bool opened =
        read_bytes(create && !file->on_disk ? template : path, &file->saved, diagnostics) &&
        rebuild(file, &file->saved, diagnostics);
    free(template);
    if (!opened) {
        stage_file_close(file);
        return false;
    }
    diagnostics_add_all(diagnostics, &file->warnings);
    buffer_copy(&file->document.bytes, &file->saved);
    file->stamp = current_stamp(file);
    file->rechecks = 1;
    return true;
}

void stage_file_close(StageFile *file)
{
    free(file->path);
    document_free(&file->document);
    stage_free(file->stage);
    diagnostics_free(&file->warnings);
    diagnostics_free(&file->problems);
    buffer_free(&file->saved);
    *file = (StageFile){0};
}

Stage *stage_file_copy_stage(const StageFile *file)
{
    Diagnostics ignored = {0};
    Stage *stage = make_stage(file, &file->document.bytes, TO_STUDY, &ignored);
    diagnostics_free(&ignored);
    return stage;
}

/* --- Changing the text --- */

bool stage_file_change(StageFile *file, Buffer bytes, bool amend)
{
    Document *document = &file->document;
    const bool same = buffer_equals(&bytes, &document->bytes);
    const bool good = same || rebuild_or_explain(file, &bytes);
    if (good && !same && amend) {
        document_undo(document);
        document_drop_redo(document);
    }
    if (good)
        document_change(document, &bytes);
    buffer_free(&bytes);
    return good;
}

bool stage_file_edit(StageFile *file, LineEdits *edits)
{
    return stage_file_change(file, line_edits_apply(edits, &file->document.bytes), false);
}

static bool travel(StageFile *file, bool (*forth)(Document *), bool (*back)(Document *))
{
    if (!forth(&file->document))
        return false;
    if (rebuild_or_explain(file, &file->document.bytes))
        return true;
    back(&file->document); /* its feel's file has gone or broken since */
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
    if (!rebuild_or_explain(file, &file->document.bytes))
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

/* --- The disk --- */

bool stage_file_is_orphaned(const StageFile *file)
{
    return file->in_editor && file->on_disk && !file->host->file_stamp(file->path);
}

bool stage_file_is_unsaved(const StageFile *file)
{
    return stage_file_is_edited(file) || stage_file_is_tuned(file) || stage_file_is_orphaned(file);
}

static bool write_to(StageFile *file, const char *path, const Buffer *bytes)
{
    const char *problem = file->host->write_file(path, buffer_string(bytes), bytes->length);
    if (problem) {
        notice_show(file->notice, true, "%s was not saved: %s. Your work is still here.", path,
                    problem);
        return false;
    }
    buffer_copy(&file->saved, bytes);
    file->on_disk = true;
    diagnostics_free(&file->problems);
    notice_show(file->notice, false, "Saved %s", path);
    return true;
}

bool stage_file_save(StageFile *file)
{
    Buffer disk = {0};
    const bool there = file->host->file_stamp(file->path) != 0;
    if (there)
        file_read(file->path, &disk); /* one that cannot be read counts as changed */
    const bool up_to_date = there && buffer_equals(&disk, &file->document.bytes);
    file->conflict = there && !up_to_date && !buffer_equals(&disk, &file->saved);
    buffer_free(&disk);
    if (up_to_date) {
        buffer_copy(&file->saved, &file->document.bytes);
        notice_show(file->notice, false, "%s is up to date", file->path);
    }
    return up_to_date || (!file->conflict && write_to(file, file->path, &file->document.bytes));
}

bool stage_file_follow_move(StageFile *file, const char *path)
{
    free(file->path);
    file->path = mem_copy_string(path);
    return rebuild_or_explain(file, &file->document.bytes);
}

bool stage_file_save_copy(StageFile *file)
{
    char *path = host_new_path(file->host, "stages", file->path, ".level");
    if (!path) {
        notice_show(file->notice, true, "The copy was not saved: %s.", NO_USER_FOLDER);
        return false;
    }
    LineEdits edits = {0};
    own_files_pin(&edits, file->stage, file->host);
    const bool saved = stage_file_edit(file, &edits) &&
                       write_to(file, path, &file->document.bytes) &&
                       stage_file_follow_move(file, path);
    free(path);
    return saved;
}

static bool take_from_disk(StageFile *file, const Buffer *disk)
{
    if (!rebuild(file, disk, &file->problems))
        return false;
    document_change(&file->document, disk);
    buffer_copy(&file->saved, disk);
    return true;
}

/* The text is as it was, so any change is in the feel or the dressing. */
static bool reload_the_rest(StageFile *file)
{
    if (dressing_stamp(file) != file->dressing_stamp)
        return rebuild(file, &file->document.bytes, &file->problems);
    Stage *stage = make_stage(file, &file->document.bytes, TO_STUDY, &file->problems);
    const bool changed = stage && memcmp(stage->feel.values, file->stage->feel.values,
                                         sizeof stage->feel.values) != 0;
    if (stage)
        diagnostics_free(&file->problems);
    stage_free(stage);
    return changed && rebuild(file, &file->document.bytes, &file->problems);
}

bool stage_file_watch(StageFile *file)
{
    /* Two writes can share a time stamp, so each change is looked at once more. A broken stage is
     * looked at again and again, since what it lacks may be a feel's file that is yet to come. */
    const uint64_t stamp = current_stamp(file);
    const bool small = file->saved.length < 100000;
    if (stamp != file->stamp)
        file->rechecks = 2;
    if (!file->rechecks && !(file->problems.count && small))
        return false;
    file->stamp = stamp;
    file->rechecks -= file->rechecks > 0;
    file->on_disk = file->on_disk || file->host->file_stamp(file->path);
    diagnostics_free(&file->problems);

    Buffer disk = {0};
    const bool read = file->on_disk && read_bytes(file->path, &disk, &file->problems);
    if (read && buffer_equals(&disk, &file->document.bytes))
        buffer_copy(&file->saved, &disk);
    const bool changed = read && !buffer_equals(&disk, &file->saved);
    file->conflict = changed && stage_file_is_edited(file);
    bool reloaded = false;
    if (changed && !file->conflict)
        reloaded = take_from_disk(file, &disk);
    else if (!changed && !file->problems.count)
        reloaded = reload_the_rest(file);
    buffer_free(&disk);
    return reloaded;
}

void stage_file_resolve_conflict(StageFile *file, bool take_file)
{
    Buffer disk = {0};
    file->conflict = false;
    diagnostics_free(&file->problems);
    const bool read = read_bytes(file->path, &disk, &file->problems);
    if (!take_file)
        buffer_copy(&file->saved, &disk);
    else if (read && !take_from_disk(file, &disk)) /* broken: it is taken when it is mended */
        buffer_copy(&file->saved, &file->document.bytes);
    buffer_free(&disk);
}
