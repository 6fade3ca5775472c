#include "render/scenery/backdrop.h"

#include "base/memory.h"
#include "render/scenery/scenery.h"

static Sprite *make_motif(Motif *motif, int variant, Vec box, double scale, const Theme *theme)
{
    DrawList list = {.width = (int)ceil(box.x * scale), .height = (int)ceil(box.y * scale)};
    const Pen pixels = pen_on(&list);
    const Pen pen = pen_scaled(&pixels, list.width / box.x, scale);
    motif(&pen, theme, variant);
    return sprite_from_list(&list);
}

static double nearness_of(int variant)
{
    return (double)variant / (BACKDROP_VARIANTS - 1);
}

static void make_sprites(Backdrop *backdrop, const DrawList *picture, Outlook outlook)
{
    const Theme *theme = outlook.theme;
    const double scale = picture->height / VIEW_HEIGHT;
    DrawList sky = {.width = picture->width, .height = picture->height};
    sky_draw(&sky, theme);
    if (!outlook.plain)
        sky_draw_lights(&sky, theme);
    backdrop_free(backdrop);
    *backdrop = (Backdrop){.plain = outlook.plain, .sky = sprite_from_list(&sky)};
    if (outlook.plain)
        return;
    for (int i = 0; i < BACKDROP_VARIANTS; i++) {
        backdrop->clouds[i] = make_motif(scenery_draw_cloud, i, CLOUD_BOX,
                                         scale * mix(0.42, 0.95, nearness_of(i)), theme);
        backdrop->far[i] =
            make_motif(scenery_draw_far, i, FAR_BOX, scale * mix(0.4, 0.9, nearness_of(i)), theme);
    }
    for (int row = 0; row < SEA_ROWS; row++)
        backdrop->sea[row] = make_motif(scenery_draw_sea, row, SEA_BOX, scale, theme);
}

typedef struct {
    Sprite *const *sprites;
    int first, variants;
    double faintest, boldest; /* the opacities of the farthest variant and the nearest */
    Vec cell;
    double lowest; /* above the bottom of the view, when that is at its lowest */
    double parallax, drift, bob, chance;
    uint64_t seed;
} Layer;

/* An endless grid that slides by slowly, with a sprite somewhere in most of its cells. */
static void draw_layer(DrawList *list, Layer layer, Outlook outlook)
{
    const double scale = list->height / VIEW_HEIGHT;
    const Vec shift = {outlook.x * layer.parallax + outlook.time * layer.drift,
                       outlook.altitude * layer.parallax};
    const int64_t last_column = (int64_t)floor((shift.x + list->width / scale) / layer.cell.x);
    const int64_t last_row = (int64_t)floor((shift.y + VIEW_HEIGHT) / layer.cell.y);
    for (int64_t row = max64((int64_t)floor(shift.y / layer.cell.y) - 1, 0); row <= last_row;
         row++) {
        for (int64_t column = (int64_t)floor(shift.x / layer.cell.x) - 1; column <= last_column;
             column++) {
            Random random = random_from(layer.seed, column, row);
            const int variant = layer.first + (int)random_between(&random, 0, layer.variants - 1);
            Sprite *sprite = layer.sprites[variant];
            const double x =
                ((double)column + random_range(&random, 0, 0.6)) * layer.cell.x - shift.x;
            const double y = ((double)row + random_range(&random, 0, 0.42)) * layer.cell.y -
                             shift.y + layer.lowest +
                             layer.bob * sin(outlook.time * 0.5 + random_range(&random, 0, TURN));
            if (random_range(&random, 0, 1) < layer.chance)
                draw_list_add_sprite(
                    list, sprite, (int)floor(x * scale),
                    list->height - (int)floor(y * scale) - sprite->height,
                    colour_faded(WHITE, mix(layer.faintest, layer.boldest, nearness_of(variant))));
        }
    }
}

/* The sea sinks as the view climbs, ever more slowly, so that its back rows never quite go. */
static int sea_top(const DrawList *list, int row, Outlook outlook)
{
    static const double heights[SEA_ROWS] = {2.25, 1.7, 0.95};
    const double sunk = (1 + 0.12 * row) * outlook.altitude / (fabs(outlook.altitude) + 9);
    return list->height - (int)((heights[row] - sunk) * list->height / VIEW_HEIGHT);
}

static void draw_sea_row(const Backdrop *backdrop, DrawList *list, int row, Outlook outlook)
{
    static const double parallax[SEA_ROWS] = {0.22, 0.42, 1.12};
    Sprite *sprite = backdrop->sea[row];
    const double shift =
        (outlook.x * parallax[row] + outlook.time * 0.07 * (row + 1)) * list->height / VIEW_HEIGHT;
    const int top = sea_top(list, row, outlook);
    for (int left = -(int)(shift - sprite->width * floor(shift / sprite->width));
         left < list->width; left += sprite->width)
        draw_list_add_sprite(list, sprite, left, top, WHITE);
    draw_list_add_box(list, (PixelBox){0, top + sprite->height, list->width, list->height},
                      outlook.theme->hues[HUE_SEA_BACK + row]);
}

void backdrop_draw_behind(Backdrop *backdrop, DrawList *list, Outlook outlook)
{
    const Sprite *sky = backdrop->sky;
    if (!sky || sky->width != list->width || sky->height != list->height ||
        backdrop->plain != outlook.plain)
        make_sprites(backdrop, list, outlook);
    draw_list_add_sprite(list, backdrop->sky, 0, 0, WHITE);
    if (outlook.plain)
        return;

    const Layer layers[] = {
        {backdrop->far, 0, 2, 0.36, 0.52, {7, 8}, 2.6, 0.1, 0, 0.06, 0.7, 11},
        {backdrop->clouds, 0, 3, 0.6, 0.92, {8, 5}, 8.4, 0.14, 0.09, 0, 0.75, 3},
        {backdrop->far, 2, 3, 0.36, 0.52, {9, 9}, 1.9, 0.2, 0, 0.1, 0.75, 5},
        {backdrop->clouds, 3, 2, 0.6, 0.92, {12, 6}, 7.4, 0.28, 0.16, 0, 0.75, 8}};
    for (size_t i = 0; i < COUNT_OF(layers); i++)
        draw_layer(list, layers[i], outlook);
    for (int row = 0; row + 1 < SEA_ROWS; row++)
        draw_sea_row(backdrop, list, row, outlook);
}

void backdrop_draw_in_front(const Backdrop *backdrop, DrawList *list, Outlook outlook)
{
    const Pen pen =
        view_pen((View){{outlook.x, outlook.altitude}, list->height / VIEW_HEIGHT, true}, list);
    if (!outlook.calm)
        weather_draw(&pen, outlook.theme, outlook.time);
    draw_sea_row(backdrop, list, SEA_ROWS - 1, outlook);
}

void backdrop_free(Backdrop *backdrop)
{
    sprite_release(backdrop->sky);
    for (int i = 0; i < BACKDROP_VARIANTS; i++) {
        sprite_release(backdrop->clouds[i]);
        sprite_release(backdrop->far[i]);
    }
    for (int row = 0; row < SEA_ROWS; row++)
        sprite_release(backdrop->sea[row]);
    *backdrop = (Backdrop){0};
}
