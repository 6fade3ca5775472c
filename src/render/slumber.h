/* On a world's own map, the land round a still mill sleeps: it is drab, and nothing there moves.
 * Life spreads outward from a mill that starts. */
#ifndef HOP_RENDER_SLUMBER_H
#define HOP_RENDER_SLUMBER_H

#include "render/gfx/draining.h"
#include "render/pieces/art.h"

/* Starts as {0}. */
typedef struct {
    Draining draining;
    uint64_t made_for; /* the view and the mills that its cells were filled for */
} Slumber;

/* How far from a waking mill life has come. */
double slumber_front(const Diorama *diorama, double age);

/* Draws scenery: still where the land sleeps, and coming or going as life reaches it. */
void slumber_draw_scenery(const Pen *pen, const Art *art, const Piece *piece, Drawing *drawing);

/* Drains the colour from what sleeps, among the list's items from `first` on. */
void slumber_drain(Slumber *slumber, const Pen *pen, const Art *art, size_t first);

void slumber_free(Slumber *slumber);

#endif
