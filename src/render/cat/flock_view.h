/* The ghosts of a flock. Starts as {0}. */
#ifndef HOP_RENDER_CAT_FLOCK_VIEW_H
#define HOP_RENDER_CAT_FLOCK_VIEW_H

#include "render/cat/ghost_view.h"
#include "run/flock.h"

typedef struct {
    CatMotion motions[KEPT_RUNS];
} FlockView;

/* After each of its ticks. */
void flock_view_follow(FlockView *view, const Flock *flock, const Stage *stage);
void flock_view_draw(const FlockView *view, const Flock *flock, const Pen *pen, const Stage *stage,
                     double time, double blend);

#endif
