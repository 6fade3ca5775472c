#include "render/gfx/packed.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "base/exact.h"
#include "base/memory.h"
#include "render/gfx/span.h"

/* Starting a run costs as much as blending several pixels, so short stretches are not worth one. */
enum { SHORTEST_FILL = 24, SHORTEST_GAP = 8, SHORTEST_COPY = 24, BLENDED_TOGETHER = 4 };

static int same_from(const Colour *row, int x, int end)
{
    const int first = x;
    while (x + BLENDED_TOGETHER < end &&
           memcmp(row + x, row + x + 1, sizeof(Colour[BLENDED_TOGETHER])) == 0)
        x += BLENDED_TOGETHER;
    while (x < end && row[x] == row[first])
        x++;
    return x - first;
}

/* Up to the next fill or gap, or pixel that is not opaque. */
static int opaque_from(const Colour *row, int first, int end)
{
    int x = first;
    for (int same = 0; x < end && colour_is_opaque(row[x]); x++) {
        same = x > first && row[x] == row[x - 1] ? same + 1 : 1;
        if (same == SHORTEST_FILL)
            return x + 1 - same - first;
    }
    return x - first;
}

/* Most pixels of a soft picture are ruled out by one comparison, before any counting. */
static bool begins_a_quick_run(const Colour *row, int x, int end)
{
    const int fill = row[x] ? SHORTEST_FILL : SHORTEST_GAP;
    if (x + fill <= end && row[x + fill - 1] == row[x] && same_from(row, x, x + fill) == fill)
        return true;
    return x + SHORTEST_COPY <= end && colour_is_opaque(row[x] & row[x + SHORTEST_COPY - 1]) &&
           opaque_from(row, x, x + SHORTEST_COPY) == SHORTEST_COPY;
}

/* Anything can be blended, so it goes on in whole groups until a quicker run could begin. */
static int blended_from(const Colour *row, int first, int end)
{
    int x = first;
    do
        x += BLENDED_TOGETHER;
    while (x < end && !begins_a_quick_run(row, x, end));
    return (int)min64(x, end) - first;
}

static PixelRun run_at(const Colour *row, int x, int end)
{
    const int same = same_from(row, x, end);
    if (!row[x] || same >= SHORTEST_FILL)
        return (PixelRun){(uint16_t)x, (uint16_t)same, PIXELS_ALIKE, row[x]};
    const int opaque = opaque_from(row, x, end);
    if (opaque >= SHORTEST_COPY)
        return (PixelRun){(uint16_t)x, (uint16_t)opaque, PIXELS_OPAQUE, 0};
    return (PixelRun){(uint16_t)x, (uint16_t)blended_from(row, x, end), PIXELS_MIXED, 0};
}

static void add_row(Packed *packed, const Colour *row, int width)
{
    for (int x = 0; x < width;) {
        PixelRun run = run_at(row, x, width);
        if (run.kind != PIXELS_ALIKE) {
            run.value = (uint32_t)packed->pixels.count;
            packed->pixels.count += run.length;
            packed->pixels.items = mem_reserve(packed->pixels.items, &packed->pixels.capacity,
                                               packed->pixels.count, sizeof(Colour));
            memcpy(packed->pixels.items + run.value, row + x, run.length * sizeof(Colour));
        }
        if (row[x])
            LIST_PUSH(&packed->runs, run);
        x += run.length;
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
