/* The presenter that needs no GPU: it puts a list's picture together in memory. */
#ifndef HOP_RENDER_GFX_COMPOSER_H
#define HOP_RENDER_GFX_COMPOSER_H

#include "render/gfx/draw_list.h"
#include "render/gfx/raster.h"

/* Working memory. Starts as {0}. */
typedef struct {
    Raster raster;
    struct {
        Colour *items;
        size_t capacity;
    } band; /* for baking */
} Composer;

/* Over what the canvas holds. The two are the same size. */
void composer_draw(Composer *composer, const DrawList *list, Canvas *canvas);
void composer_free(Composer *composer);

/* For a picture that is made once. It frees the list. */
void compose(DrawList *list, Canvas *canvas);

#endif
