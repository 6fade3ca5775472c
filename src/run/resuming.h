/* Keeping the player's place in the featured pack, until its stage is finished. */
#ifndef HOP_RUN_RESUMING_H
#define HOP_RUN_RESUMING_H

#include "run/run.h"

/* Whether it is a true run of such a stage, and has reached a flag. */
bool run_has_place_to_lose(const Run *run);

/* If so, moves the stage's bookmark there. */
void run_keep_place(const Run *run);

/* Puts a run that has only just opened at its bookmark. Returns false if it has none. */
bool run_take_up_place(Run *run);

/* The flag that the stage would open at, or 0. */
int32_t flag_to_continue(const Profile *profile, const Listing *listing);

/* Of the featured pack: the stage with the latest bookmark, or else the one after the last that is
 * finished; -1 if only the map can say what is left. */
int stage_to_continue(const Profile *profile);

#endif
