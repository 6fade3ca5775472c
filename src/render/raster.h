/* Fills a polygon with smooth edges, by the exact area that it covers of each pixel. */
#ifndef HOP_RENDER_RASTER_H
#define HOP_RENDER_RASTER_H

#include <stddef.h>

#include "render/canvas.h"
#include "render/maths.h"

typedef struct {
    int first, last;
} RowSpan;

/* Working memory, kept from one polygon to the next. Starts as {0}. */
typedef struct {
    Vec *items; /* the polygon, in pixels */
    size_t count, capacity;
    float *cells; /* all zero between polygons */
    size_t cell_capacity;
    RowSpan *rows;
    size_t row_capacity;
} Raster;

/* Fills the points that have been added, and forgets them. */
void raster_fill(Raster *raster, Canvas *canvas, Colour colour);
void raster_free(Raster *raster);

#endif
