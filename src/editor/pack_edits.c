#include "editor/pack_edits.h"

#include <stdlib.h>
#include <string.h>

#include "base/copying.h"
#include "base/encoding.h"
#include "base/memory.h"
#include "editor/luggage.h"
#include "editor/pack_ids.h"
#include "level/stage_text.h"
#include "save/output.h"

#define NEW_PACK_FILE \
    "# This makes its folder a pack. Keep the id, so that players keep their wins.\nformat 1\n"

enum { LONGEST_FOLDER_NAME = 60 };

static const Host *host_of(const PackEditor *editor)
{
    return editor->profile->store.host;
}

/* Returns whether there was none. */
static bool report(const PackEditor *editor, const char *what, const char *problem)
{
    if (problem)
        notice_show(editor->profile->store.notice, true, "%s: %s. Nothing is lost.", what, problem);
    return !problem;
}

/* A pack may be sent to Windows, so no system is given a name that it refuses. */
static const char *stem_or(const char *stem, const char *otherwise)
{
    return *stem && path_suits_windows(stem) ? stem : otherwise;
}

/* --- pack.txt --- */

static void set_or_remove(LineEdits *edits, const Source *source, const char *word,
                          const char *text)
{
    if (*text)
        stage_text_set_heading(edits, source, word, text);
    else
        stage_text_remove_heading(edits, source, word, NULL);
}

static const char *write_pack_file(const Host *host, const char *folder, const char *name,
                                   const char *author, bool has_id)
{
    char *path = string_format("%s/" PACK_FILE, folder);
    Buffer old = {0};
    const char *problem = NULL;
    if (host->file_stamp(path))
        problem = file_read(path, &old);
    else
        buffer_add_string(&old, NEW_PACK_FILE);
    Source source = source_decode(path, buffer_string(&old), old.length);
    LineEdits edits = {0};
    set_or_remove(&edits, &source, "name", name);
    set_or_remove(&edits, &source, "author", author);
    if (!has_id)
        stage_text_set_heading(&edits, &source, "id", id_never_used(host, path).text);
    Buffer text = line_edits_apply(&edits, &old);
    problem = problem ? problem : source.problem;
    problem = problem ? problem : host->write_file(path, buffer_string(&text), text.length);
    buffer_free(&text);
    source_free(&source);
    buffer_free(&old);
    free(path);
    return problem;
}

bool pack_describe(const PackEditor *editor, const char *name, const char *author)
{
    const Pack *pack = &editor->profile->pack;
    /* Its id may be on the very line that cannot be read. */
    const bool has_id = pack->file.id || pack->problem;
    return report(editor, PACK_FILE " was not saved",
                  write_pack_file(host_of(editor), pack->folder, name, author, has_id));
}

/* --- Moving a stage --- */

/* The text is changed and the file moved in two steps, so between them it names its files in a way
 * that works from both places. */
static bool go_along(StageFile *file, const char *path, const Buffer *text)
{
    const bool changed = !buffer_equals(text, &file->document.bytes);
    LineEdits pins = {0};
    Buffer copy = {0};
    if (changed)
        own_files_pin(&pins, file->stage, file->host);
    if ((changed && !stage_file_edit(file, &pins)) || !stage_file_follow_move(file, path))
        return false;
    buffer_copy(&copy, text);
    return stage_file_change(file, copy, false) && stage_file_save(file);
}

/* Writes it at `path`, with that id if one is given, and only then removes the old file. */
static bool carry(const PackEditor *editor, StageFile *file, const char *path, const char *id,
                  bool moves)
{
    const Host *host = host_of(editor);
    if (stage_file_is_tuned(file) && !stage_file_write_tuning(file))
        return false;
    char *folder = path_folder(path);
    Luggage luggage = {.host = host, .folder = folder};
    LineEdits edits = {0};
    luggage_bring(&luggage, file->stage, &edits);
    if (id && id_needs_line(host, &file->document.bytes, path, id))
        stage_text_set_heading(&edits, &file->stage->source, "id", id);
    Buffer text = line_edits_apply(&edits, &file->document.bytes);
    if (!luggage.problem)
        luggage.problem = host->file_stamp(path)
                              ? "another file has its new name"
                              : host->write_file(path, buffer_string(&text), text.length);
    luggage_finish(&luggage);

    char *old = mem_copy_string(file->path);
    /* One that something else has changed in the meantime is not ours to remove. */
    StageMove move = {.from = stage_key(host, file->stage),
                      .copied =
                          !moves || (host->file_stamp(old) && !file_holds(old, &file->saved))};
    const bool carried =
        report(editor, "The stage was not moved", luggage.problem) && go_along(file, path, &text);
    if (carried && !move.copied)
        host->remove_file(old);
    if (carried) {
        move.to = stage_key(host, file->stage);
        progress_follow(&editor->profile->progress, &editor->profile->store, &move, 1);
    }
    stage_move_free(&move);
    buffer_free(&text);
    free(old);
    free(folder);
    return carried;
}

/* The open file if it is that one, or else `spare`, which the caller closes; or NULL. */
static StageFile *file_at(const PackEditor *editor, const char *path, StageFile *spare)
{
    const Host *host = host_of(editor);
    if (strcmp(path, editor->open->path) == 0 || output_is_file(host, path, editor->open->path))
        return editor->open;
    Diagnostics diagnostics = {0};
    Notice *notice = editor->profile->store.notice;
    const bool opened =
        stage_file_open(spare, host, notice, path, host->file_stamp(path) != 0, &diagnostics);
    notice_show_error(notice, &diagnostics);
    diagnostics_free(&diagnostics);
    return opened ? spare : NULL;
}

static bool is_loose(const Host *host, const char *path)
{
    char *full = host->full_path(path);
    char *pack = library_pack_of(host, full);
    const bool loose = library_lists(host, full) && !library_is_shipped(host, full) && !pack;
    free(pack);
    free(full);
    return loose;
}

static bool move_in(const PackEditor *editor, StageFile *file, const char *path, const char *id)
{
    const Host *host = host_of(editor);
    const bool moves = !host->file_stamp(file->path) || is_loose(host, file->path);
    if (!carry(editor, file, path, id, moves))
        return false;
    notice_show(editor->profile->store.notice, false, "%s the pack, as %s.%s",
                moves ? "Moved into" : "Copied into", path_name(path),
                moves ? "" : " The file that it came from is as it was.");
    return true;
}

/* ID, or else ID-2 and so on. */
static char *free_id(const Pack *pack, const char *wanted)
{
    char *id = mem_copy_string(wanted);
    for (int stage = 0, number = 2; stage < pack_size(pack); stage++) {
        const Listing *listing = &pack->stages.items[stage];
        if (listing->problem || !stage_key_has_id(&listing->key, id))
            continue;
        free(id);
        id = string_format("%s-%d", wanted, number++);
        stage = -1;
    }
    return id;
}

bool pack_add(const PackEditor *editor, const char *path)
{
    StageFile spare = {0};
    StageFile *file = file_at(editor, path, &spare);
    if (!file)
        return false;
    /* With no id line, it is the file's name that has to be new. */
    const Stage *stage = file->stage;
    char *id = free_id(&editor->profile->pack, stage->id);
    const bool renamed = !stage->id_line && strcmp(id, stage->id) != 0;
    char *title = renamed ? mem_copy_string(id) : stage_file_title(file->path);
    char *target = pack_path_after_last(editor, title);
    const bool added = target && move_in(editor, file, target, id);
    stage_file_close(&spare);
    free(target);
    free(title);
    free(id);
    return added;
}

char *pack_add_new(const PackEditor *editor)
{
    const Host *host = host_of(editor);
    const Pack *pack = &editor->profile->pack;
    char *template = string_format("%s/template.level", host->assets);
    char *path = pack_path_after_last(editor, "stage");
    char *name = string_format("Stage %d", pack_size(pack) + 1);
    Buffer bytes = {0};
    const char *problem = file_read(template, &bytes);
    Source source = source_decode(template, buffer_string(&bytes), bytes.length);
    LineEdits edits = {0};
    stage_text_set_heading(&edits, &source, "name", name);
    /* One that is merely free may be that of a stage that players won in an earlier version. */
    if (path)
        stage_text_set_heading(&edits, &source, "id", id_never_used(host, path).text);
    Buffer text = line_edits_apply(&edits, &bytes);
    if (path && !problem)
        problem = host->file_stamp(path) ? "another file has its name"
                                         : host->write_file(path, text.data, text.length);
    if (!report(editor, "The stage was not made", problem)) {
        free(path);
        path = NULL;
    }
    buffer_free(&text);
    source_free(&source);
    buffer_free(&bytes);
    free(name);
    free(template);
    return path;
}

static bool has_own_files(const Stage *stage)
{
    OwnFiles files = own_files_of(&stage->source, stage);
    const bool any = files.count > 0;
    own_files_free(&files);
    return any;
}

bool pack_take_out(const PackEditor *editor, int stage)
{
    const Host *host = host_of(editor);
    char *stages = host_stages_folder(host);
    StageFile spare = {0};
    StageFile *file = report(editor, "The stage was not moved", stages ? NULL : NO_USER_FOLDER)
                          ? file_at(editor, editor->profile->pack.stages.items[stage].path, &spare)
                          : NULL;
    char *title = file ? stage_file_title(file->path) : NULL;
    char *path = file ? host_free_path(host, stages, stem_or(title, "stage"), ".level") : NULL;
    const bool moved = file && carry(editor, file, path, file->stage->id, true);
    if (moved)
        notice_show(editor->profile->store.notice, false, "It is now %s, in My stages.%s",
                    path_name(path),
                    has_own_files(file->stage)
                        ? " Its own files were copied there too, and the pack keeps its copies."
                        : "");
    stage_file_close(&spare);
    free(path);
    free(title);
    free(stages);
    return moved;
}

/* --- Starting --- */

/* In lower case, with a dash for whatever some system would not have in a name. */
static char *folder_name_of(const char *name)
{
    Buffer folder = {0};
    bool gap = false;
    for (const char *end = name + strlen(name);
         name < end && folder.length < LONGEST_FOLDER_NAME;) {
        const uint32_t letter = character_plain(utf8_next(&name, end));
        const bool kept = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') ||
                          (letter >= 0xc0 && !character_is_space(letter));
        if (kept) {
            buffer_add_string(&folder, gap && folder.length ? "-" : "");
            utf8_add(&folder, letter);
        }
        gap = !kept && letter != '\'';
    }
    return buffer_take(&folder);
}

static bool fill(const PackEditor *editor, const char *folder, const char *name, const char *author)
{
    const Host *host = host_of(editor);
    char *title = stage_file_title(editor->open->path);
    char *path = string_format("%s/1%s%s.level", folder, *title ? "-" : "", title);
    const bool filled = report(editor, "The pack was not made",
                               write_pack_file(host, folder, name, author, false)) &&
                        move_in(editor, editor->open, path, NULL);
    if (!host->file_stamp(path)) {
        char *file = string_format("%s/" PACK_FILE, folder);
        host->remove_file(file);
        host->remove_folder(folder);
        free(file);
    }
    free(path);
    free(title);
    return filled;
}

bool pack_start(const PackEditor *editor, const char *name, const char *author)
{
    const Host *host = host_of(editor);
    char *stages = host_stages_folder(host);
    char *stem = folder_name_of(name);
    char *folder = stages ? host_free_path(host, stages, stem_or(stem, "pack"), "") : NULL;
    const bool started = report(editor, "The pack was not made",
                                folder ? host->make_folder(folder) : NO_USER_FOLDER) &&
                         fill(editor, folder, name, author);
    free(folder);
    free(stem);
    free(stages);
    return started;
}
