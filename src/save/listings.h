/* What the menus know of a stage that is not open. */
#ifndef HOP_SAVE_LISTINGS_H
#define HOP_SAVE_LISTINGS_H

#include "save/progress.h"

typedef struct {
    char *path;
    char *feel_path;
    char *name, *author;
    char *problem; /* why it cannot be played, or NULL */
    char *theme;   /* as the stage names it */
    StageKey key;
    uint64_t stamp; /* of both files */
    int32_t unlock;
    bool required;

    /* These are its pack's to fill in. */
    int world, number; /* each from 1 */
    Standing standing;
} Listing;

/* Starts as {0}. */
typedef struct {
    Listing *items;
    size_t count, capacity;
} Listings;

/* Lists these files, and reads only those that have changed. Returns whether any stage is new,
 * changed or gone. */
bool listings_update(Listings *listings, const Host *host, const Paths *paths);

/* The stages in the folder that holds that file. */
Listings listings_beside(const Host *host, const char *path);

/* The place of the stage with that path, or -1. */
int listings_find(const Listings *listings, const char *path);

/* Of those that can be played. The keys are still the listings' own. */
void listings_add_keys(const Listings *listings, StageKeys *keys);

void listings_free(Listings *listings);

#endif
