/* The cat's scarf, which shows the moves that it has left where a stage can give them back. */
#ifndef HOP_RENDER_CAT_SCARF_H
#define HOP_RENDER_CAT_SCARF_H

#include "render/cat/cat.h"

/* With `cut`, it does not ease from what went before. */
void scarf_follow(CatMotion *motion, const Play *play, bool cut);

/* With the pen at the neck, in the cat's grid. The flash goes behind the whole cat. */
void scarf_draw(const Pen *pen, const double *pose, Scarf scarf, double time);
void scarf_draw_flash(const Pen *pen, const double *pose);

#endif
