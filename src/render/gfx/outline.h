/* Cuts a polygon down to a box, and into triangles. */
#ifndef HOP_RENDER_GFX_OUTLINE_H
#define HOP_RENDER_GFX_OUTLINE_H

#include <stddef.h>

#include "render/gfx/maths.h"

/* Starts as {0}. */
typedef struct {
    Vec *items;
    size_t count, capacity;
} Outline;

typedef struct {
    int *items; /* three corners for each */
    size_t count, capacity;
} Triangles;

typedef struct {
    int before, after;
    bool hollow; /* the outline turns outward here */
} Corner;

/* Working memory. Starts as {0}. */
typedef struct {
    Corner *items;
    size_t capacity;
} Corners;

/* Adds the point unless it is as good as the last one. */
void outline_add(Outline *outline, Vec point);

/* Drops a last point that repeats the first, and makes it run clockwise with y down. Returns the
 * area inside it. */
double outline_close(Outline *outline);

/* `spare` is working memory. */
void outline_clip(Outline *outline, Outline *spare, Area area);

/* Presses nearly flat what lies above or below these heights. Unlike clipping, that cannot leave
 * pieces joined by a line, which are triangulated wrongly. */
void outline_squash(Outline *outline, Outline *spare, double top, double bottom);

/* Of a closed outline, whose points are numbered from `first`. */
void outline_triangulate(const Outline *outline, int first, Corners *corners, Triangles *triangles);

#endif
