/* A folder of stages, in the order of play. The game's own stages are packs like any other. */
#ifndef HOP_SAVE_PACK_H
#define HOP_SAVE_PACK_H

#include "base/table.h"
#include "level/pack_file.h"
#include "save/listings.h"

/* Of files and folders. It is what makes a mistaken drop of a whole disk harmless. */
enum { MOST_IN_A_PACK = 2000 };

/* The script that plays behind its ending, if it has one. */
#define PACK_ENDING "pack-ending.hop"

enum { STAGES_A_REGION = 6 };

/* What one map shows: a world, or part of a long one. */
typedef struct {
    char *name;
    int first, count;
} Region;

/* Starts as {0}, which is none. */
typedef struct {
    char *folder;
    bool marked;   /* it has a pack.txt */
    PackFile file; /* which always has a name, if only the folder's */
    char *problem; /* with its pack.txt, or NULL. It can be played all the same */
    Listings stages;
    struct {
        Region *items;
        size_t count, capacity;
    } regions;
    int worlds;
    Table awaited; /* by path, 1 for a stage that was unfinished, until its win has been shown */
} Pack;

/* Makes it that folder's stages, less those of any packs inside it; or the one pack that the
 * folder only wraps. Returns false, with the pack as it was, if the folder has none or is too
 * large. */
bool pack_read(Pack *pack, const Host *host, const char *folder, Diagnostics *diagnostics);

/* The same, for a caller that has found the stages and put them in order. Returns whether any stage
 * is new, changed or gone. */
bool pack_update(Pack *pack, const Host *host, const char *folder, const Paths *stages);

/* Whether it is a folder, or a pack.txt. */
bool path_names_pack(const Host *host, const char *path);

/* The nearest folder above the file that has a pack.txt, or NULL. It looks only inside `top`, if
 * that is given. For the caller to free. */
char *pack_folder_of(const Host *host, const char *path, const char *top);

/* Brings each stage's standing up to date. */
void pack_follow(Pack *pack, const Progress *progress);

/* Whether the stage has been finished while the pack was open, and the map has yet to show that. */
bool pack_has_news(const Pack *pack, int stage);
void pack_forget_news(Pack *pack, int stage);

static inline int pack_size(const Pack *pack)
{
    return (int)pack->stages.count;
}

int pack_region_of(const Pack *pack, int stage);

/* All of the world that the stage is in. It has no name. */
Region pack_world_of(const Pack *pack, int stage);

/* Its length is 0 for a stage that lies right in the pack. */
Word pack_world_folder(const Pack *pack, int stage);

/* "2-3"; or "3", in a pack of one world. */
NumberText pack_stage_number(const Pack *pack, int stage);

/* "NAME, by AUTHOR". For the caller to free. */
char *pack_byline(const Pack *pack);

typedef struct {
    int stages, broken, finished, golds, pars, fish, all_fish;
    int64_t ticks; /* the sum of the best times */
    int timed;     /* how many there are of those */
} Tally;

Tally pack_tally(const Pack *pack, int first, int count);

void pack_free(Pack *pack);

#endif
