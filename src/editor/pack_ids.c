#include "editor/pack_ids.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "level/stage_reader.h"
#include "level/stage_text.h"

/* A broken stage has one too, for when it is mended. NULL if the text is no stage at all. */
static char *id_at(const Host *host, const Buffer *text, const char *path)
{
    Diagnostics ignored = {0};
    const StageOptions options = {
        .assets = host->assets, .diagnostics = &ignored, .undressed = true, .forgiving = true};
    Stage *stage = stage_from_bytes(path, buffer_string(text), text->length, &options);
    char *id = stage ? mem_copy_string(stage->id) : NULL;
    stage_free(stage);
    diagnostics_free(&ignored);
    return id;
}

static bool has_id_at(const Host *host, const Buffer *text, const char *path, const char *id)
{
    char *found = id_at(host, text, path);
    const bool same = found && strcmp(found, id) == 0;
    free(found);
    return same;
}

static Buffer with_id_line(const Buffer *text, const char *path, const char *id)
{
    Source source = source_decode(path, buffer_string(text), text->length);
    LineEdits edits = {0};
    stage_text_set_heading(&edits, &source, "id", id);
    const Buffer edited = line_edits_apply(&edits, text);
    source_free(&source);
    return edited;
}

/* A file's name can hold what a line cannot, such as a space. */
bool id_needs_line(const Host *host, const Buffer *text, const char *path, const char *id)
{
    if (has_id_at(host, text, path, id))
        return false;
    Buffer edited = with_id_line(text, path, id);
    const bool helps = has_id_at(host, &edited, path, id);
    buffer_free(&edited);
    return helps;
}

static const char *write_id(const Host *host, const Buffer *old, const char *path, const char *id,
                            StageFile *open)
{
    Buffer text = with_id_line(old, path, id);
    const char *problem = host->write_file(path, buffer_string(&text), text.length);
    if (!problem && open && buffer_equals(old, &open->saved)) {
        buffer_copy(&open->saved, &text);
        if (!open->stage->id_line)
            stage_file_change(open, with_id_line(&open->document.bytes, path, id), false);
    }
    buffer_free(&text);
    return problem;
}

const char *id_keep(const Host *host, const char *from, const char *to, StageFile *open)
{
    Buffer text = {0};
    const char *problem = file_read(from, &text);
    char *id = problem ? NULL : id_at(host, &text, from);
    if (id && !has_id_at(host, &text, to, id))
        problem = id_needs_line(host, &text, to, id)
                      ? write_id(host, &text, from, id, open)
                      : "one would lose its id, so give it an \"id\" line first";
    free(id);
    buffer_free(&text);
    return problem;
}

/* A folder's stamp comes from its disk, its place there and the moment that it last changed. */
NumberText id_never_used(const Host *host, const char *path)
{
    char *folder = path_folder(path);
    const uint64_t stamp = host->file_stamp(folder);
    free(folder);
    return course_text(hash_mix(hash_text(path), stamp));
}
