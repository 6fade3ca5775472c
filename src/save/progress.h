/* The stages that have been won. Progress only ever grows, so two sets of it merge without loss.
 * Starts as {0}. */
#ifndef HOP_SAVE_PROGRESS_H
#define HOP_SAVE_PROGRESS_H

#include "save/stage_key.h"
#include "save/store.h"

/* For how a stage was won. They follow it as its fish do. */
typedef enum { BADGE_NO_FALLS, BADGE_ALL_SPARKS, BADGE_COUNT } Badge;

static inline bool stage_offers_badge(const StageKey *key, Badge badge)
{
    return badge != BADGE_ALL_SPARKS || key->sparks > 0;
}

typedef struct {
    StageKey key;
    int32_t best; /* in ticks; 0 if no win was timed */
    uint8_t fish[MAX_FISH / 8];
    bool badges[BADGE_COUNT];
    bool guessed;  /* its file was found by its id alone, so a stage with its course can take it */
    bool campaign; /* it has no file yet, and format 1 said that it was in the campaign */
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
    bool badges[BADGE_COUNT]; /* of those that it offers */
} Standing;

/* Sets a bit for each fish that any of its wins has brought home. */
void progress_list_fish(const Progress *progress, const StageKey *key, uint8_t fish[MAX_FISH / 8]);

Standing progress_standing(const Progress *progress, const StageKey *key);

/* Its best time, or in a word why it has none. */
NumberText standing_text(Standing standing);

/* A StoreReader for Progress: it adds to what that holds. */
void progress_read(void *into, const Source *source, Diagnostics *diagnostics);
void progress_write(Buffer *out, const Progress *progress);

/* It takes a copy of the key. */
void progress_add(Progress *progress, const Win *win);

/* Adds what is on disk, which another running copy may have changed, and saves what is new. On the
 * way, wins are handed to any `stages` that are given, as claims.h describes. */
void progress_sync(Progress *progress, Store *store, const StageKeys *stages);

/* A stage that the game itself has renamed, moved or copied. It owns its keys. */
typedef struct {
    StageKey from, to;
    bool copied;
} StageMove;

void stage_move_free(StageMove *move);

/* The same sync, in which wins follow those stages. The moves are all made at once. */
void progress_follow(Progress *progress, Store *store, const StageMove *moves, size_t count);

void progress_free(Progress *progress);

#endif
