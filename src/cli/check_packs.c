#include "cli/check_packs.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/table.h"
#include "platform/host.h"
#include "run/pack_check.h"
#include "save/library.h"

/* The packs in a folder; or else the one that it is a world of; or else itself. So a folder that
 * holds packs is only a collection, whose own stages need have nothing to do with each other. */
static void find_packs(Paths *packs, const Host *host, const char *folder)
{
    Paths texts = {0};
    const size_t before = packs->count;
    host->find_files(&texts, UNDER_FOLDER, folder, ".txt");
    for (size_t i = 0; i < texts.count; i++) {
        if (strcmp(path_name(texts.items[i]), PACK_FILE) == 0)
            LIST_PUSH(packs, path_folder(texts.items[i]));
    }
    paths_free(&texts);
    if (packs->count > before)
        return;
    char *full = host->full_path(folder);
    char *around = library_pack_of(host, full);
    LIST_PUSH(packs, around ? around : mem_copy_string(folder));
    free(full);
}

static bool has_stages(const Host *host, const char *folder)
{
    Paths stages = {0};
    host->find_files(&stages, UNDER_FOLDER, folder, ".level");
    const bool any = stages.count > 0;
    paths_free(&stages);
    return any;
}

static void report(const Pack *pack, Json *json, Status status, const Diagnostics *diagnostics)
{
    json_open(json, NULL, '{');
    json_string(json, "folder", pack->folder);
    json_string(json, "name", pack->file.name);
    json_string(json, "author", pack->file.author);
    json_string(json, "id", pack->file.id);
    json_whole(json, "stages", pack_size(pack));
    json_whole(json, "worlds", pack->worlds);
    json_whole(json, "status", status);
    json_diagnostics(json, "messages", diagnostics);
    json_close(json, '}');
}

static Status check_pack(const Host *host, const char *folder, Json *json)
{
    Pack pack = {0};
    Diagnostics diagnostics = {0};
    Diagnostics said = {0}; /* of each stage, as it was checked */
    if (pack_read(&pack, host, folder, &diagnostics)) {
        pack_check(&pack, host, &diagnostics, &said);
    } else {
        /* Any folder of stages can be checked. Only one that says it is a pack has to be one. */
        pack.folder = mem_copy_string(folder);
        pack.marked = pack_file_load(&pack.file, host, folder, &diagnostics);
        if (!pack.marked)
            diagnostics_free(&diagnostics);
    }
    const Status status = diagnostics.errors ? STATUS_FAILED : STATUS_FINE;
    if (json && (pack.marked || pack_size(&pack)))
        report(&pack, json, status, &diagnostics);
    flush_diagnostics(&diagnostics);
    diagnostics_free(&said);
    pack_free(&pack);
    return status;
}

Status check_packs(const Call *call, Json *json)
{
    const Host host = platform_host(call->launch->assets, call->launch->levels);
    Paths packs = {0};
    for (int i = 0; i < call->file_count; i++) {
        char *folder = call_folder_named(call->files[i]);
        if (!folder)
            continue;
        for (size_t end = strlen(folder); end > 1 && !*path_name(folder);)
            folder[--end] = '\0';
        find_packs(&packs, &host, folder);
        free(folder);
    }
    Status status = STATUS_FINE;
    Table checked = {0};
    for (size_t i = 0; i < packs.count; i++) {
        if (table_add(&checked, hash_text(packs.items[i])) && has_stages(&host, packs.items[i]))
            status = status_worse(status, check_pack(&host, packs.items[i], json));
    }
    table_free(&checked);
    paths_free(&packs);
    return status;
}
