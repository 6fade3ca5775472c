/* A run through a whole pack against one clock. That counts every tick that is played, so a fall, a
 * restart or a stage that is left costs what it took. */
#ifndef HOP_RUN_MARATHON_H
#define HOP_RUN_MARATHON_H

#include "save/pack.h"
#include "save/splits.h"

/* Starts as {0}. */
typedef struct {
    Splits splits;
    WinTimes rival; /* the best as it was before this run */
    struct {
        int *items;
        size_t count, capacity;
    } stages; /* those of its pack that lead to the ending */
    bool unsaved;
} Marathon;

/* A pack of several stages has one, once its ending has been reached. */
bool marathon_is_open(const Pack *pack);

/* Makes it that pack's, as its stages now are. */
void marathon_follow_pack(Marathon *marathon, const Pack *pack, Store *store);

/* Gives up any run under way. */
void marathon_restart(Marathon *marathon);

/* In its pack; or -1 when the run is over. */
int marathon_next_stage(const Marathon *marathon);

/* Call for each tick that is played, and then for a win. */
void marathon_tick(Marathon *marathon);
void marathon_win_stage(Marathon *marathon, bool timed, Store *store);

/* Whether the run is over, and has become the best. */
bool marathon_is_new_best(const Marathon *marathon);

/* Saves the clock as it stands. A tick does not, since a disk can hold up a frame. */
void marathon_keep(Marathon *marathon, Store *store);
/* Only if that has failed, or it has been restarted since. */
void marathon_save(Marathon *marathon, Store *store);

void marathon_free(Marathon *marathon);

#endif
