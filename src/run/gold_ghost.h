/* The ghost that shows a stage's gold route: a winning script that its pack keeps as gold/ID.hop.
 * It is played on the stage with that id, whatever stage it names, so it survives renumbering. */
#ifndef HOP_RUN_GOLD_GHOST_H
#define HOP_RUN_GOLD_GHOST_H

#include "run/ghost.h"
#include "save/pack.h"

/* Empty if that stage has none, or one that does not win on that course. */
Ghost gold_ghost_load(const Pack *pack, int stage, Course course, const Host *host);

/* Warns of each that would not be shown, or that is too slow for gold. */
void gold_ghosts_check(const Pack *pack, const Host *host, Diagnostics *diagnostics);

#endif
