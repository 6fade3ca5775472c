/* Each edge adds, to the cells that it passes through, the change in coverage from the cell on the
 * left. A running sum along a row is then each pixel's coverage. Only the cells that were touched
 * are visited, so a polygon costs its outline and one fill of its inside. */
#include "render/gfx/raster.h"

#include <stdlib.h>

#include "base/memory.h"
#include "render/gfx/span.h"

typedef struct {
    Raster *raster;
    int width, height;
    size_t stride; /* cells in a row: a whole number of words of `touched` */
} Region;

static void add_to_cells(const Region *region, int x, int y, double here, double next)
{
    const size_t at = (size_t)y * region->stride + (size_t)x;
    region->raster->cells[at] += (float)here;
    region->raster->cells[at + 1] += (float)next;
    region->raster->touched[at / 64] |= UINT64_C(1) << at % 64;
    region->raster->touched[(at + 1) / 64] |= UINT64_C(1) << (at + 1) % 64;
}

/* Adds the part of an edge that lies in one row, from x `low` to `high`. */
static void add_to_row(const Region *region, int y, double low, double high, double height)
{
    const int first = (int)clamp(low, 0, region->width);
    const int last = (int)clamp(high, 0, region->width);

    if (high <= 0 || low >= region->width || (first == last && low >= 0 && high <= region->width)) {
        const double middle = clamp((low + high) / 2, 0, region->width) - first;
        add_to_cells(region, first, y, height * (1 - middle), height * middle);
        return;
    }
    /* What lies off the left of the region covers the whole row; what lies off the right, none. */
    const double per_pixel = height / (high - low);
    if (low < 0)
        add_to_cells(region, 0, y, -low * per_pixel, 0);
    for (int x = first; x <= last && x < region->width; x++) {
        const double from = low > x ? low - x : 0;
        const double to = high < x + 1 ? high - x : 1;
        const double share = (to - from) * per_pixel;
        add_to_cells(region, x, y, share * (1 - (from + to) / 2), share * (from + to) / 2);
    }
}

static void add_edge(const Region *region, Vec from, Vec to)
{
    const double sign = to.y > from.y ? 1 : -1;
    const Vec upper = sign > 0 ? from : to;
    const Vec lower = sign > 0 ? to : from;
    const double top = clamp(upper.y, 0, region->height);
    const double bottom = clamp(lower.y, 0, region->height);
    if (bottom - top < 1e-9)
        return;
    const double lean = (lower.x - upper.x) / (lower.y - upper.y);
    double x = upper.x + (top - upper.y) * lean;
    for (int y = (int)top; y < bottom; y++) {
        const double height = (y + 1 < bottom ? y + 1 : bottom) - (y > top ? y : top);
        const double next = x + height * lean;
        add_to_row(region, y, lean < 0 ? next : x, lean < 0 ? x : next, height * sign);
        x = next;
    }
}

static int lowest_bit(uint64_t bits)
{
#ifdef __GNUC__
    return __builtin_ctzll(bits);
#else
    int place = 0;
    while (!(bits >> place & 1))
        place++;
    return place;
#endif
}

static void paint(Colour *pixels, int count, Colour colour, float coverage)
{
    const uint32_t amount = (uint32_t)(fabsf(coverage) * 256 + 0.5F);
    const Colour covered = amount >= 256 ? colour : colour_scaled(colour, amount);
    if (count == 1)
        *pixels = colour_over(covered, *pixels);
    else if (count > 1 && covered)
        span_fill(pixels, count, covered);
}

static void paint_row(const Region *region, int y, Colour *pixels, Colour colour)
{
    float *cells = region->raster->cells + (size_t)y * region->stride;
    uint64_t *touched = region->raster->touched + (size_t)y * region->stride / 64;
    float coverage = 0;
    int from = 0;
    for (size_t word = 0; word < region->stride / 64; touched[word++] = 0) {
        for (uint64_t bits = touched[word]; bits; bits &= bits - 1) {
            const int x = (int)word * 64 + lowest_bit(bits);
            if (coverage != 0)
                paint(pixels + from, (x < region->width ? x : region->width) - from, colour,
                      coverage);
            coverage += cells[x];
            cells[x] = 0;
            from = x;
        }
    }
    if (from < region->width) /* the polygon may go on past the canvas */
        paint(pixels + from, region->width - from, colour, coverage);
}

static Region prepare(Raster *raster, const Canvas *canvas)
{
    const Region region = {raster, canvas->width, canvas->height,
                           ((size_t)canvas->width + 2 + 63) / 64 * 64};
    const size_t cells = region.stride * (size_t)region.height;
    if (cells > raster->cell_capacity) {
        free(raster->cells);
        free(raster->touched);
        raster->cell_capacity = cells + cells / 2;
        raster->cells = mem_alloc(raster->cell_capacity, sizeof(float));
        raster->touched = mem_alloc(raster->cell_capacity / 64, sizeof(uint64_t));
    }
    return region;
}

void raster_fill(Raster *raster, Canvas *canvas, const Vec *points, size_t count, Vec shift,
                 Shading shading)
{
    const Region region = prepare(raster, canvas);
    for (size_t i = 0; i < count; i++)
        add_edge(&region, vec_add(points[i], shift),
                 vec_add(points[i + 1 < count ? i + 1 : 0], shift));
    for (int y = 0; y < region.height; y++) {
        const Colour colour =
            shading.highest == shading.lowest
                ? shading.highest
                : colour_mix(shading.highest, shading.lowest,
                             (y + 0.5 - shading.top) / (shading.bottom - shading.top));
        paint_row(&region, y, canvas_row(canvas, y), colour);
    }
}

/* A pixel's coverage is how far its middle is inside the rim, plus a half. `squared` is the square
 * of the row's distance from the centre. */
static void paint_rim(Colour *row, int from, int to, double centre, double squared, double radius,
                      Colour colour)
{
    for (int x = from; x < to; x++) {
        const float across = (float)(x + 0.5 - centre);
        const float inside = (float)radius + 0.5F - sqrtf(across * across + (float)squared);
        if (inside > 0)
            paint(row + x, 1, colour, inside);
    }
}

void raster_disc(Canvas *canvas, Vec centre, double radius, Colour colour)
{
    const int end = (int)clamp(centre.y + radius + 1, 0, canvas->height);
    for (int y = (int)clamp(centre.y - radius, 0, canvas->height); y < end; y++) {
        const double squared = (y + 0.5 - centre.y) * (y + 0.5 - centre.y);
        const double outer = sqrt(clamp((radius + 0.5) * (radius + 0.5) - squared, 0, INFINITY));
        const double inner = sqrt(clamp((radius - 0.5) * (radius - 0.5) - squared, 0, INFINITY));
        const double edges[4] = {-outer, -inner, inner, outer};
        int x[4];
        for (int i = 0; i < 4; i++)
            x[i] = (int)clamp(centre.x + edges[i] + 0.5, 0, canvas->width);
        Colour *row = canvas_row(canvas, y);
        paint_rim(row, x[0], x[1], centre.x, squared, radius, colour);
        span_fill(row + x[1], x[2] - x[1], colour);
        paint_rim(row, x[2], x[3], centre.x, squared, radius, colour);
    }
}

void raster_glow(Canvas *canvas, Vec centre, double radius, Colour colour)
{
    const int width = canvas->width;
    const float step = (float)(1 / radius);
    const float left = (float)(0.5 - centre.x) * step;
    for (int y = 0; y < canvas->height; y++) {
        const float down = (float)(y + 0.5 - centre.y) * step;
        Colour *row = canvas_row(canvas, y);
        for (int x = 0; x < width; x++) {
            const float across = left + (float)x * step;
            const float near = 1 - sqrtf(across * across + down * down);
            /* The square of what is above zero, with no branch to keep it from being vectorised. */
            const int amount = (int)(128 * near * (near + fabsf(near)) + 0.9F);
            row[x] = colour_over(colour_scaled(colour, (uint32_t)amount), row[x]);
        }
    }
}

void raster_free(Raster *raster)
{
    free(raster->cells);
    free(raster->touched);
    *raster = (Raster){0};
}
