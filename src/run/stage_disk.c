/* An open stage file and the disk: opening it, saving it, and following what others do to it. */
#include "run/stage_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "run/own_files.h"
#include "run/stage_making.h"

static Allowance allowance_for(bool to_edit)
{
    return to_edit ? ALLOW_ANY : ALLOW_NONE;
}

static uint64_t current_stamp(const StageFile *file)
{
    return hash_mix(hash_mix(stage_file_dressing_stamp(file), file->host->file_stamp(file->path)),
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
                     bool to_edit, Diagnostics *diagnostics)
{
    *file = (StageFile){.host = host,
                        .notice = notice,
                        .path = mem_copy_string(path),
                        .on_disk = host->file_stamp(path) != 0};
    char *template = string_format("%s/template.level", host->assets);
    const bool opened =
        read_bytes(to_edit && !file->on_disk ? template : path, &file->saved, diagnostics) &&
        stage_file_rebuild(file, &file->saved, allowance_for(to_edit), diagnostics);
    free(template);
    if (!opened) {
        stage_file_close(file);
        return false;
    }
    diagnostics_add_all(diagnostics, &file->errors);
    diagnostics_add_all(diagnostics, &file->warnings);
    buffer_copy(&file->document.bytes, &file->saved);
    file->stamp = current_stamp(file);
    file->rechecks = 1;
    file->watched_to_edit = to_edit;
    return true;
}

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
    return stage_file_rebuild_or_explain(file, &file->document.bytes, ALLOW_NO_MORE);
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
    if (!stage_file_rebuild(file, disk, allowance_for(file->watched_to_edit), &file->problems))
        return false;
    document_change(&file->document, disk);
    buffer_copy(&file->saved, disk);
    return true;
}

static bool says_the_same(const Diagnostics *messages, const Diagnostics *errors)
{
    const Diagnostic *known = errors->items;
    for (size_t i = 0; messages->errors == errors->errors && i < messages->count; i++) {
        const Diagnostic *item = &messages->items[i];
        if (item->severity != SEVERITY_ERROR)
            continue;
        if (item->line != known->line || strcmp(item->message, known->message) != 0)
            return false;
        known++;
    }
    return messages->errors == errors->errors;
}

/* If the feel's file cannot be used, that is one of the file's problems. */
static bool feel_has_changed(StageFile *file, Allowance allowance)
{
    Stage *stage = stage_file_reread(file, allowance, &file->problems);
    if (!stage)
        return false;
    const bool changed =
        memcmp(stage->feel.values, file->stage->feel.values, sizeof stage->feel.values) != 0 ||
        !says_the_same(&file->problems, &file->errors);
    diagnostics_free(&file->problems);
    stage_free(stage);
    return changed;
}

/* The text is as it was, so any change is in the feel or the dressing. */
static bool reload_the_rest(StageFile *file)
{
    const Allowance allowance = allowance_for(file->watched_to_edit);
    return (stage_file_dressing_stamp(file) != file->dressing_stamp ||
            feel_has_changed(file, allowance)) &&
           stage_file_rebuild(file, &file->document.bytes, allowance, &file->problems);
}

bool stage_file_watch(StageFile *file, bool to_edit)
{
    /* Two writes can share a time stamp, so each change is looked at once more. A broken stage is
     * looked at again and again, since what it lacks may be a feel's file that is yet to come. */
    const uint64_t stamp = current_stamp(file);
    const bool small = file->saved.length < 100000;
    if (stamp != file->stamp || (to_edit != file->watched_to_edit && file->problems.count))
        file->rechecks = 2;
    file->watched_to_edit = to_edit;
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
