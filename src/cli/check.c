#include <limits.h>

#include "base/json.h"
#include "base/memory.h"
#include "cli/command.h"
#include "level/stage_reader.h"
#include "platform/system.h"

static Status check_stage(const Call *call, const char *path, Json *json)
{
    Diagnostics diagnostics = {0};
    Source source;
    const bool readable = diagnostics_read_source(&diagnostics, &source, path);
    Stage *stage = readable
                       ? stage_from_source(&source, &(StageOptions){.assets = call->launch->assets,
                                                                    .diagnostics = &diagnostics})
                       : NULL;
    source_free(&source);
    Status status = diagnostics.errors ? STATUS_FAILED : STATUS_FINE;
    if (!readable)
        status = STATUS_UNUSABLE;
    if (json) {
        json_open(json, NULL, '{');
        json_string(json, "file", path);
        json_bool(json, "ok", status == STATUS_FINE);
        json_diagnostics(json, "messages", &diagnostics);
        json_close(json, '}');
    } else if (stage) {
        printf("%s: no mistakes\n", path);
    }
    flush_diagnostics(&diagnostics);
    stage_free(stage);
    return status;
}

static Status run(const Call *call)
{
    Paths paths = {0};
    for (int i = 0; i < call->file_count; i++) {
        if (system_is_folder(call->files[i]))
            system_find_files(&paths, call->files[i], ".level");
        else
            LIST_PUSH(&paths, mem_copy_string(call->files[i]));
    }
    Status status = paths.count
                        ? STATUS_FINE
                        : call_misused(call, "there are no .level files in %s", call->files[0]);
    for (size_t i = 0; i < paths.count; i++)
        status = (Status)max64(status, check_stage(call, paths.items[i], NULL));
    paths_free(&paths);
    return status;
}

const CommandInfo check_command = {
    .name = "check",
    .arguments = "STAGE... [--quick]",
    .summary = "Report the mistakes in stage files, or in folders of them.",
    .example = "island-hop check --quick levels",
    .least = 1,
    .most = INT_MAX,
    .options = {{"--quick", NULL, "only read the files"}},
    .run = run,
};
