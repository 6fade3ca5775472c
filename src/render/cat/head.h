/* The cat's head, and the looks on its face. */
#ifndef HOP_RENDER_CAT_HEAD_H
#define HOP_RENDER_CAT_HEAD_H

#include "render/cat/cat.h"

/* In radians a second. */
#define LICK_RATE 11.0

/* With the pen at its middle, in the cat's grid. */
void head_draw(const Pen *pen, const double *pose, double time);

#endif
