#include "render/land/textures.h"

/* A mesh of triangles. */
typedef struct {
    uint64_t seed;
    Vec cell;
    double lean;              /* of its columns */
    double dimmest, lightest; /* deep down, and in daylight */
    double scatter;
    bool bedded; /* every third row is a thin, dark seam */
} Grain;

static Vec corner_of(const Grain *grain, int64_t column, int64_t row)
{
    Random random = random_from(grain->seed, column, row);
    const double x = ((double)column + random_range(&random, -0.32, 0.32)) * grain->cell.x;
    if (!grain->bedded)
        return (Vec){x + grain->lean * (row % 2 ? 1 : -1),
                     ((double)row + random_range(&random, -0.3, 0.3)) * grain->cell.y};
    /* The two sides of a seam keep together, and the beds roll gently. */
    const int64_t bed = floor_div(row, 3);
    const int64_t place = row - 3 * bed;
    Random shared = random_from(grain->seed, column, 3 * bed + (place == 2 ? 3 : place));
    const double along = ((double)column + random_range(&shared, -0.32, 0.32)) * grain->cell.x;
    const double seam = (double)(bed + (place == 2));
    const double roll = 0.2 * sin(along * 0.6 + seam * 2.1) + 0.08 * sin(along * 1.7 + seam);
    const double heights[] = {0, 1.4 + random_range(&random, -0.3, 0.3),
                              2.8 + random_range(&random, -0.1, 0.1)};
    return (Vec){along,
                 ((double)(3 * bed) + heights[place]) * grain->cell.y + (place == 1 ? 0 : roll)};
}

static void draw_facet(const Patch *patch, const Grain *grain, int64_t column, int64_t row)
{
    Random random = random_from(grain->seed + 1, column, row);
    /* It reaches under the next ones, so that nothing shows between them. */
    const double more = 1.5 * patch->pixel;
    const Vec corners[] = {corner_of(grain, column, row),
                           vec_add(corner_of(grain, column + 1, row), (Vec){more, 0}),
                           vec_add(corner_of(grain, column + 1, row + 1), (Vec){more, more}),
                           vec_add(corner_of(grain, column, row + 1), (Vec){0, more})};
    const double light = mix(grain->dimmest, grain->lightest,
                             patch_daylight(patch, vec_mix(corners[0], corners[2], 0.5)));
    const Shape whole = {{corners[0], corners[1], corners[2], corners[3]}, 4};
    if (grain->bedded && wrap_index(row, 3) == 2) {
        patch_fill(patch, &whole, patch_tone(patch, light * 0.62 - 0.04));
        return;
    }
    const int64_t first = random_between(&random, 0, 1);
    const Shape half = {{corners[first], corners[first + 1], corners[first + 2]}, 3};
    patch_fill(patch, &whole,
               patch_tone(patch, light + random_range(&random, -1, 1) * grain->scatter));
    patch_fill(patch, &half,
               patch_tone(patch, light + random_range(&random, -1, 1) * grain->scatter));
}

static void draw_grain(const Patch *patch, const Grain *grain)
{
    const Box cells =
        patch_cells(patch, grain->cell, 0.35 * fmax(grain->cell.x, grain->cell.y) + 0.3);
    patch_flood(patch, patch_tone(patch, grain->dimmest));
    for (int64_t row = cells.bottom; row <= cells.top; row++) {
        for (int64_t column = cells.left; column <= cells.right; column++)
            draw_facet(patch, grain, column, row);
    }
}

/* Something that lies in the ground, drawn at the pen's origin. */
typedef void Find(const Pen *pen, const Patch *patch, double light, Random *random);

static void scatter(const Patch *patch, double spacing, double chance, double radius, Find *find)
{
    const Box cells = patch_cells(patch, (Vec){spacing, spacing}, radius);
    for (int64_t row = cells.bottom; row <= cells.top; row++) {
        for (int64_t column = cells.left; column <= cells.right; column++) {
            Random random = random_from((uint64_t)(spacing * 100), column, row);
            const double x = ((double)column + random_range(&random, 0, 1)) * spacing;
            const Vec at = {x, ((double)row + random_range(&random, 0, 1)) * spacing};
            if (random_range(&random, 0, 1) > chance || !patch_has_room(patch, at, radius))
                continue;
            const Pen pen = pen_moved(patch->pen, at.x, at.y);
            find(&pen, patch, patch_daylight(patch, at), &random);
        }
    }
}

static void draw_pebble(const Pen *pen, const Patch *patch, double light, Random *random)
{
    const Colour *hues = patch->stage->theme.hues;
    const double size = random_range(random, 0.1, 0.25);
    const Pen turned = pen_turned(pen, random_range(random, -0.4, 0.4));
    const Colour stone =
        colour_mix(colour_mix(hues[HUE_STONE_DARK], hues[HUE_STONE_LIGHT], 0.35 + 0.35 * light),
                   patch_tone(patch, 0.6), 0.3);
    draw_ellipse(&turned, -0.01, -0.03, size + 0.02, size * 0.72 + 0.02, patch_tone(patch, 0.05));
    draw_ellipse(&turned, 0, 0, size, size * 0.72, stone);
    draw_ellipse(&turned, size * 0.2, size * 0.25, size * 0.5, size * 0.26,
                 colour_mix(stone, hues[HUE_STONE_LIGHT], 0.6));
}

static void draw_crack(const Pen *pen, const Patch *patch, double light, Random *random)
{
    const Pen turned = pen_turned(pen, random_range(random, -0.7, 0.7));
    const double kink = random_range(random, 0.07, 0.14);
    draw_polygon(&turned,
                 POINTS({0, 0.42}, {kink, 0.1}, {0.02, -0.08}, {kink, -0.42}, {-0.05, -0.07},
                        {kink - 0.07, 0.11}),
                 patch_tone(patch, 0.12 * light));
}

static void draw_glint(const Pen *pen, const Patch *patch, double light, Random *random)
{
    (void)light;
    draw_star(pen, (Vec){0, 0}, random_range(random, 0.08, 0.18), 0.25, 4,
              colour_mix(patch->palette.light, WHITE, 0.6));
}

void texture_earth(const Patch *patch)
{
    draw_grain(patch, patch->wall ? &(Grain){31, {1.5, 0.9}, 0, 0.5, 0.5, 0.2, true}
                                  : &(Grain){21, {0.95, 0.55}, 0, 0.3, 0.86, 0.1, true});
    if (!patch->wall)
        scatter(patch, 1.15, 0.42, 0.3, draw_pebble);
}

void texture_stone(const Patch *patch)
{
    draw_grain(patch, patch->wall ? &(Grain){33, {1.5, 2.2}, 0, 0.4, 0.4, 0.3, false}
                                  : &(Grain){23, {1.05, 0.85}, 0, 0.2, 0.7, 0.12, false});
    if (!patch->wall)
        scatter(patch, 1.9, 0.35, 0.45, draw_crack);
}

void texture_crystal(const Patch *patch)
{
    draw_grain(patch, &(Grain){25, {0.75, 1.5}, 0.16, 0.42, 0.62, 0.32, false});
    if (!patch->wall)
        scatter(patch, 1.3, 0.4, 0.2, draw_glint);
}
