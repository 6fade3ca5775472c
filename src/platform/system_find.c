/* Finding files is the same on every system, whatever order it lists a folder in. */
#include "platform/system.h"

#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/memory.h"

static int by_name(const void *first, const void *second)
{
    return strcmp(((const Entry *)first)->name, ((const Entry *)second)->name);
}

void system_find_files(Paths *found, Depth depth, const char *folder, const char *extension)
{
    Entries entries = {0};
    system_list_folder(&entries, folder, SIZE_MAX);
    if (entries.count)
        qsort(entries.items, entries.count, sizeof *entries.items, by_name);
    for (size_t i = 0; i < entries.count; i++) {
        const Entry *entry = &entries.items[i];
        char *path = string_format("%s%s%s", folder, *path_name(folder) ? "/" : "", entry->name);
        /* Links to folders are not followed, because they can form a loop. */
        if (entry->kind == ENTRY_FOLDER && depth == UNDER_FOLDER)
            system_find_files(found, depth, path, extension);
        else if (entry->kind != ENTRY_FOLDER && path_has_extension(path, extension))
            LIST_PUSH(found, mem_copy_string(path));
        free(path);
    }
    entries_free(&entries);
}
