/* As much of one fabric as a picture shows, to paint a texture on. */
#ifndef HOP_RENDER_LAND_PATCH_H
#define HOP_RENDER_LAND_PATCH_H

#include "render/land/land.h"
#include "render/pieces/shape.h"

/* Neighbours overlap by a pixel, so that no seam shows. So all paint on them must be opaque. */
typedef struct {
    Shape shape;
    Area bounds;
} Slab;

typedef struct {
    const Pen *pen;
    const Stage *stage;
    const Parcel *parcel;
    Fabric fabric;
    Palette palette;
    bool wall;
    double pixel; /* in units */
    Area bounds;  /* of what can be seen of the slabs */
    struct {
        Slab *items;
        size_t count, capacity;
    } slabs;
} Patch;

/* A slab that cannot be seen is left out. */
void patch_add(Patch *patch, Shape shape);

/* Paints the part of a convex shape that is on the patch. */
void patch_fill(const Patch *patch, const Shape *shape, Colour colour);
void patch_fill_area(const Patch *patch, Area area, Colour colour);
void patch_flood(const Patch *patch, Colour colour);

/* Whether a point is in one of the fabric's pieces, and that far from any rim. */
bool patch_has_room(const Patch *patch, Vec point, double radius);

/* From 1 just under the open ground, to 0 deep down. */
double patch_daylight(const Patch *patch, Vec point);

/* The cells of a grid over the whole world that reach within `margin` of the patch. */
Box patch_cells(const Patch *patch, Vec size, double margin);

/* From dark at 0 to light at 1. */
static inline Colour patch_tone(const Patch *patch, double light)
{
    return colour_mix(patch->palette.dark, patch->palette.light, unit_clamp(light));
}

#endif
