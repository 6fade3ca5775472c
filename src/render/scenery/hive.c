/* `scenery hive`: a wall of dim wax cells, with lobes of comb hanging before it. */
#include "render/scenery/landscape.h"

#include <stdlib.h>

#include "base/memory.h"

enum { COLUMNS = 7, ROWS = 6, SHADES = 64, KINDS = 3 };

#define CELL_WIDTH 1.05
#define ROW_PITCH 0.866 /* of a cell's width */

/* One cell's worth of a row of cells: its lower part, and the tips of the two below. */
typedef struct {
    uint8_t shade;
    uint8_t owner; /* 0 for that cell, 1 for the one below on the left and 2 on the right */
} Speck;

typedef struct {
    int width, height; /* of a cell and of a row */
    Speck *specks;
    uint8_t kinds[ROWS][COLUMNS];
    Colour shades[KINDS][SHADES];
} Comb;

/* 0 in a cell's middle, and 1 on its wall. */
static double out_from_middle(double x, double y)
{
    return 2 * fmax(fabs(x), fabs(x) / 2 + fabs(y) * ROW_PITCH);
}

static Speck speck_at(double x, double y)
{
    const double own = out_from_middle(x - 0.5, y);
    const double below = out_from_middle(x < 0.5 ? x : x - 1, y - ROW_PITCH);
    return (Speck){(uint8_t)(unit_clamp(fmin(own, below)) * (SHADES - 1)),
                   own < below ? 0 : (x < 0.5 ? 1 : 2)};
}

static void paint_comb(Canvas *row, int y, const void *what)
{
    const Comb *comb = what;
    const int rank = y / comb->height;
    const int odd = rank % 2;
    const Speck *specks = comb->specks + (size_t)(y % comb->height) * (size_t)comb->width;
    const uint8_t *below = comb->kinds[(rank + 1) % ROWS];
    for (int column = 0; column < COLUMNS; column++) {
        const uint8_t kinds[] = {comb->kinds[rank][column],
                                 below[(column + odd + COLUMNS - 1) % COLUMNS],
                                 below[(column + odd) % COLUMNS]};
        int x = column * comb->width + odd * comb->width / 2;
        for (int i = 0; i < comb->width; i++, x++)
            row->pixels[x < row->width ? x : x - row->width] =
                comb->shades[kinds[specks[i].owner]][specks[i].shade];
    }
}

static Sprite *make_comb(const Distance *distance, double scale)
{
    const Colour *hues = distance->theme->hues;
    const Colour wax = hues[HUE_SKY_MIDDLE];
    const Colour middles[KINDS] = {colour_mix(hues[HUE_SKY_TOP], wax, 0.3),
                                   colour_mix(hues[HUE_SKY_TOP], wax, 0.7),
                                   colour_mix(wax, hues[HUE_LIGHT], 0.1)};
    Comb comb = {.width = 2 * (int)ceil(CELL_WIDTH * scale / 2)};
    comb.height = (int)ceil(comb.width * ROW_PITCH);
    comb.specks = mem_alloc((size_t)comb.width * (size_t)comb.height, sizeof(Speck));
    for (int y = 0; y < comb.height; y++) {
        for (int x = 0; x < comb.width; x++)
            comb.specks[y * comb.width + x] =
                speck_at((x + 0.5) / comb.width, (y + 0.5) / comb.height * ROW_PITCH);
    }
    for (int i = 0; i < KINDS * SHADES; i++) {
        const double out = (double)(i % SHADES) / (SHADES - 1);
        const Colour inside = colour_mix(middles[i / SHADES], hues[HUE_SKY_TOP], 0.35 * out * out);
        comb.shades[i / SHADES][i % SHADES] =
            colour_mix(inside, wax, 0.2 * out + 0.8 * ease((out - 0.8) / 0.08));
    }
    Random random = {distance->seed};
    for (int i = 0; i < ROWS * COLUMNS; i++)
        comb.kinds[i / COLUMNS][i % COLUMNS] = (uint8_t)(random_between(&random, 0, 6) / 3);
    Sprite *wall = sprite_painted(comb.width * COLUMNS, comb.height * ROWS, paint_comb, &comb);
    free(comb.specks);
    return wall;
}

static void draw_cell(const Pen *pen, double x, double y, Colour colour)
{
    for (int i = 0; i < 6; i++)
        path_to(pen, x + 0.36 * sin(i * TURN / 6), y + 0.36 * cos(i * TURN / 6));
    path_fill(pen, colour);
}

/* Each hangs by a neck from the wall, and drips. */
static void draw_lobe(const Pen *pen, const Distance *distance, Vec place, Random *random)
{
    (void)place;
    const double x = random_range(random, 0, 4);
    const Vec at = {x, random_range(random, 0, 3)};
    const double size = distance_taste(distance, TASTE_SIZE, 0.85, 1.15);
    const Pen own = pen_toward_light(pen, distance, at, size * random_range(random, 0.7, 1));
    const Colour wax = hazy_rock(distance, -0.18);
    const Colour honey = hazy_rock(distance, 0.2);
    for (int i = -1; i <= 1; i++) {
        const double end = -2.7 - random_range(random, 0.2, 1.6);
        draw_box(&own, i * 0.7 - 0.035, end, i * 0.7 + 0.035, -2, 0, honey);
        draw_ellipse(&own, i * 0.7, end, 0.11, 0.17, honey);
    }
    draw_ellipse(&own, 0, 4.65, 0.6, 0.3, wax);
    path_to(&own, -0.17, 4.6);
    path_curve(&own, (Vec){-0.3, 2.9}, (Vec){-1.75, 1.63});
    path_arc(&own, (Vec){0, 0}, (Vec){2.2, 2.7}, TURN * 0.4, TURN * 1.1);
    path_curve(&own, (Vec){0.3, 2.9}, (Vec){0.17, 4.6});
    path_fill(&own, wax);
    for (int row = -3; row <= 3; row++) {
        for (int column = -3; column <= 2; column++) {
            const Vec cell = {(column + (row % 2 ? 0.5 : 0)) * 0.74, row * 0.64};
            const bool full = random_range(random, -3, 6) < -row;
            if (hypot(cell.x / 1.75, cell.y / 2.25) < 1)
                draw_cell(&own, cell.x, cell.y, full ? honey : hazy_rock(distance, -0.55));
        }
    }
}

static void draw_lobes(const Pen *pen, const Distance *distance)
{
    scatter(pen, distance, (Grid){1, {11, 11}, 7, {-2.7, 6.7, -5.3, 8.8}}, draw_lobe);
}

const Landscape hive_landscape = {.tiers = {{.parallax = 0.25}, {0.45, 0.15, .still = draw_lobes}},
                                  .floor = FLOOR_GLOOM,
                                  .wallpaper = make_comb};
