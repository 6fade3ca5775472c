/* How a storm is felt before it is seen: gloom from its side, rain and leaves blown ahead of it,
 * lightning, and a rumble of the view. With reduced motion there is only the gloom. */
#ifndef HOP_RENDER_OMENS_H
#define HOP_RENDER_OMENS_H

#include "render/pieces/storm_art.h"

/* The storm that is nearest, of those that go one way. */
typedef struct {
    PieceId storm; /* NO_PIECE if none is there */
    double dread;  /* from 0, far off, to 1 */
} Omen;

/* Starts as {0}. */
typedef struct {
    Omen ways[STORM_WAYS];
} Omens;

/* With `cut`, it does not ease from what went before. */
void omens_tick(Omens *omens, const Play *play, bool cut);

/* How far to move the view. */
Vec omens_rumble(const Omens *omens, double time);

/* Behind the cat and the things that it must see. */
void omens_draw_gloom(const Omens *omens, const Pen *pen, const Art *art, bool calm);

/* Over the storm itself. */
void omens_draw_weather(const Omens *omens, const Pen *pen, const Art *art);

#endif
