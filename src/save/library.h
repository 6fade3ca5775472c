/* All that "My stages" lists: the player's stages and then the game's, folder by folder. */
#ifndef HOP_SAVE_LIBRARY_H
#define HOP_SAVE_LIBRARY_H

#include "save/unlocking.h"

/* A folder with a pack.txt; or else one right in the player's or the game's, with all under it. */
typedef struct {
    Pack pack;
    bool top;     /* the stages that lie right in one of those two, which are no pack */
    bool shipped; /* under the game's */
    bool twin;    /* another has its name */
} Shelf;

/* Starts as {0}. */
typedef struct {
    Shelf *items;
    size_t count, capacity;
    size_t stages;
    uint32_t scans; /* so that whatever points into it can tell that it is out of date */
} Library;

/* Looks at the folders again, and reads the files that have changed. Returns whether there were
 * any. */
bool library_scan(Library *library, const Host *host);

static inline bool shelf_is_pack(const Shelf *shelf)
{
    return shelf->pack.marked && !shelf->top;
}

/* Only a pack's stages wait for each other here. */
static inline bool shelf_locks(const Shelf *shelf, int stage)
{
    return shelf_is_pack(shelf) && !pack_is_open(&shelf->pack, stage);
}

/* These take whole paths. The first says whether it is under the game's own folder of stages. */
bool library_is_shipped(const Host *host, const char *path);
bool library_lists(const Host *host, const char *path);

/* As pack_folder_of; but a stray pack.txt never makes one pack of all the player's stages. */
char *library_pack_of(const Host *host, const char *path);

void library_free(Library *library);

#endif
