/* What a folder holds. */
#ifndef HOP_BASE_ENTRIES_H
#define HOP_BASE_ENTRIES_H

#include <stddef.h>
#include <stdint.h>

/* A pipe or a device counts as a link: what it gives is not in the folder either. */
typedef enum { ENTRY_FILE, ENTRY_FOLDER, ENTRY_LINK } EntryKind;

typedef struct {
    char *name;
    EntryKind kind;
    int64_t bytes;
} Entry;

/* Starts as {0}. */
typedef struct {
    Entry *items;
    size_t count, capacity;
} Entries;

/* Adds what is right in the folder and is not hidden, until the list is longer than `most`. */
typedef void ListFolder(Entries *found, const char *folder, size_t most);

/* All that is under the folder, named from there, with each folder before what it holds. It follows
 * no link, and stops once it has more than `most`. */
Entries entries_under(ListFolder *list_folder, const char *folder, size_t most);

void entries_free(Entries *entries);

#endif
