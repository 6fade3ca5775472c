/* The times of a marathon: its best, and its latest run. Like a ghost, they belong to the courses
 * that were run, whatever the pack and its stages are called. */
#ifndef HOP_SAVE_SPLITS_H
#define HOP_SAVE_SPLITS_H

#include "save/store.h"

/* A clock stops here, after 200 days. */
enum { MOST_SPLIT_TICKS = INT32_MAX / 2 };

/* The clock at each windmill, in ticks. */
typedef struct {
    int32_t *items;
    size_t count, capacity;
} WinTimes;

/* Starts with only the first two set. */
typedef struct {
    uint64_t courses;
    size_t stages;
    WinTimes best; /* for every stage, or for none */
    WinTimes run;  /* as far as it has got */
    int32_t clock; /* of that run */
    bool assisted; /* so it sets no best */
} Splits;

static inline int32_t times_last(const WinTimes *times)
{
    return times->count ? times->items[times->count - 1] : 0;
}

void times_copy(WinTimes *into, const WinTimes *from);

/* A StoreReader for Splits. What it keeps of a damaged file is still in order. */
void splits_read(void *into, const Source *source, Diagnostics *diagnostics);
void splits_write(Buffer *out, const Splits *splits);

void splits_load(Splits *splits, Store *store);

/* Takes up a better best from another copy of the game. Returns false if it is worth trying again.
 */
bool splits_save(Splits *splits, Store *store);

void splits_free(Splits *splits);

#endif
