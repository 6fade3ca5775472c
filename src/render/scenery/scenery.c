#include "render/scenery/scenery.h"

void scenery_draw_cloud(const Pen *pen, const Theme *theme, int variant)
{
    const int puffs = 4;
    Random random = {(uint64_t)variant};
    const double crest = random_between(&random, 0, 1) ? 0.38 : 0.6;
    for (int layer = 0; layer < 2; layer++) {
        const Colour colour = theme->hues[layer ? HUE_CLOUD : HUE_CLOUD_SHADE];
        const double base = layer ? 1.52 : 1.64;
        Random same = random;
        draw_box(pen, 0.1, base - 0.62, 3.5, base, 0.31, colour);
        for (int i = 0; i < puffs; i++) {
            const double along = (i + 0.5) / puffs;
            const double radius =
                mix(0.74, 0.38, fabs(along - crest) * 2) * random_range(&same, 0.9, 1);
            draw_circle(pen, mix(0.3, 3.3, along), base - radius - 0.02, radius, colour);
        }
    }
}

static void draw_far_island(const Pen *pen, const Theme *theme, Random *random)
{
    const Colour stone = theme->hues[HUE_HAZE];
    const Colour top = theme->hues[HUE_HAZE_TOP];
    const Vec tip = {random_range(random, 1.25, 1.75), random_range(random, 2.3, 2.85)};
    draw_blob(pen, POINTS({0.4, 1.2}, {2.6, 1.2}, {2.2, 1.85}, tip, {0.8, 1.8}), 0.06, stone);
    draw_polygon(pen, POINTS({1.7, 1.2}, {2.62, 1.2}, {2.23, 1.87}, tip),
                 colour_mix(stone, top, 0.3));
    draw_ellipse(pen, 1.5, 1.17, 1.25, 0.2, top);
    draw_ellipse(pen, random_range(random, 1.1, 1.9), 1.08, 0.75, 0.3, top);
    for (int i = 0; i < 4; i++) {
        const double size = random_range(random, 0.13, 0.27);
        draw_ellipse(pen, 0.7 + i * 0.52 + random_range(random, -0.1, 0.1), 0.95 - size * 0.6, size,
                     size * 1.35, top);
    }
}

static void draw_balloon(const Pen *pen, const Theme *theme, Random *random)
{
    const Colour hues[2] = {theme->hues[HUE_HAZE], colour_mix(theme->hues[HUE_HAZE_TOP], WHITE,
                                                              random_range(random, 0, 0.4))};
    draw_line(pen, (Vec){1.3, 2}, (Vec){1.38, 2.45}, 0.025, hues[0]);
    draw_line(pen, (Vec){1.7, 2}, (Vec){1.62, 2.45}, 0.025, hues[0]);
    draw_box(pen, 1.33, 2.4, 1.67, 2.66, 0.06, hues[0]);
    for (int gore = 0; gore < 3; gore++) {
        const double share = 1 - gore * 0.36;
        path_arc(pen, (Vec){1.5, 1}, (Vec){0.82 * share, 0.82}, TURN * 0.42, TURN * 1.08);
        path_to(pen, 1.5 + 0.22 * share, 2.1);
        path_to(pen, 1.5 - 0.22 * share, 2.1);
        path_fill(pen, hues[gore % 2]);
    }
}

static void draw_lanterns(const Pen *pen, const Theme *theme, Random *random)
{
    const Colour flame = theme->hues[HUE_HAZE_TOP];
    for (int i = 0; i < 3; i++) {
        const double size = random_range(random, 0.5, 1);
        const Pen moved = pen_moved(pen, 0.7 + i * 0.8, random_range(random, 0.7, 2.3));
        const Pen lantern = pen_scaled(&moved, size, size);
        for (int ring = 1; ring <= 5; ring++)
            draw_circle(&lantern, 0, 0, 0.2 + ring * 0.09, colour_faded(flame, 0.07));
        draw_blob(&lantern, POINTS({-0.1, -0.15}, {0.1, -0.15}, {0.04, 0.15}, {-0.04, 0.15}), 0.1,
                  flame);
        draw_ellipse(&lantern, 0, 0.13, 0.08, 0.1, WHITE);
    }
}

static void draw_peak(const Pen *pen, const Theme *theme, Random *random)
{
    const Colour stone = theme->hues[HUE_HAZE];
    const Vec top = {random_range(random, 1.2, 1.8), random_range(random, 0.1, 0.45)};
    const Vec left = vec_mix(top, (Vec){0.35, 1.8}, 0.45);
    const Vec right = vec_mix(top, (Vec){2.65, 1.8}, 0.45);
    const Vec tip = {random_range(random, 1.3, 1.7), 2.85};
    draw_polygon(pen, POINTS(top, {2.65, 1.8}, {2.1, 2.2}, tip, {0.9, 2.25}, {0.35, 1.8}), stone);
    draw_polygon(pen, POINTS(top, {2.65, 1.8}, {2.1, 2.2}, tip, {1.7, 1.7}),
                 colour_mix(stone, WHITE, 0.2));
    draw_polygon(pen,
                 POINTS(top, right, {top.x + 0.22, right.y - 0.1}, {top.x, right.y + 0.2},
                        {top.x - 0.25, left.y - 0.1}, left),
                 theme->hues[HUE_HAZE_TOP]);
}

void scenery_draw_far(const Pen *pen, const Theme *theme, int variant)
{
    static void (*const kinds[])(const Pen *, const Theme *,
                                 Random *) = {[SCENERY_ISLANDS] = draw_far_island,
                                              [SCENERY_BALLOONS] = draw_balloon,
                                              [SCENERY_LANTERNS] = draw_lanterns,
                                              [SCENERY_PEAKS] = draw_peak};
    /* Balloons and lanterns rise from somewhere, so some of those are islands too. */
    const bool island = theme->scenery != SCENERY_PEAKS && variant % 3 == 1;
    Theme dim = *theme;
    if (island && theme->scenery != SCENERY_ISLANDS)
        dim.hues[HUE_HAZE_TOP] =
            colour_mix(theme->hues[HUE_HAZE], theme->hues[HUE_LEAF_DARK], 0.35);
    kinds[island ? SCENERY_ISLANDS : theme->scenery](pen, &dim, &(Random){(uint64_t)variant});
}

void scenery_draw_sea(const Pen *pen, const Theme *theme, int variant)
{
    enum { CRESTS = 15 };
    const Colour colour = theme->hues[HUE_SEA_BACK + variant];
    Random random = {(uint64_t)variant + 20};
    for (int i = 0; i < CRESTS; i++) {
        const double x = (i + random_range(&random, -0.2, 0.2)) * SEA_BOX.x / CRESTS;
        const double radius = random_range(&random, 0.8, 1.3);
        const double y = random_range(&random, 1.08, 1.3);
        for (int copy = -1; copy <= 1; copy++)
            draw_ellipse(pen, x + copy * SEA_BOX.x, y, radius, radius * 0.8, colour);
    }
    draw_box(pen, -1, 1.15, SEA_BOX.x + 1, SEA_BOX.y + 1, 0, colour);
}
