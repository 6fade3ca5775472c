#include "run/stage_making.h"

#include <string.h>

#include "audio/tune_check.h"
#include "base/hash.h"
#include "level/stage_reader.h"
#include "level/stand_ins.h"

static Stage *read_stage(const StageFile *file, const Buffer *bytes, Allowance allowance,
                         StageOptions options)
{
    const FeelChoice tuning = {.settings = file->tuning};
    options.assets = file->host->assets;
    options.override = &tuning;
    options.find_files = file->host->find_files;
    options.forgiving =
        allowance == ALLOW_ANY || (allowance == ALLOW_NO_MORE && stage_file_is_broken(file));
    return stage_from_bytes(file->path, buffer_string(bytes), bytes->length, &options);
}

Stage *stage_file_reread(const StageFile *file, Allowance allowance, Diagnostics *messages)
{
    return read_stage(file, &file->document.bytes, allowance,
                      (StageOptions){.diagnostics = messages, .undressed = true});
}

uint64_t stage_file_dressing_stamp(const StageFile *file)
{
    uint64_t stamp = 0;
    for (size_t i = 0; i < file->stage->files.count; i++)
        stamp = hash_mix(stamp, file->host->file_stamp(file->stage->files.items[i]));
    return stamp;
}

/* Messages are not counted, since mending one mistake can bring another to light: on the same line,
 * or the lack of the piece that the line was meant to be. */
static bool is_worse(const Stage *stage, const Stage *before)
{
    return stage->mistakes > before->mistakes ||
           (stand_ins_traits(stage) & ~stand_ins_traits(before));
}

static void add_message(Diagnostics *list, Diagnostic *message)
{
    const bool error = message->severity == SEVERITY_ERROR;
    diagnostics_add_all(
        list, &(Diagnostics){.items = message, .count = 1, .errors = error, .warnings = !error});
}

/* From 0 to 2. Line numbers are no guide, since a change can shift them. */
static int likeness_to_any(const Diagnostic *error, const Diagnostics *others)
{
    int most = 0;
    for (size_t i = 0; i < others->count; i++) {
        const Diagnostic *other = &others->items[i];
        const bool same_line =
            error->excerpt && other->excerpt && !strcmp(error->excerpt, other->excerpt);
        most = (int)max64(most, same_line + !strcmp(error->message, other->message));
    }
    return most;
}

/* The error that the change has brought, rather than one that was there. */
static Diagnostic *newest_error(const Diagnostics *messages, const Diagnostics *before)
{
    Diagnostic *newest = NULL;
    int least = INT16_MAX;
    for (size_t i = 0; i < messages->count; i++) {
        Diagnostic *item = &messages->items[i];
        const int likeness =
            item->severity == SEVERITY_ERROR ? likeness_to_any(item, before) : INT16_MAX;
        if (likeness < least) {
            least = likeness;
            newest = item;
        }
    }
    return newest;
}

static void keep_messages(StageFile *file, const Diagnostics *messages)
{
    diagnostics_free(&file->errors);
    diagnostics_free(&file->warnings);
    for (size_t i = 0; i < messages->count; i++) {
        Diagnostic *item = &messages->items[i];
        add_message(item->severity == SEVERITY_ERROR ? &file->errors : &file->warnings, item);
    }
    /* There may be more than were kept. */
    file->errors.errors = messages->errors;
    file->warnings.warnings = messages->warnings;
}

/* The present stage, if the files that dress it need not be read again; or NULL. */
static const Stage *lender_of(const StageFile *file)
{
    const bool fresh = file->stage && !strcmp(file->stage->source.path, file->path) &&
                       stage_file_dressing_stamp(file) == file->dressing_stamp;
    return fresh ? file->stage : NULL;
}

/* A tune is slow to read at every edit, and the speaker reports a shipped one. */
static void check_tune(StageFile *file, const Stage *stage, const Stage *lender,
                       Diagnostics *messages)
{
    const size_t warnings = messages->warnings;
    const bool known = lender && file->tune_is_good && !strcmp(stage->tune_path, lender->tune_path);
    if (!known && strncmp(stage->tune_path, file->host->assets, strlen(file->host->assets)) != 0)
        tune_check_stage(stage, messages);
    file->tune_is_good = messages->warnings == warnings;
}

bool stage_file_rebuild(StageFile *file, const Buffer *bytes, Allowance allowance,
                        Diagnostics *reasons)
{
    Diagnostics messages = {0};
    const Stage *lender = lender_of(file);
    Stage *stage = read_stage(file, bytes, allowance,
                              (StageOptions){.diagnostics = &messages, .lender = lender});
    const bool taken = stage && !(allowance == ALLOW_NO_MORE && is_worse(stage, file->stage));
    if (taken) {
        check_tune(file, stage, lender, &messages);
        keep_messages(file, &messages);
        stage_free(file->stage);
        file->stage = stage;
        file->dressing_stamp = stage_file_dressing_stamp(file);
        file->version++;
    } else {
        diagnostics_add_all(reasons, &messages);
        stage_free(stage);
    }
    diagnostics_free(&messages);
    return taken;
}

bool stage_file_rebuild_or_explain(StageFile *file, const Buffer *bytes, Allowance allowance)
{
    Diagnostics reasons = {0};
    const bool built = stage_file_rebuild(file, bytes, allowance, &reasons);
    const Diagnostic *error = built ? NULL : newest_error(&reasons, &file->errors);
    if (error)
        notice_show(file->notice, true, "Not done: %s", error->message);
    diagnostics_free(&reasons);
    return built;
}
