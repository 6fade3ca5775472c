#include "render/gfx/canvas.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "render/gfx/maths.h"
#include "render/gfx/span.h"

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
    for (int y = 0; y < canvas->height; y++) {
        Colour *row = canvas_row(canvas, y);
        if (canvas->width == 1) /* the editor's grid has hundreds of such lines */
            *row = colour_over(colour, *row);
        else
            span_fill(row, canvas->width, colour);
    }
}

static void widen_row(const Colour *restrict from, Colour *restrict to, int width, int times)
{
    if (times == 2) { /* the usual case, in a form that is vectorised */
        for (ptrdiff_t x = 0; x < width / 2; x++)
            to[2 * x] = to[2 * x + 1] = from[x];
        to[width - 1] = from[(width - 1) / 2];
        return;
    }
    for (int x = 0; x < width; from++) {
        for (const int end = x + times < width ? x + times : width; x < end; x++)
            to[x] = *from;
    }
}

void canvas_enlarge(const Canvas *canvas, Canvas *large, int times)
{
    const int width = (int)min64(large->width, (int64_t)canvas->width * times);
    for (int y = 0; y < large->height && y / times < canvas->height; y++) {
        if (y % times)
            memcpy(canvas_row(large, y), canvas_row(large, y - 1), (size_t)width * sizeof(Colour));
        else
            widen_row(canvas_row(canvas, y / times), canvas_row(large, y), width, times);
    }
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
