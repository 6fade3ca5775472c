/* Keeping the player's place in the featured pack, until its stage is finished. */
#ifndef HOP_RUN_RESUMING_H
#define HOP_RUN_RESUMING_H

#include "run/run.h"

/* Moves the bookmark to this run, if it is a true one and has reached a flag. */
void run_keep_place(const Run *run);

/* Puts a run that has only just opened at its bookmark. Returns false if it has none. */
bool run_take_up_place(Run *run);

/* Of the featured pack: the stage with the bookmark, or else the one after the last that is
 * finished; -1 if only the map can say what is left. */
int stage_to_continue(const Profile *profile);

#endif
