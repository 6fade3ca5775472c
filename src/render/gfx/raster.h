/* Fills a polygon or a disc with smooth edges, by the exact area that it covers of each pixel. */
#ifndef HOP_RENDER_GFX_RASTER_H
#define HOP_RENDER_GFX_RASTER_H

#include <stddef.h>

#include "render/gfx/canvas.h"
#include "render/gfx/maths.h"

/* Working memory, kept from one polygon to the next. Starts as {0}. */
typedef struct {
    Vec *items; /* the polygon, in pixels */
    size_t count, capacity;
    /* Both are all zero between polygons. */
    float *cells;
    uint64_t *touched; /* a bit for each cell */
    size_t cell_capacity;
} Raster;

/* Fills the points that have been added, and forgets them. */
void raster_fill(Raster *raster, Canvas *canvas, Colour colour);
/* The same as a polygon of very many sides, at a fraction of the cost. The radius is 2 or more. */
void raster_disc(Canvas *canvas, Vec centre, double radius, Colour colour);

void raster_free(Raster *raster);

#endif
