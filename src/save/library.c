#include "save/library.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/table.h"

/* A shelf whose stages have been found, and not yet read. */
typedef struct {
    char *folder;
    Paths stages;
    bool top, shipped;
} Pile;

typedef struct {
    Pile *items;
    size_t count, capacity;
    /* Places in the list, from 1: by a shelf's folder, and by any folder that holds its stages. */
    Table by_shelf, by_folder;
} Piles;

static char *shelf_folder(const Host *host, const char *path, const char *top)
{
    char *pack = pack_folder_of(host, path, top);
    const char *slash = strchr(path + strlen(top) + 1, '/');
    return pack ? pack : mem_copy_text(path, slash ? (size_t)(slash - path) : strlen(top));
}

/* Takes the folder over. Returns the place of its pile, from 1. */
static int64_t pile_for(Piles *piles, char *folder, const char *top, bool shipped)
{
    int64_t *place = table_at(&piles->by_shelf, hash_text(folder));
    if (*place) {
        free(folder);
    } else {
        LIST_PUSH(piles, (Pile){folder, {0}, strcmp(folder, top) == 0, shipped});
        *place = (int64_t)piles->count;
    }
    return *place;
}

/* Takes the path over. The disk is asked about each folder once, and not about each stage. */
static void pile_up(Piles *piles, const Host *host, char *path, const char *top, bool shipped)
{
    int64_t *place =
        table_at(&piles->by_folder, hash_bytes(0, path, (size_t)(path_name(path) - path)));
    if (!*place)
        *place = pile_for(piles, shelf_folder(host, path, top), top, shipped);
    assert(piles->items);
    LIST_PUSH(&piles->items[*place - 1].stages, path);
}

/* The title has a button for that one. */
static bool is_classic(const char *path, const char *levels)
{
    return strcmp(path + strlen(levels), "/classic.level") == 0;
}

static void find_stages(Piles *piles, const Host *host, const char *top, bool shipped)
{
    Paths paths = {0};
    host->find_files(&paths, UNDER_FOLDER, top, ".level");
    paths_sort(&paths);
    for (size_t i = 0; i < paths.count; i++) {
        if (shipped && is_classic(paths.items[i], top))
            free(paths.items[i]);
        else
            pile_up(piles, host, paths.items[i], top, shipped);
    }
    free((void *)paths.items);
}

/* The player's come before the game's, and of each the packs come first, since they take a row
 * each. Stages with no folder come before the folders, or they would seem to be in the last of
 * those. */
static int rank_of(const Shelf *shelf)
{
    return 3 * shelf->shipped + (shelf->top ? 1 : (shelf->pack.marked ? 0 : 2));
}

static void put_in_order(Library *library, const Library *shelves)
{
    for (int rank = 0; library->count < shelves->count; rank++) {
        for (size_t i = 0; i < shelves->count; i++) {
            if (rank_of(&shelves->items[i]) == rank)
                LIST_PUSH(library, shelves->items[i]);
        }
    }
    library->stages = shelves->stages;
    library->scans = shelves->scans;
}

static void mark_twins(Library *library)
{
    Table uses = {0};
    for (size_t i = 0; i < library->count; i++)
        *table_at(&uses, hash_text(library->items[i].pack.file.name)) += !library->items[i].top;
    for (size_t i = 0; i < library->count; i++)
        library->items[i].twin = table_get(&uses, hash_text(library->items[i].pack.file.name)) > 1;
    table_free(&uses);
}

static bool read_piles(Library *library, const Host *host, const Piles *piles)
{
    Table places = {0}; /* of the old shelves, from 1 */
    for (size_t i = 0; i < library->count; i++)
        *table_at(&places, hash_text(library->items[i].pack.folder)) = (int64_t)i + 1;
    Library fresh = {.scans = library->scans + 1};
    bool changed = false;
    for (size_t i = 0; i < piles->count; i++) {
        const Pile *pile = &piles->items[i];
        Shelf shelf = {.top = pile->top, .shipped = pile->shipped};
        const int64_t place = table_get(&places, hash_text(pile->folder));
        if (place) {
            shelf.pack = library->items[place - 1].pack;
            library->items[place - 1].pack = (Pack){0};
        }
        changed = pack_update(&shelf.pack, host, pile->folder, &pile->stages) || changed;
        fresh.stages += shelf.pack.stages.count;
        if (shelf.pack.stages.count)
            LIST_PUSH(&fresh, shelf);
        else
            pack_free(&shelf.pack);
    }
    changed = changed || fresh.count != library->count;
    library_free(library);
    put_in_order(library, &fresh);
    mark_twins(library);
    free(fresh.items);
    table_free(&places);
    return changed;
}

bool library_scan(Library *library, const Host *host)
{
    Piles piles = {0};
    char *own = host_stages_folder(host);
    char *levels = host->full_path(host->levels);
    if (own)
        find_stages(&piles, host, own, false);
    find_stages(&piles, host, levels, true);
    const bool changed = read_piles(library, host, &piles);
    for (size_t i = 0; i < piles.count; i++) {
        free(piles.items[i].folder);
        paths_free(&piles.items[i].stages);
    }
    free(piles.items);
    table_free(&piles.by_shelf);
    table_free(&piles.by_folder);
    free(levels);
    free(own);
    return changed;
}

/* Whichever of the two folders the path is under, or NULL. For the caller to free. */
static char *top_of(const Host *host, const char *path)
{
    char *top = host_stages_folder(host);
    if (top && path_within(path, top))
        return top;
    free(top);
    return library_is_shipped(host, path) ? host->full_path(host->levels) : NULL;
}

bool library_is_shipped(const Host *host, const char *path)
{
    char *levels = host->full_path(host->levels);
    const bool shipped = path_within(path, levels) != NULL;
    free(levels);
    return shipped;
}

bool library_lists(const Host *host, const char *path)
{
    char *top = top_of(host, path);
    const bool listed = top && !(library_is_shipped(host, path) && is_classic(path, top));
    free(top);
    return listed;
}

char *library_pack_of(const Host *host, const char *path)
{
    char *top = top_of(host, path);
    char *folder = pack_folder_of(host, path, top);
    free(top);
    return folder;
}

void library_free(Library *library)
{
    for (size_t i = 0; i < library->count; i++)
        pack_free(&library->items[i].pack);
    free(library->items);
    *library = (Library){0};
}
