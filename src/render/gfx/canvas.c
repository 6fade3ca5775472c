#include "render/gfx/canvas.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "render/gfx/maths.h"

Canvas canvas_create(int width, int height)
{
    return (Canvas){mem_alloc((size_t)width * (size_t)height, sizeof(Colour)), width, height,
                    width};
}

void canvas_free(Canvas *canvas)
{
    free(canvas->pixels);
    *canvas = (Canvas){0};
}

void canvas_clear(Canvas *canvas)
{
    for (int y = 0; y < canvas->height; y++)
        memset(canvas_row(canvas, y), 0, (size_t)canvas->width * sizeof(Colour));
}

Canvas canvas_part(const Canvas *canvas, int left, int top, int width, int height)
{
    return (Canvas){canvas_row(canvas, top) + left, width, height, canvas->stride};
}

void canvas_tint(Canvas *canvas, Colour colour)
{
    for (int y = 0; y < canvas->height; y++)
        span_fill(canvas_row(canvas, y), canvas->width, colour);
}

Colour colour_faded(Colour colour, double opacity)
{
    return colour_scaled(colour, (uint32_t)(unit_clamp(opacity) * 256));
}

Colour colour_mix(Colour from, Colour to, double amount)
{
    Colour mixed = 0;
    for (int shift = 0; shift < 32; shift += 8)
        mixed |= (Colour)(mix(from >> shift & 0xff, to >> shift & 0xff, unit_clamp(amount)) + 0.5)
                 << shift;
    return mixed;
}

void span_fill(Colour *pixels, int count, Colour colour)
{
    if (colour_is_opaque(colour)) {
        for (int i = 0; i < count; i++)
            pixels[i] = colour;
    } else if (colour) {
        for (int i = 0; i < count; i++)
            pixels[i] = colour_over(colour, pixels[i]);
    }
}
