/* The cat, as a cutscene directs it. */
#ifndef HOP_RENDER_CAT_CAT_ACTOR_H
#define HOP_RENDER_CAT_CAT_ACTOR_H

#include "render/cat/cat.h"
#include "render/pieces/art.h"

/* `feet` and `own` are its place and pose by the tick, which hold until it is told otherwise. */
void cat_actor_draw(const Pen *pen, const Art *art, Vec feet, const Pose *own, Scarf scarf);

#endif
