/* The user's data folder. A file there is replaced in one step, and one that cannot be understood
 * is moved aside and never written over. Trouble is told once, and the game goes on. */
#ifndef HOP_SAVE_STORE_H
#define HOP_SAVE_STORE_H

#include "base/diagnostics.h"
#include "base/host.h"
#include "base/notice.h"

/* Starts with only the first two set. */
typedef struct {
    const Host *host;
    Notice *notice;
    Lock lock; /* how the last try for it went */
    bool told_unwritable;
    Paths untouchable; /* files that could be neither read nor moved aside */
} Store;

typedef struct {
    const char *folder; /* "" for the top */
    const char *stem, *extension;
    int format; /* the newest that can be read */
} StoreName;

/* Takes what it can, and reports the rest as errors. */
typedef void (*StoreReader)(void *into, const Source *source, Diagnostics *diagnostics);

/* Keeps other copies of the game out from before a read until after the write that follows it.
 * While another will not let go, files are only read, and it is not waited for a second time. */
void store_lock(Store *store);
void store_unlock(const Store *store);

/* Returns false if the file had to be set aside; whatever was read from it wants writing again. */
bool store_read(Store *store, StoreName name, StoreReader read, void *into);

/* Returns false if it is worth trying again later. */
bool store_write(Store *store, StoreName name, const Buffer *text);

void store_free(Store *store);

#endif
