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

/* One row of a region. */
typedef struct {
    float *cells;
    uint64_t *touched;
} Row;

static inline Row row_of(const Region *region, int y)
{
    const size_t start = (size_t)y * region->stride;
    return (Row){region->raster->cells + start, region->raster->touched + start / 64};
}

/* From one cell to another, both included. */
static inline void touch(Row row, unsigned first, unsigned last)
{
    uint64_t bits = UINT64_MAX << first % 64;
    for (unsigned word = first / 64; word < last / 64; word++, bits = UINT64_MAX)
        row.touched[word] |= bits;
    row.touched[last / 64] |= bits & UINT64_MAX >> (63 - last % 64);
}

/* Adds the part of an edge that lies in one row, from x `low` to `high`, both within the region. */
static inline void add_to_row(Row row, float low, float high, float height)
{
    const int first = (int)low;
    const int last = (int)high;
    touch(row, (unsigned)first, (unsigned)last + 1);
    if (first == last) {
        const float passed = height * ((low + high) / 2 - (float)first);
        row.cells[first] += height - passed;
        row.cells[first + 1] += passed;
        return;
    }
    /* Half of what each pixel has of the edge is passed on to the next; less of the last's. */
    const float per_pixel = height / (high - low);
    const float entry = (float)(first + 1) - low;
    const float exit = high - (float)last;
    const float kept = per_pixel * entry * entry / 2;
    float passed = per_pixel * entry - kept;
    row.cells[first] += kept;
    for (int x = first + 1; x < last; x++) {
        row.cells[x] += passed + per_pixel / 2;
        passed = per_pixel / 2;
    }
    const float beyond = per_pixel * exit * exit / 2;
    row.cells[last] += passed + per_pixel * exit - beyond;
    row.cells[last + 1] += beyond;
}

/* What lies off the left of the region covers the whole row; what lies off the right, none. */
static void add_to_row_clipped(Row row, double width, double low, double high, double height)
{
    const double from = clamp(low, 0, width);
    const double to = clamp(high, 0, width);
    if (high <= 0)
        add_to_row(row, 0, 0, (float)height);
    else if (low < 0)
        add_to_row(row, 0, 0, (float)(height * -low / (high - low)));
    if (to > from)
        add_to_row(row, (float)from, (float)to, (float)(height * (to - from) / (high - low)));
}

static void add_edge(const Region *region, Vec from, Vec to)
{
    const double sign = to.y > from.y ? 1 : -1;
    const Vec upper = sign > 0 ? from : to;
    const Vec lower = sign > 0 ? to : from;
    const double top = upper.y > 0 ? upper.y : 0;
    const double bottom = lower.y < region->height ? lower.y : region->height;
    if (bottom - top < 1e-9)
        return;
    const double width = region->width;
    const double lean = (lower.x - upper.x) / (lower.y - upper.y);
    double x = upper.x + (top - upper.y) * lean;
    for (int y = (int)top; y < bottom; y++) {
        const double height = (y + 1 < bottom ? y + 1 : bottom) - (y > top ? y : top);
        const double next = x + height * lean;
        const double low = x < next ? x : next;
        const double high = x > next ? x : next;
        if (low >= 0 && high <= width)
            add_to_row(row_of(region, y), (float)low, (float)high, (float)(height * sign));
        else
            add_to_row_clipped(row_of(region, y), width, low, high, height * sign);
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

static inline Colour covered_by(Colour colour, float coverage)
{
    const int amount = (int)(fabsf(coverage) * 256 + 0.5F);
    return colour_scaled(colour, (uint32_t)(amount < 256 ? amount : 256));
}

/* Each touched cell is a pixel of the edge. Between them the coverage stays as it is. */
static void paint_row(const Region *region, int y, Colour *pixels, Colour colour)
{
    const Row row = row_of(region, y);
    const int width = region->width;
    const size_t words = region->stride / 64;
    float coverage = 0;
    Colour covered = 0;
    int from = 0;
    for (size_t word = 0; word < words; row.touched[word++] = 0) {
        for (uint64_t bits = row.touched[word]; bits; bits &= bits - 1) {
            const int x = (int)word * 64 + lowest_bit(bits);
            coverage += row.cells[x];
            row.cells[x] = 0;
            if (x >= width)
                continue;
            if (x > from && covered)
                span_fill(pixels + from, x - from, covered);
            covered = covered_by(colour, coverage);
            pixels[x] = colour_over(covered, pixels[x]);
            from = x + 1;
        }
    }
    if (from < width && covered) /* the polygon may go on past the canvas */
        span_fill(pixels + from, width - from, covered);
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
            row[x] = colour_over(covered_by(colour, inside), row[x]);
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
