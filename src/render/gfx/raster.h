/* Fills a polygon or a disc with smooth edges, by the exact area that it covers of each pixel. */
#ifndef HOP_RENDER_GFX_RASTER_H
#define HOP_RENDER_GFX_RASTER_H

#include <stddef.h>

#include "render/gfx/canvas.h"
#include "render/gfx/maths.h"

/* Working memory, all zero between polygons. Starts as {0}. */
typedef struct {
    float *cells;
    uint64_t *touched; /* a bit for each cell */
    size_t cell_capacity;
} Raster;

/* From one colour at the row `top` to another at `bottom`. */
typedef struct {
    Colour highest, lowest;
    int top, bottom;
} Shading;

/* The points are moved by `shift`. Each row of the canvas has a cost, so it should fit closely. */
void raster_fill(Raster *raster, Canvas *canvas, const Vec *points, size_t count, Vec shift,
                 Shading shading);

/* The same as a polygon of very many sides, at a fraction of the cost. The radius is 2 or more. */
void raster_disc(Canvas *canvas, Vec centre, double radius, Colour colour);

void raster_glow(Canvas *canvas, Vec centre, double radius, Colour colour);

void raster_free(Raster *raster);

#endif
