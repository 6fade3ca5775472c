#include "save/output.h"

#include <stdlib.h>
#include <string.h>

#include "level/stage_reader.h"
#include "script/script.h"

/* Which kinds of line a file has. A script may hold a stage, so only its own lines mark it. */
typedef struct {
    bool empty, script, stage, foreign;
} Contents;

static Contents contents_of(const char *path)
{
    Source source = source_read(path);
    Contents contents = {.foreign = source.problem != NULL};
    contents.empty = !contents.foreign && !source.length;
    for (Scanner scanner = scanner_at(&source, 0, NULL); scan_next_line(&scanner);) {
        const Word word = scan_word(&scanner);
        if (script_knows_word(word))
            contents.script = true;
        else if (stage_knows_word(word))
            contents.stage = true;
        else
            contents.foreign = true;
    }
    source_free(&source);
    return contents;
}

/* A script can have any name, so its name alone does not say what a file is. */
static bool is_of_kind(const char *path, const char *extension)
{
    const Contents contents = contents_of(path);
    if (contents.empty)
        return true;
    if (path_has_extension(path, extension))
        return contents.script || !contents.stage;
    return strcmp(extension, ".hop") == 0 && contents.script && !contents.foreign &&
           !path_has_extension(path, ".level") && !path_has_extension(path, ".feel");
}

bool output_exists(const Host *host, const char *path)
{
    char *target = host->full_path(path);
    const bool exists = host->file_stamp(target) && !contents_of(target).empty;
    free(target);
    return exists;
}

bool output_is_file(const Host *host, const char *path, const char *other)
{
    const uint64_t stamp = host->file_stamp(path);
    return stamp && stamp == host->file_stamp(other);
}

const char *output_refusal(const Host *host, const char *path, const char *extension,
                           const Stage *stage)
{
    if (stage && output_is_file(host, path, stage->source.path))
        return "it is the stage itself; choose another name";
    if (stage && output_is_file(host, path, stage->feel_path))
        return "it is the stage's feel; choose another name";
    const char *problem = host->cannot_write(path);
    if (problem || !host->file_stamp(path))
        return problem;
    char *target = host->full_path(path); /* what a link leads to is what would be lost */
    const bool replaceable = is_of_kind(target, extension);
    free(target);
    return replaceable ? NULL
                       : "it holds another kind of file, which would be lost; choose another name";
}
