/* The stages that the menus offer, found in their folders. Starts as {0}. */
#ifndef HOP_SAVE_CATALOGUE_H
#define HOP_SAVE_CATALOGUE_H

#include "save/progress.h"

enum { STAGES_A_REGION = 6 };

typedef struct {
    char *path; /* absolute */
    char *feel_path;
    char *name, *author;
    char *problem; /* why it cannot be played, or NULL */
    char *theme;   /* by its name, or its whole path */
    StageKey key;
    uint64_t stamp;    /* of both files */
    int world, number; /* in the campaign, each from 1 */
    bool example;
} Listing;

typedef struct {
    Listing *items;
    size_t count, capacity;
} Listings;

/* What one map shows: a world, or part of a long one. */
typedef struct {
    char *name;
    int first, count;
} Region;

typedef struct {
    Listings campaign; /* in the order of play */
    struct {
        Region *items;
        size_t count, capacity;
    } regions;
    Listings own;
} Catalogue;

/* Each looks at its folders again, and reads the files that have changed. The second returns
 * whether there were any. */
void catalogue_scan_campaign(Catalogue *catalogue, const Host *host);
bool catalogue_scan_own(Catalogue *catalogue, const Host *host);

/* Whether the file is in a world's folder. The path is absolute. */
bool catalogue_is_campaign(const Host *host, const char *path);

/* The place of the stage with that absolute path, or -1. */
int listings_find(const Listings *listings, const char *path);

/* The stages in the folder that holds that file. */
Listings listings_beside(const Host *host, const char *path);

/* Of those that can be played. The keys are still the listings' own. */
void listings_add_keys(const Listings *listings, StageKeys *keys);

void listings_free(Listings *listings);

int catalogue_region_of(const Catalogue *catalogue, int stage);

/* The first stage is, and finishing any opens the two after it. */
bool catalogue_is_open(const Catalogue *catalogue, const Progress *progress, int stage);

/* Of a run of stages: the first that is open and not yet finished, or else the first. */
int catalogue_next_to_play(const Catalogue *catalogue, const Progress *progress, int first,
                           int count);

typedef struct {
    int stages, finished, golds, fish, all_fish;
    int64_t ticks; /* the sum of the best times */
    int timed;     /* how many there are of those */
} Tally;

Tally catalogue_tally(const Catalogue *catalogue, const Progress *progress, int first, int count);

void catalogue_free(Catalogue *catalogue);

#endif
