/* Colours, and pixels in memory. */
#ifndef HOP_RENDER_GFX_CANVAS_H
#define HOP_RENDER_GFX_CANVAS_H

#include <stdbool.h>

#include "base/colour.h"

typedef struct {
    Colour *pixels;
    int width, height, stride;
} Canvas;

/* Transparent. */
Canvas canvas_create(int width, int height);
void canvas_free(Canvas *canvas);
void canvas_clear(Canvas *canvas);

/* A window onto part of a canvas, sharing its pixels. The part must lie inside it. */
Canvas canvas_part(const Canvas *canvas, int left, int top, int width, int height);

/* Lays a colour over all of it. */
void canvas_tint(Canvas *canvas, Colour colour);

/* Fills `large` from its top left, with a square of pixels for each of the other's. */
void canvas_enlarge(const Canvas *canvas, Canvas *large, int times);

static inline Colour *canvas_row(const Canvas *canvas, int y)
{
    return canvas->pixels + (int64_t)y * canvas->stride;
}

/* `amount` runs from 0 to 256. Two channels are worked in each multiplication. */
static inline Colour colour_scaled(Colour colour, uint32_t amount)
{
    return ((colour & 0xff00ffU) * amount >> 8 & 0xff00ffU) |
           ((colour >> 8 & 0xff00ffU) * amount & 0xff00ff00U);
}

static inline bool colour_is_opaque(Colour colour)
{
    return colour >> 24 == 0xff;
}

/* Each channel is multiplied by the tint's, so white changes nothing. */
static inline Colour colour_tinted(Colour colour, Colour tint)
{
    Colour tinted = 0;
    for (int shift = 0; shift < 32; shift += 8)
        tinted |= ((colour >> shift & 0xff) * (tint >> shift & 0xff) + 0xff) >> 8 << shift;
    return tinted;
}

static inline Colour colour_over(Colour top, Colour under)
{
    return top + colour_scaled(under, 256 - (top >> 24));
}

Colour colour_faded(Colour colour, double opacity);
Colour colour_mix(Colour from, Colour to, double amount);

#endif
