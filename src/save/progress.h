/* The stages that have been won. Progress only ever grows, so two sets of it merge without loss.
 * Starts as {0}. */
#ifndef HOP_SAVE_PROGRESS_H
#define HOP_SAVE_PROGRESS_H

#include "level/course.h"
#include "save/store.h"

/* A stage, as saves know it. A best time belongs to the course, whatever its stage is called.
 * Having finished, and the fish, also go by the id, so they survive a change of course. */
typedef struct {
    Course course;
    bool campaign; /* the campaign's ids are apart from those of other stages */
    char id[128];  /* in lower case, with anything that is not safe in a word as %XX */
    int32_t fish, par;
} StageKey;

StageKey stage_key(const Stage *stage, bool campaign);

typedef struct {
    StageKey key;
    int32_t best; /* in ticks; 0 if every win was assisted */
    uint8_t fish[MAX_FISH / 8];
} Win;

typedef struct {
    Win *items;
    size_t count, capacity;
    bool unsaved;
} Progress;

typedef enum { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD } Medal;

/* The most ticks that a run may take for that medal. */
int32_t medal_time(int32_t par, Medal medal);
/* None without a par or a time. */
Medal medal_for(int32_t par, int32_t ticks);

typedef struct {
    bool finished;
    bool changed; /* it has a best time, but only on another course */
    int32_t best, fish;
    Medal medal;
} Standing;

Standing progress_standing(const Progress *progress, const StageKey *key);

/* Its best time, or in a word why it has none. */
NumberText standing_text(Standing standing);

/* A StoreReader for Progress: it adds to what that holds. */
void progress_read(void *into, const Source *source, Diagnostics *diagnostics);
void progress_write(Buffer *out, const Progress *progress);

void progress_add(Progress *progress, const Win *win);

/* Adds what is on disk, which another running copy may have changed, and saves what is new. */
void progress_sync(Progress *progress, Store *store);

void progress_free(Progress *progress);

#endif
