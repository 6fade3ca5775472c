/* The cat's shadow lies on whatever it would land on, so that it helps to aim. */
#ifndef HOP_RENDER_CAT_SHADOW_H
#define HOP_RENDER_CAT_SHADOW_H

#include "render/gfx/pen.h"
#include "run/play.h"

/* `cat` is where its feet are drawn. */
void shadow_draw(const Pen *pen, const Play *play, Vec cat);

#endif
