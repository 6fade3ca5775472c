/* Where a run that is not yet won had got to, so that Continue can go on from its last flag. Starts
 * as {0}, which is none. */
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
    bool unsaved;
} Bookmark;

/* Replaces it with what a fall would leave of that state. */
void bookmark_place(Bookmark *bookmark, const char *file, const Stage *stage,
                    const SimState *state);

/* Gives the state at its flag. Returns false if it is for another file, or the stage has changed.
 */
bool bookmark_open(const Bookmark *bookmark, const char *file, const Stage *stage, SimState *state);

/* A StoreReader for a Bookmark, which is none after any mistake. */
void bookmark_read(void *into, const Source *source, Diagnostics *diagnostics);
void bookmark_write(Buffer *out, const Bookmark *bookmark);

void bookmark_load(Bookmark *bookmark, Store *store);
/* If it is unsaved. */
void bookmark_save(Bookmark *bookmark, Store *store);

void bookmark_free(Bookmark *bookmark);

#endif
