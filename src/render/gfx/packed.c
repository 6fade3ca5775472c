#include "render/gfx/packed.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "render/gfx/span.h"

enum { SHORTEST_FILL = 12 };

static int same_from(const Colour *row, int x, int end)
{
    const int first = x;
    while (x < end && row[x] == row[first])
        x++;
    return x - first;
}

/* Up to the next pixel that is clear, is opaque unlike these, or begins a fill. */
static int mixed_from(const Colour *row, int first, int end)
{
    int x = first;
    while (x < end && row[x] && colour_is_opaque(row[x]) == colour_is_opaque(row[first])) {
        const int same = same_from(row, x, end);
        if (same >= SHORTEST_FILL)
            break;
        x += same;
    }
    return x - first;
}

static void add_row(Packed *packed, const Colour *row, int width)
{
    for (int x = 0, length; x < width; x += length) {
        length = mixed_from(row, x, width);
        PixelRun run = {.x = (uint16_t)x, .kind = PIXELS_ALIKE, .value = row[x]};
        if (length) {
            run.kind = colour_is_opaque(row[x]) ? PIXELS_OPAQUE : PIXELS_TRANSLUCENT;
            run.value = (uint32_t)packed->pixels.count;
            packed->pixels.count += (size_t)length;
            packed->pixels.items = mem_reserve(packed->pixels.items, &packed->pixels.capacity,
                                               packed->pixels.count, sizeof(Colour));
            memcpy(packed->pixels.items + run.value, row + x, (size_t)length * sizeof(Colour));
        } else {
            length = same_from(row, x, width);
        }
        run.length = (uint16_t)length;
        if (row[x])
            LIST_PUSH(&packed->runs, run);
    }
    LIST_PUSH(&packed->rows, (uint32_t)packed->runs.count);
}

void packed_add_rows(Packed *packed, const Canvas *canvas)
{
    for (int y = 0; y < canvas->height; y++)
        add_row(packed, canvas_row(canvas, y),
                canvas->width < WIDEST_PACKED ? canvas->width : WIDEST_PACKED);
}

static void draw_run(const Packed *packed, PixelRun run, Colour *row, int width, int x, Colour tint)
{
    const int skipped = x < 0 ? -x : 0;
    const int count = (x + run.length > width ? width - x : run.length) - skipped;
    if (count <= 0)
        return;
    Colour *to = row + (x + skipped);
    if (run.kind == PIXELS_ALIKE) {
        span_fill(to, count, tint == WHITE ? run.value : colour_tinted(run.value, tint));
        return;
    }
    const Colour *from = packed->pixels.items + run.value + skipped;
    if (run.kind == PIXELS_OPAQUE && tint == WHITE)
        memcpy(to, from, (size_t)count * sizeof(Colour));
    else
        span_blend(to, count, from, tint);
}

void packed_draw(const Packed *packed, Canvas *canvas, int left, int top, Colour tint)
{
    const uint32_t *ends = packed->rows.items;
    for (int y = top < 0 ? -top : 0; y < (int)packed->rows.count && top + y < canvas->height; y++) {
        for (uint32_t i = y ? ends[y - 1] : 0; i < ends[y]; i++)
            draw_run(packed, packed->runs.items[i], canvas_row(canvas, top + y), canvas->width,
                     left + packed->runs.items[i].x, tint);
    }
}

void packed_free(Packed *packed)
{
    free(packed->rows.items);
    free(packed->runs.items);
    free(packed->pixels.items);
    *packed = (Packed){0};
}
