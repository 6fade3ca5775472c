/* Drains the colour from parts of a picture. Neither presenter can blend in that way, so it changes
 * the list: a shape gets another colour, and a sprite gives way to a drab copy. */
#ifndef HOP_RENDER_GFX_DRAINING_H
#define HOP_RENDER_GFX_DRAINING_H

#include "render/gfx/draw_list.h"

typedef struct {
    Sprite *original, *drab; /* both held */
    int left, top;
    uint64_t cells; /* a hash of those that it lies on */
} DrabCopy;

typedef struct {
    DrabCopy *items;
    size_t count, capacity;
} DrabCopies;

/* Starts as {0}. */
typedef struct {
    uint8_t *cells; /* the caller's to fill, in rows from the top: from 0 for full colour to 255 */
    int columns, rows;
    int side;          /* of a cell, in pixels */
    DrabCopies copies; /* of the last picture */
} Draining;

/* Gives it cells that cover the list's picture. What they hold is then unknown. */
void draining_fit(Draining *draining, const DrawList *list);

/* To the list's items from `first` on. */
void draining_apply(Draining *draining, DrawList *list, size_t first);

void draining_free(Draining *draining);

#endif
