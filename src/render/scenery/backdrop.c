#include "render/scenery/backdrop.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "render/scenery/scenery.h"

static Sprite bake_motif(Motif *motif, int variant, Vec box, double scale, double opacity,
                         Raster *raster, const Theme *theme)
{
    Canvas canvas = canvas_create((int)ceil(box.x * scale), (int)ceil(box.y * scale));
    const Pen pixels = pen_on(&canvas, raster);
    const Pen pen = pen_scaled(&pixels, canvas.width / box.x, scale);
    motif(&pen, theme, variant);
    /* Faded as a whole, since shapes faded one by one would show through each other. */
    for (int i = 0; opacity < 1 && i < canvas.width * canvas.height; i++)
        canvas.pixels[i] = colour_faded(canvas.pixels[i], opacity);
    const Sprite sprite = sprite_from(&canvas);
    canvas_free(&canvas);
    return sprite;
}

static void bake_sky(Backdrop *backdrop, Raster *raster, const Theme *theme)
{
    Canvas *sky = &backdrop->sky;
    SkyRow *rows = backdrop->sky_rows = mem_alloc((size_t)sky->height, sizeof(SkyRow));
    for (int y = 0; y < sky->height; y++) {
        rows[y] = (SkyRow){sky_colour(theme, (double)y / sky->height), 0, sky->width};
        span_fill(canvas_row(sky, y), sky->width, rows[y].colour);
    }
    if (!backdrop->plain)
        sky_draw_lights(sky, raster, theme);
    for (int y = 0; y < sky->height; y++) {
        const Colour *pixels = canvas_row(sky, y);
        SkyRow *row = &rows[y];
        while (row->first < row->end && pixels[row->first] == row->colour)
            row->first++;
        while (row->first < row->end && pixels[row->end - 1] == row->colour)
            row->end--;
    }
}

static void draw_sky(const Backdrop *backdrop, Canvas *canvas)
{
    for (int y = 0; y < canvas->height; y++) {
        const SkyRow row = backdrop->sky_rows[y];
        Colour *pixels = canvas_row(canvas, y);
        span_fill(pixels, row.first, row.colour);
        memcpy(pixels + row.first, canvas_row(&backdrop->sky, y) + row.first,
               (size_t)(row.end - row.first) * sizeof(Colour));
        span_fill(pixels + row.end, canvas->width - row.end, row.colour);
    }
}

static void bake(Backdrop *backdrop, const Canvas *canvas, Raster *raster, const Theme *theme,
                 bool plain)
{
    const double scale = canvas->height / VIEW_HEIGHT;
    backdrop_free(backdrop);
    backdrop->sky = canvas_create(canvas->width, canvas->height);
    backdrop->plain = plain;
    bake_sky(backdrop, raster, theme);
    if (plain)
        return;
    for (int i = 0; i < BACKDROP_VARIANTS; i++) {
        const double nearness = (double)i / (BACKDROP_VARIANTS - 1);
        backdrop->clouds[i] =
            bake_motif(scenery_draw_cloud, i, CLOUD_BOX, scale * mix(0.42, 0.95, nearness),
                       mix(0.6, 0.92, nearness), raster, theme);
        backdrop->far[i] = bake_motif(scenery_draw_far, i, FAR_BOX, scale * mix(0.4, 0.9, nearness),
                                      mix(0.36, 0.52, nearness), raster, theme);
    }
    for (int row = 0; row < SEA_ROWS; row++)
        backdrop->sea[row] = bake_motif(scenery_draw_sea, row, SEA_BOX, scale, 1, raster, theme);
}

typedef struct {
    const Sprite *sprites;
    int variants;
    Vec cell;
    double lowest; /* above the bottom of the view, when that is at its lowest */
    double parallax, drift, bob, chance;
    uint64_t seed;
} Layer;

/* An endless grid that slides by slowly, with a sprite somewhere in most of its cells. */
static void draw_layer(Canvas *canvas, Layer layer, Outlook outlook)
{
    const double scale = canvas->height / VIEW_HEIGHT;
    const Vec shift = {outlook.x * layer.parallax + outlook.time * layer.drift,
                       outlook.altitude * layer.parallax};
    const int64_t last_column = (int64_t)floor((shift.x + canvas->width / scale) / layer.cell.x);
    const int64_t last_row = (int64_t)floor((shift.y + VIEW_HEIGHT) / layer.cell.y);
    for (int64_t row = max64((int64_t)floor(shift.y / layer.cell.y) - 1, 0); row <= last_row;
         row++) {
        for (int64_t column = (int64_t)floor(shift.x / layer.cell.x) - 1; column <= last_column;
             column++) {
            Random random = random_from(layer.seed, column, row);
            const Sprite *sprite = &layer.sprites[random_between(&random, 0, layer.variants - 1)];
            const double x =
                ((double)column + random_range(&random, 0, 0.6)) * layer.cell.x - shift.x;
            const double y = ((double)row + random_range(&random, 0, 0.42)) * layer.cell.y -
                             shift.y + layer.lowest +
                             layer.bob * sin(outlook.time * 0.5 + random_range(&random, 0, TURN));
            if (random_range(&random, 0, 1) < layer.chance)
                sprite_draw(sprite, canvas, (int)floor(x * scale),
                            canvas->height - (int)floor(y * scale) - sprite->height);
        }
    }
}

/* The sea sinks as the view climbs, ever more slowly, so that its back rows never quite go. */
static int sea_top(const Canvas *canvas, int row, Outlook outlook)
{
    static const double heights[SEA_ROWS] = {2.25, 1.7, 0.95};
    const double sunk = (1 + 0.12 * row) * outlook.altitude / (fabs(outlook.altitude) + 9);
    return canvas->height - (int)((heights[row] - sunk) * canvas->height / VIEW_HEIGHT);
}

static void draw_sea_row(const Backdrop *backdrop, Canvas *canvas, int row, Outlook outlook)
{
    static const double parallax[SEA_ROWS] = {0.22, 0.42, 1.12};
    const Sprite *sprite = &backdrop->sea[row];
    const double shift = (outlook.x * parallax[row] + outlook.time * 0.07 * (row + 1)) *
                         canvas->height / VIEW_HEIGHT;
    const int top = sea_top(canvas, row, outlook);
    for (int left = -(int)(shift - sprite->width * floor(shift / sprite->width));
         left < canvas->width; left += sprite->width)
        sprite_draw(sprite, canvas, left, top);
    for (int y = (int)max64(top + sprite->height, 0); y < canvas->height; y++)
        span_fill(canvas_row(canvas, y), canvas->width, outlook.theme->hues[HUE_SEA_BACK + row]);
}

void backdrop_draw_behind(Backdrop *backdrop, Canvas *canvas, Raster *raster, Outlook outlook)
{
    if (backdrop->sky.width != canvas->width || backdrop->sky.height != canvas->height ||
        backdrop->plain != outlook.plain)
        bake(backdrop, canvas, raster, outlook.theme, outlook.plain);
    draw_sky(backdrop, canvas);
    if (outlook.plain)
        return;

    const Layer layers[] = {{backdrop->far, 2, {7, 8}, 2.6, 0.1, 0, 0.06, 0.7, 11},
                            {backdrop->clouds, 3, {8, 5}, 8.4, 0.14, 0.09, 0, 0.75, 3},
                            {backdrop->far + 2, 3, {9, 9}, 1.9, 0.2, 0, 0.1, 0.75, 5},
                            {backdrop->clouds + 3, 2, {12, 6}, 7.4, 0.28, 0.16, 0, 0.75, 8}};
    for (size_t i = 0; i < COUNT_OF(layers); i++)
        draw_layer(canvas, layers[i], outlook);
    for (int row = 0; row + 1 < SEA_ROWS; row++)
        draw_sea_row(backdrop, canvas, row, outlook);
}

void backdrop_draw_in_front(const Backdrop *backdrop, Canvas *canvas, Raster *raster,
                            Outlook outlook)
{
    const Pen pen = view_pen(
        (View){{outlook.x, outlook.altitude}, canvas->height / VIEW_HEIGHT, true}, canvas, raster);
    if (!outlook.calm)
        weather_draw(&pen, outlook.theme, outlook.time);
    draw_sea_row(backdrop, canvas, SEA_ROWS - 1, outlook);
}

void backdrop_free(Backdrop *backdrop)
{
    canvas_free(&backdrop->sky);
    free(backdrop->sky_rows);
    backdrop->sky_rows = NULL;
    for (int i = 0; i < BACKDROP_VARIANTS; i++) {
        sprite_free(&backdrop->clouds[i]);
        sprite_free(&backdrop->far[i]);
    }
    for (int row = 0; row < SEA_ROWS; row++)
        sprite_free(&backdrop->sea[row]);
}
