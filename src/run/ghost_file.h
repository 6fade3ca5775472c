/* Ghosts on disk: each is an ordinary script that holds its stage, named after its course. So one
 * of a course that has since changed simply stays there, and comes back if the change is undone. */
#ifndef HOP_RUN_GHOST_FILE_H
#define HOP_RUN_GHOST_FILE_H

#include "level/course.h"
#include "run/ghost.h"
#include "run/play.h"
#include "save/store.h"

typedef struct {
    Course course;
    int32_t ticks;
    Buffer script;
} WonRun;

/* Runs that wait to be saved. Starts as {0}. */
typedef struct {
    WonRun *items;
    size_t count, capacity;
} WonRuns;

/* Replaces `ghost` with the quickest run of that course, or with an empty one. */
void ghost_load(Ghost *ghost, Store *store, const WonRuns *unsaved, Course course);

void ghost_offer(WonRuns *unsaved, const Store *store, Course course, const Play *play);

/* Each run becomes its course's ghost, unless that is as quick. Any that cannot be written stay. */
void ghosts_save(WonRuns *unsaved, Store *store);

void won_runs_free(WonRuns *runs);

#endif
