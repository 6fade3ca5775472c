#include "editor/workshop.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/path.h"
#include "editor/stage_text.h"
#include "level/stage_reader.h"

static Stage *make_stage(const Workshop *workshop, const Buffer *bytes, Diagnostics *diagnostics)
{
    const FeelChoice tuning = {.settings = workshop->tuning};
    const StageOptions options = {
        .assets = workshop->host->assets, .diagnostics = diagnostics, .override = &tuning};
    return stage_from_bytes(workshop->path, buffer_string(bytes), bytes->length, &options);
}

/* Makes these bytes the running stage, if they can be. Their messages go to `diagnostics` if not.
 */
static bool rebuild(Workshop *workshop, const Buffer *bytes, Diagnostics *diagnostics)
{
    Diagnostics messages = {0};
    Stage *stage = make_stage(workshop, bytes, &messages);
    if (!stage) {
        diagnostics_add_all(diagnostics, &messages);
        diagnostics_free(&messages);
        return false;
    }
    stage_free(workshop->stage);
    diagnostics_free(&workshop->warnings);
    workshop->stage = stage;
    workshop->warnings = messages;
    workshop->version++;
    return true;
}

static bool rebuild_or_explain(Workshop *workshop, const Buffer *bytes)
{
    Diagnostics messages = {0};
    const bool built = rebuild(workshop, bytes, &messages);
    const Diagnostic *error = diagnostics_first_error(&messages);
    if (error)
        notice_show(workshop->notice, true, "Not done: %s", error->message);
    diagnostics_free(&messages);
    return built;
}

static uint64_t current_stamp(const Workshop *workshop)
{
    return hash_mix(workshop->host->file_stamp(workshop->path),
                    workshop->host->file_stamp(workshop->stage->feel_path));
}

static bool read_bytes(const char *path, Buffer *bytes, Diagnostics *diagnostics)
{
    const char *problem = file_read(path, bytes);
    if (problem)
        diagnose_unreadable(diagnostics, &(Source){.path = (char *)path}, problem);
    return !problem;
}

bool workshop_open(Workshop *workshop, const Host *host, Notice *notice, const char *path,
                   bool create, Diagnostics *diagnostics)
{
    *workshop = (Workshop){.host = host,
                           .notice = notice,
                           .path = mem_copy_string(path),
                           .on_disk = host->file_stamp(path) != 0};
    char *template = string_format("%s/template.level", host->assets);
    const bool opened =
        read_bytes(create && !workshop->on_disk ? template : path, &workshop->saved, diagnostics) &&
        rebuild(workshop, &workshop->saved, diagnostics);
    free(template);
    if (!opened) {
        workshop_close(workshop);
        return false;
    }
    diagnostics_add_all(diagnostics, &workshop->warnings);
    buffer_copy(&workshop->document.bytes, &workshop->saved);
    workshop->stamp = current_stamp(workshop);
    workshop->rechecks = 1;
    return true;
}

void workshop_close(Workshop *workshop)
{
    free(workshop->path);
    document_free(&workshop->document);
    stage_free(workshop->stage);
    diagnostics_free(&workshop->warnings);
    diagnostics_free(&workshop->problems);
    buffer_free(&workshop->saved);
    *workshop = (Workshop){0};
}

Stage *workshop_copy_stage(const Workshop *workshop)
{
    Diagnostics ignored = {0};
    Stage *stage = make_stage(workshop, &workshop->document.bytes, &ignored);
    diagnostics_free(&ignored);
    return stage;
}

/* --- Changing the text --- */

bool workshop_change(Workshop *workshop, Buffer bytes, bool amend)
{
    Document *document = &workshop->document;
    const bool same = buffer_equals(&bytes, &document->bytes);
    const bool good = same || rebuild_or_explain(workshop, &bytes);
    if (good && !same && amend) {
        document_undo(document);
        document_drop_redo(document);
    }
    if (good)
        document_change(document, &bytes);
    buffer_free(&bytes);
    return good;
}

bool workshop_edit(Workshop *workshop, LineEdits *edits)
{
    return workshop_change(workshop, line_edits_apply(edits, &workshop->document.bytes), false);
}

static bool travel(Workshop *workshop, bool (*forth)(Document *), bool (*back)(Document *))
{
    if (!forth(&workshop->document))
        return false;
    if (rebuild_or_explain(workshop, &workshop->document.bytes))
        return true;
    back(&workshop->document); /* its feel's file has gone or broken since */
    return false;
}

bool workshop_undo(Workshop *workshop)
{
    return travel(workshop, document_undo, document_redo);
}

bool workshop_redo(Workshop *workshop)
{
    return travel(workshop, document_redo, document_undo);
}

void workshop_tune(Workshop *workshop, const Feel *tuning)
{
    const Feel before = workshop->tuning;
    workshop->tuning = *tuning;
    if (!rebuild_or_explain(workshop, &workshop->document.bytes))
        workshop->tuning = before;
}

bool workshop_is_tuned(const Workshop *workshop)
{
    return memchr(workshop->tuning.given, true, sizeof workshop->tuning.given) != NULL;
}

Buffer workshop_tuned_text(const Workshop *workshop)
{
    LineEdits edits = {0};
    for (FeelKey key = 0; key < FEEL_KEY_COUNT; key++) {
        if (workshop->tuning.given[key])
            stage_text_set_feel_key(&edits, &workshop->stage->source, key,
                                    workshop->tuning.values[key]);
    }
    return line_edits_apply(&edits, &workshop->document.bytes);
}

bool workshop_write_tuning(Workshop *workshop)
{
    if (!workshop_change(workshop, workshop_tuned_text(workshop), false))
        return false;
    workshop_tune(workshop, &(Feel){0});
    return true;
}

bool workshop_is_edited(const Workshop *workshop)
{
    return !buffer_equals(&workshop->document.bytes, &workshop->saved);
}

/* --- The disk --- */

bool workshop_is_orphaned(const Workshop *workshop)
{
    return workshop->in_editor && workshop->on_disk && !workshop->host->file_stamp(workshop->path);
}

bool workshop_is_unsaved(const Workshop *workshop)
{
    return workshop_is_edited(workshop) || workshop_is_tuned(workshop) ||
           workshop_is_orphaned(workshop);
}

static bool write_to(Workshop *workshop, const char *path, const Buffer *bytes)
{
    const char *problem = workshop->host->write_file(path, buffer_string(bytes), bytes->length);
    if (problem) {
        notice_show(workshop->notice, true, "%s was not saved: %s. Your work is still here.", path,
                    problem);
        return false;
    }
    buffer_copy(&workshop->saved, bytes);
    workshop->on_disk = true;
    diagnostics_free(&workshop->problems);
    notice_show(workshop->notice, false, "Saved %s", path);
    return true;
}

bool workshop_save(Workshop *workshop)
{
    Buffer disk = {0};
    const bool there = workshop->host->file_stamp(workshop->path) != 0;
    if (there)
        file_read(workshop->path, &disk); /* one that cannot be read counts as changed */
    const bool up_to_date = there && buffer_equals(&disk, &workshop->document.bytes);
    workshop->conflict = there && !up_to_date && !buffer_equals(&disk, &workshop->saved);
    buffer_free(&disk);
    if (up_to_date) {
        buffer_copy(&workshop->saved, &workshop->document.bytes);
        notice_show(workshop->notice, false, "%s is up to date", workshop->path);
    }
    return up_to_date ||
           (!workshop->conflict && write_to(workshop, workshop->path, &workshop->document.bytes));
}

bool workshop_save_copy(Workshop *workshop)
{
    const Stage *stage = workshop->stage;
    char *stem = path_stem(workshop->path);
    char *path = host_new_path(workshop->host, "stages", stem, ".level");
    free(stem);
    if (!path) {
        notice_show(workshop->notice, true, "The copy was not saved: %s.", NO_USER_FOLDER);
        return false;
    }
    /* A feel beside the original is not beside the copy. */
    LineEdits edits = {0};
    if (path_has_extension(stage->feel_name, ".feel")) {
        char *feel = workshop->host->full_path(stage->feel_path);
        stage_text_set_heading(&edits, &stage->source, "feel", feel);
        free(feel);
    }
    if (!workshop_edit(workshop, &edits) || !write_to(workshop, path, &workshop->document.bytes)) {
        free(path);
        return false;
    }
    free(workshop->path);
    workshop->path = path;
    return rebuild_or_explain(workshop, &workshop->document.bytes);
}

static bool take_from_disk(Workshop *workshop, const Buffer *disk)
{
    if (!rebuild(workshop, disk, &workshop->problems))
        return false;
    document_change(&workshop->document, disk);
    buffer_copy(&workshop->saved, disk);
    return true;
}

/* The text is as it was, so any change is in the feel. */
static bool reload_feel(Workshop *workshop)
{
    Stage *stage = make_stage(workshop, &workshop->document.bytes, &workshop->problems);
    const bool changed = stage && memcmp(stage->feel.values, workshop->stage->feel.values,
                                         sizeof stage->feel.values) != 0;
    if (stage)
        diagnostics_free(&workshop->problems);
    stage_free(stage);
    return changed && rebuild(workshop, &workshop->document.bytes, &workshop->problems);
}

bool workshop_watch(Workshop *workshop)
{
    /* Two writes can share a time stamp, so each change is looked at once more. A broken stage is
     * looked at again and again, since what it lacks may be a feel's file that is yet to come. */
    const uint64_t stamp = current_stamp(workshop);
    const bool small = workshop->saved.length < 100000;
    if (stamp != workshop->stamp)
        workshop->rechecks = 2;
    if (!workshop->rechecks && !(workshop->problems.count && small))
        return false;
    workshop->stamp = stamp;
    workshop->rechecks -= workshop->rechecks > 0;
    workshop->on_disk = workshop->on_disk || workshop->host->file_stamp(workshop->path);
    diagnostics_free(&workshop->problems);

    Buffer disk = {0};
    const bool read = workshop->on_disk && read_bytes(workshop->path, &disk, &workshop->problems);
    if (read && buffer_equals(&disk, &workshop->document.bytes))
        buffer_copy(&workshop->saved, &disk);
    const bool changed = read && !buffer_equals(&disk, &workshop->saved);
    workshop->conflict = changed && workshop_is_edited(workshop);
    bool reloaded = false;
    if (changed && !workshop->conflict)
        reloaded = take_from_disk(workshop, &disk);
    else if (!changed && !workshop->problems.count)
        reloaded = reload_feel(workshop);
    buffer_free(&disk);
    return reloaded;
}

void workshop_resolve_conflict(Workshop *workshop, bool take_file)
{
    Buffer disk = {0};
    workshop->conflict = false;
    diagnostics_free(&workshop->problems);
    const bool read = read_bytes(workshop->path, &disk, &workshop->problems);
    if (!take_file)
        buffer_copy(&workshop->saved, &disk);
    else if (read && !take_from_disk(workshop, &disk)) /* broken: it is taken when it is mended */
        buffer_copy(&workshop->saved, &workshop->document.bytes);
    buffer_free(&disk);
}
