/* Where runs that are not yet won had got to, so that each can go on from its last flag. */
#ifndef HOP_SAVE_BOOKMARK_H
#define HOP_SAVE_BOOKMARK_H

#include "save/store.h"
#include "sim/state.h"

/* One cell of what pieces remember: a fish that is taken, say, or a bell that is on. */
typedef struct {
    TypeId type;
    int32_t cell; /* among those of its type */
    uint16_t value;
} KeptCell;

typedef struct {
    char *file;       /* as a StageKey has it */
    uint64_t version; /* of the stage. Cells go by the order of lines, so the course is too loose */
    int32_t flag, ticks, falls;
    bool assisted;
    struct {
        KeptCell *items;
        size_t count, capacity;
    } kept;
} Bookmark;

enum { MOST_BOOKMARKS = 8 };

/* Starts as {0}. */
typedef struct {
    Bookmark items[MOST_BOOKMARKS]; /* the latest first */
    int count;
    bool unsaved;
} Bookmarks;

/* Keeps what a fall would leave of that state, in place of that file's last or of the oldest. */
Bookmark *bookmarks_place(Bookmarks *bookmarks, const char *file, const Stage *stage,
                          const SimState *state);

void bookmarks_forget(Bookmarks *bookmarks, const char *file);

/* Or NULL. */
const Bookmark *bookmarks_find(const Bookmarks *bookmarks, const char *file);

/* Gives the state at its flag. Returns false if the stage has changed. */
bool bookmark_open(const Bookmark *bookmark, const Stage *stage, SimState *state);

/* A StoreReader for Bookmarks, which keeps those before any mistake. */
void bookmarks_read(void *into, const Source *source, Diagnostics *diagnostics);
void bookmarks_write(Buffer *out, const Bookmarks *bookmarks);

void bookmarks_load(Bookmarks *bookmarks, Store *store);
/* If they are unsaved. */
void bookmarks_save(Bookmarks *bookmarks, Store *store);

void bookmarks_free(Bookmarks *bookmarks);

#endif
