#include "run/feel_file.h"

#include <stdlib.h>

#include "base/memory.h"
#include "level/feel_load.h"
#include "level/stage_text.h"

/* By any path or link that leads to it. */
static bool is_shipped(const Host *host, const char *path)
{
    const uint64_t stamp = host->file_stamp(path);
    bool shipped = false;
    for (int i = 0; i < SHIPPED_FEELS && !shipped; i++) {
        char *other = feel_path_of(feel_names[i], path, host->assets);
        shipped = host->file_stamp(other) == stamp;
        free(other);
    }
    return shipped;
}

bool feel_file_is_own(const StageFile *file)
{
    return file_name_is_path(word_from(file->stage->feel_name)) &&
           !is_shipped(file->host, file->stage->feel_path);
}

char *feel_file_path(const StageFile *file)
{
    if (feel_file_is_own(file))
        return mem_copy_string(file->stage->feel_path);
    char *stem = path_stem(file->path);
    char *path = NULL;
    for (int number = 1; !path || file->host->file_stamp(path); number++) {
        char *name =
            number > 1 ? string_format("%s-%d.feel", stem, number) : string_format("%s.feel", stem);
        free(path);
        path = path_beside(file->path, name);
        free(name);
    }
    free(stem);
    return path;
}

/* The stage's other `set` lines are left out, since they stay where they are. */
static void write_whole_feel(Buffer *bytes, const StageFile *file)
{
    Feel feel = file->stage->base_feel;
    feel_apply(&feel, &file->tuning);
    buffer_format(bytes, "format %d\n\n", FORMAT_VERSION);
    for (FeelKey key = 0; key < FEEL_KEY_COUNT; key++)
        feel_write_setting(bytes, key, feel.values[key]);
}

/* From the file as it is now, which may not be as it was loaded. Returns NULL, or the problem. */
static const char *rewrite_tuned_lines(Buffer *bytes, const char *path, const Feel *tuning)
{
    Buffer old = {0};
    Diagnostics messages = {0};
    LineEdits edits = {0};
    Feel written = {0};
    const char *problem = file_read(path, &old);
    Source source = source_decode(path, buffer_string(&old), old.length);
    if (!problem && !feel_read(&written, &source, &messages))
        problem = "it has a mistake that must be mended first";
    for (FeelKey key = 0; key < FEEL_KEY_COUNT && !problem; key++) {
        if (tuning->given[key] &&
            !(written.given[key] && written.values[key] == tuning->values[key]))
            stage_text_set_feel_key(&edits, &source, key, tuning->values[key]);
    }
    *bytes = line_edits_apply(&edits, &old);
    source_free(&source);
    diagnostics_free(&messages);
    buffer_free(&old);
    return problem;
}

/* A stage's own `set` line wins over its feel. It becomes a comment, so that none of it is lost. */
static void silence_tuned_lines(LineEdits *edits, const Source *source, const Feel *tuning)
{
    for (Scanner scanner = scanner_at(source, 0, NULL); scan_next_line(&scanner);) {
        const int key = scan_accept(&scanner, "set")
                            ? scan_accept_any(&scanner, NAMES_IN(feel_keys, FEEL_KEY_COUNT))
                            : -1;
        if (key >= 0 && tuning->given[key])
            line_edits_add(edits, scanner.line, LINE_REPLACE, string_format("# %s", scanner.start));
    }
}

bool feel_file_write_tuning(StageFile *file)
{
    const bool own = feel_file_is_own(file);
    char *path = feel_file_path(file);
    Buffer bytes = {0};
    LineEdits edits = {0};
    const char *problem = NULL;
    if (own)
        problem = rewrite_tuned_lines(&bytes, path, &file->tuning);
    else
        write_whole_feel(&bytes, file);
    problem = problem ? problem : file->host->write_file(path, buffer_string(&bytes), bytes.length);
    if (problem) {
        notice_show(file->notice, true, "%s was not written: %s. Your tuning is still here.", path,
                    problem);
    } else {
        silence_tuned_lines(&edits, &file->stage->source, &file->tuning);
        if (!own)
            stage_text_set_heading(&edits, &file->stage->source, "feel", path_name(path));
    }
    const bool written = !problem && stage_file_edit(file, &edits);
    if (written) {
        stage_file_tune(file, &(Feel){0});
        notice_show(file->notice, false, "Saved %s", path);
    }
    buffer_free(&bytes);
    free(path);
    return written;
}
