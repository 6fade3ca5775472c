#include "base/entries.h"

#include <stdlib.h>

#include "base/buffer.h"

Entries entries_under(ListFolder *list_folder, const char *folder, size_t most)
{
    Entries found = {0};
    list_folder(&found, folder, most);
    for (size_t i = 0; i < found.count && found.count <= most; i++) {
        if (found.items[i].kind != ENTRY_FOLDER)
            continue;
        const size_t first = found.count;
        char *inner = string_format("%s/%s", folder, found.items[i].name);
        list_folder(&found, inner, most);
        free(inner);
        for (size_t added = first; added < found.count; added++) {
            char *name = found.items[added].name;
            found.items[added].name = string_format("%s/%s", found.items[i].name, name);
            free(name);
        }
    }
    return found;
}

void entries_free(Entries *entries)
{
    for (size_t i = 0; i < entries->count; i++)
        free(entries->items[i].name);
    free(entries->items);
    *entries = (Entries){0};
}
