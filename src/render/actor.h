/* How one of a cutscene's actors stands at a moment. */
#ifndef HOP_RENDER_ACTOR_H
#define HOP_RENDER_ACTOR_H

#include "render/gfx/pen.h"
#include "run/screening.h"

typedef struct {
    Vec at, size;
    double tilt; /* in radians */
    double opacity;
    double humours[HUMOUR_COUNT]; /* which add up to 1 */
    bool warping;                 /* its shape is changing, so it is not worth baking */
} Stance;

/* `home` is where it is until it has been placed. */
Stance actor_stance(const Actor *actor, Vec home, double time);

/* At its feet. It is tilted about the point that is `pivot` above them, before it is sized. */
Pen stance_pen(const Pen *world, const Stance *stance, double pivot);

#endif
