/* A finished picture, packed as runs of pixels. Clear pixels are left out, a run of one colour is
 * filled and opaque ones are copied, so only soft edges cost much. Starts as {0}, with no rows. */
#ifndef HOP_RENDER_GFX_PACKED_H
#define HOP_RENDER_GFX_PACKED_H

#include <stddef.h>

#include "render/gfx/canvas.h"

enum { WIDEST_PACKED = UINT16_MAX };

typedef enum { PIXELS_ALIKE, PIXELS_OPAQUE, PIXELS_MIXED } PixelRunKind;

typedef struct {
    uint16_t x, length;
    PixelRunKind kind;
    uint32_t value; /* its one colour, or where its pixels begin */
} PixelRun;

typedef struct {
    struct {
        uint32_t *items; /* where each row's runs end */
        size_t count, capacity;
    } rows;
    struct {
        PixelRun *items;
        size_t count, capacity;
    } runs;
    struct {
        Colour *items;
        size_t count, capacity;
    } pixels;
} Packed;

/* Adds the canvas under the rows that it has. */
void packed_add_rows(Packed *packed, const Canvas *canvas);

/* Its colours are multiplied by `tint`. */
void packed_draw(const Packed *packed, Canvas *canvas, int left, int top, Colour tint);

void packed_free(Packed *packed);

#endif
