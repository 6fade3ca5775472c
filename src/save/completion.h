/* How much of all that some stages offer has been earned. */
#ifndef HOP_SAVE_COMPLETION_H
#define HOP_SAVE_COMPLETION_H

#include "save/pack.h"

typedef struct {
    int badges[BADGE_COUNT], all_badges[BADGE_COUNT];
    /* There is one for a finish, and for each fish, badge and grade of medal. */
    int points, all_points;
} Completion;

/* Of a run of stages. A broken one offers nothing. */
Completion pack_completion(const Pack *pack, int first, int count);

/* Rounded down, so that 100 leaves nothing to do. */
int completion_percent(Completion completion);

/* Whether the player has come to the world that this stage is in. */
bool pack_world_is_reached(const Pack *pack, int stage);

#endif
