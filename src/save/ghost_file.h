/* Ghosts on disk: each is an ordinary script that holds its stage, named after its course. So one
 * of a course that has since changed simply stays there, and comes back if the change is undone. */
#ifndef HOP_SAVE_GHOST_FILE_H
#define HOP_SAVE_GHOST_FILE_H

#include "level/course.h"
#include "play/ghost.h"
#include "play/play.h"
#include "save/store.h"

/* Replaces `ghost`, with an empty one if there is none. */
void ghost_load(Ghost *ghost, Store *store, Course course);

/* Makes a won run the ghost, unless `ghost` or the one on disk is as quick. */
void ghost_save(Ghost *ghost, Store *store, Course course, const Play *play);

#endif
