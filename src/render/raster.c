/* Each edge adds, to the cells that it passes through, the change in coverage from the cell on the
 * left. A running sum along a row is then each pixel's coverage. */
#include "render/raster.h"

#include <limits.h>
#include <stdlib.h>

#include "base/memory.h"

typedef struct {
    Raster *raster;
    int left, top, width, height;
} Region;

/* Adds the part of an edge that lies in one row, from x `low` to `high`. */
static void add_to_row(const Region *region, int y, double low, double high, double height)
{
    float *cells = region->raster->cells + (size_t)y * (size_t)(region->width + 2);
    RowSpan *span = &region->raster->rows[y];
    const int first = (int)clamp(low, 0, region->width);
    const int last = (int)clamp(high, 0, region->width);
    span->first = first < span->first ? first : span->first;
    span->last = last + 1 > span->last ? last + 1 : span->last;

    if (high <= 0 || low >= region->width || (first == last && low >= 0 && high <= region->width)) {
        const double middle = clamp((low + high) / 2, 0, region->width) - first;
        cells[first] += (float)(height * (1 - middle));
        cells[first + 1] += (float)(height * middle);
        return;
    }
    /* What lies off the left of the region covers the whole row, and what lies off the right none.
     */
    const double per_pixel = height / (high - low);
    if (low < 0)
        cells[0] += (float)(-low * per_pixel);
    for (int x = first; x <= last && x < region->width; x++) {
        const double from = low > x ? low - x : 0;
        const double to = high < x + 1 ? high - x : 1;
        const double share = (to - from) * per_pixel;
        cells[x] += (float)(share * (1 - (from + to) / 2));
        cells[x + 1] += (float)(share * (from + to) / 2);
    }
}

static void add_edge(const Region *region, Vec from, Vec to)
{
    const double sign = to.y > from.y ? 1 : -1;
    const Vec upper = sign > 0 ? from : to;
    const Vec lower = sign > 0 ? to : from;
    const double top = clamp(upper.y - region->top, 0, region->height);
    const double bottom = clamp(lower.y - region->top, 0, region->height);
    if (bottom - top < 1e-9)
        return;
    const double lean = (lower.x - upper.x) / (lower.y - upper.y);
    double x = upper.x - region->left + (top + region->top - upper.y) * lean;
    for (int y = (int)top; y < bottom; y++) {
        const double height = (y + 1 < bottom ? y + 1 : bottom) - (y > top ? y : top);
        const double next = x + height * lean;
        add_to_row(region, y, lean < 0 ? next : x, lean < 0 ? x : next, height * sign);
        x = next;
    }
}

static void paint_row(const Region *region, int y, Colour *pixels, Colour colour)
{
    float *cells = region->raster->cells + (size_t)y * (size_t)(region->width + 2);
    const RowSpan span = region->raster->rows[y];
    const int end = span.last < region->width ? span.last + 1 : region->width;
    float coverage = 0;
    for (int x = span.first; x < end;) {
        coverage += cells[x];
        cells[x] = 0;
        int next = x + 1;
        while (next < end && cells[next] == 0)
            next++;
        const uint32_t amount = (uint32_t)(fabsf(coverage) * 256 + 0.5F);
        const Colour covered = amount >= 256 ? colour : colour_scaled(colour, amount);
        if (next == x + 1)
            pixels[x] = colour_over(covered, pixels[x]);
        else
            span_fill(pixels + x, next - x, covered);
        x = next;
    }
    cells[region->width] = cells[region->width + 1] = 0;
}

static Region prepare(Raster *raster, const Canvas *canvas)
{
    Vec low = {INFINITY, INFINITY};
    Vec high = {-INFINITY, -INFINITY};
    for (size_t i = 0; i < raster->count; i++) {
        const Vec point = raster->items[i];
        low = (Vec){point.x < low.x ? point.x : low.x, point.y < low.y ? point.y : low.y};
        high = (Vec){point.x > high.x ? point.x : high.x, point.y > high.y ? point.y : high.y};
    }
    Region region = {raster, (int)clamp(low.x, 0, canvas->width),
                     (int)clamp(low.y, 0, canvas->height), 0, 0};
    region.width = (int)clamp(high.x + 1, 0, canvas->width) - region.left;
    region.height = (int)clamp(high.y + 1, 0, canvas->height) - region.top;
    if (region.width <= 0 || region.height <= 0)
        return (Region){0};

    const size_t cells = (size_t)(region.width + 2) * (size_t)region.height;
    if (cells > raster->cell_capacity) {
        free(raster->cells);
        raster->cell_capacity = cells + cells / 2;
        raster->cells = mem_alloc(raster->cell_capacity, sizeof(float));
    }
    raster->rows =
        mem_reserve(raster->rows, &raster->row_capacity, (size_t)region.height, sizeof(RowSpan));
    for (int y = 0; y < region.height; y++)
        raster->rows[y] = (RowSpan){INT_MAX, -1};
    return region;
}

void raster_fill(Raster *raster, Canvas *canvas, Colour colour)
{
    const Region region = prepare(raster, canvas);
    for (size_t i = 0; region.height && i < raster->count; i++)
        add_edge(&region, raster->items[i], raster->items[i + 1 < raster->count ? i + 1 : 0]);
    for (int y = 0; y < region.height; y++)
        paint_row(&region, y, canvas_row(canvas, region.top + y) + region.left, colour);
    raster->count = 0;
}

void raster_free(Raster *raster)
{
    free(raster->items);
    free(raster->cells);
    free(raster->rows);
    *raster = (Raster){0};
}
