/* `scenery lanterns`: giant trunks hung with lanterns, over a wood with ruins in it. */
#include "base/memory.h"
#include "render/scenery/buildings.h"
#include "render/scenery/landscape.h"

#define BOUGH_SPACING 3.4
#define PLOT_WIDTH 1.3

/* It has no top. */
typedef struct {
    uint64_t seed;
    double x, girth;
} Trunk;

/* The side is -1 or 1 at its edges. */
static double across_trunk(Trunk trunk, double side, double y)
{
    const double flare = 1 + 5 / (1.5 + 0.5 * y * y);
    const double gnarl = 1 + 0.1 * wander(trunk.seed + (side < 0 ? 1 : 2), y / 1.7);
    return trunk.x + 0.55 * wander(trunk.seed, y / 6) + side * trunk.girth * flare * gnarl;
}

static void draw_strip(const Pen *pen, Trunk trunk, double from, double to, Colour colour)
{
    const double step = 0.3;
    const Area seen = pen_visible(pen);
    const int64_t first = (int64_t)floor(seen.bottom / step) - 1;
    const int64_t last = (int64_t)ceil(seen.top / step) + 1;
    for (int64_t i = first; i <= last; i++)
        path_to(pen, across_trunk(trunk, from, (double)i * step), (double)i * step);
    for (int64_t i = last; i >= first; i--)
        path_to(pen, across_trunk(trunk, to, (double)i * step), (double)i * step);
    path_fill(pen, colour);
}

static Colour foliage_of(const Distance *distance, double light)
{
    return colour_mix(hazy_rock(distance, light),
                      hazy(distance, distance->theme->hues[HUE_GRASS_DARK]), 0.22);
}

/* Dim and of paper, so that it is not taken for something to pick up. */
static void draw_lantern(const Pen *pen, const Distance *distance, Vec hook, double drop)
{
    const Colour flame = colour_mix(distance->theme->hues[HUE_HAZE_TOP], distance->air, 0.3);
    const Colour frame = hazy_rock(distance, -0.7);
    const Pen at = pen_moved(pen, hook.x, hook.y - drop);
    draw_box(&at, -0.012, 0, 0.012, drop, 0, frame);
    draw_glow(&at, 0, 0, 0.7, colour_faded(flame, 0.5));
    draw_box(&at, -0.06, -0.19, 0.06, 0.19, 0, frame);
    draw_ellipse(&at, 0, 0, 0.13, 0.16, colour_mix(flame, frame, 0.25));
    draw_ellipse(&at, 0, 0, 0.06, 0.14, flame);
}

static void draw_leaves(const Pen *pen, const Distance *distance, Random *random)
{
    enum { CLUMPS = 9 };
    static const struct {
        Vec at, radii;
        double light;
    } heaps[] = {{{0.25, 0.7}, {1.15, 0.6}, -0.3},
                 {{-0.55, 0.3}, {0.8, 0.45}, -0.5},
                 {{0.6, 0.05}, {0.7, 0.35}, -0.65}};
    for (size_t i = 0; i < COUNT_OF(heaps); i++) {
        const Pen heap = pen_moved(pen, heaps[i].at.x, heaps[i].at.y);
        const Vec radii = heaps[i].radii;
        const Colour colour = foliage_of(distance, heaps[i].light);
        draw_ellipse(&heap, 0, 0, radii.x, radii.y, colour);
        for (int clump = 0; clump < CLUMPS; clump++) {
            const double angle = TURN * (clump + random_range(random, 0, 0.5)) / CLUMPS;
            draw_circle(&heap, radii.x * cos(angle), radii.y * sin(angle),
                        radii.x * random_range(random, 0.26, 0.4), colour);
        }
    }
}

/* It grows toward +x, and too steeply to look like a perch. */
static void draw_bough(const Pen *pen, const Distance *distance, Random *random)
{
    const double length = random_range(random, 2, 3.2);
    const Vec tip = {length, length * random_range(random, 0.6, 0.85)};
    path_to(pen, -0.2, -0.75);
    path_curve(pen, (Vec){length * 0.3, tip.y * 0.35}, (Vec){tip.x, tip.y - 0.07});
    path_to(pen, tip.x, tip.y + 0.07);
    path_curve(pen, (Vec){length * 0.3, tip.y * 0.62}, (Vec){-0.2, 0.25});
    path_fill(pen, hazy_rock(distance, -0.62));
    for (int i = 0; i < 2; i++) {
        const double drop = random_range(random, 1.1, 2.2);
        if (random_range(random, 0, 1) < distance_taste(distance, TASTE_CROWDING, 0.55, 0.9))
            draw_lantern(pen, distance, (Vec){length * (0.55 + 0.4 * i), tip.y * (0.6 + 0.35 * i)},
                         drop);
    }
    const Pen crown = pen_moved(pen, tip.x, tip.y);
    draw_leaves(&crown, distance, random);
}

static void draw_bark(const Pen *pen, const Distance *distance, Trunk trunk, double y,
                      Random *random)
{
    for (int i = 0; i < 2; i++) {
        const double side = random_range(random, -0.8, 0.5) * distance->sunward;
        const double low = y + random_range(random, 0, BOUGH_SPACING);
        const double high = low + random_range(random, 0.8, 1.8);
        const double middle = across_trunk(trunk, side, (low + high) / 2);
        draw_polygon(
            pen,
            POINTS({across_trunk(trunk, side, low), low}, {middle + 0.05, (low + high) / 2},
                   {across_trunk(trunk, side, high), high}, {middle - 0.05, (low + high) / 2}),
            hazy_rock(distance, -0.85));
    }
    if (random_range(random, 0, 1) < 0.16) { /* someone lives here */
        const Pen window = pen_moved(pen, across_trunk(trunk, 0, y + 1), y + 1);
        draw_ellipse(&window, 0, 0, 0.3, 0.38, hazy_rock(distance, -0.9));
        draw_ellipse(&window, 0, 0, 0.21, 0.29, hazy_rock(distance, 0.6));
        draw_box(&window, -0.02, -0.3, 0.02, 0.3, 0, hazy_rock(distance, -0.9));
        draw_box(&window, -0.22, -0.02, 0.22, 0.02, 0, hazy_rock(distance, -0.9));
    }
}

static void draw_giant(const Pen *pen, const Distance *distance, Vec place, Random *random)
{
    (void)place;
    Trunk trunk = {.seed = random_next(random)};
    trunk.x = random_range(random, 0, 4);
    trunk.girth = distance_taste(distance, TASTE_SIZE, 0.75, 1.3) * random_range(random, 0.7, 1.1);
    const Area seen = pen_visible(pen);
    const int64_t first = max64((int64_t)floor((seen.bottom - 5.6) / BOUGH_SPACING), 0);
    const int64_t last = (int64_t)floor((seen.top + 2.4) / BOUGH_SPACING);
    for (int64_t i = max64(first, 2); i <= last; i++) {
        Random own = random_from(trunk.seed, i, 0);
        const double side = (trunk.seed + (uint64_t)i) % 2 ? 1 : -1;
        const double y = (double)i * BOUGH_SPACING + random_range(&own, 0, 1);
        const Pen moved = pen_moved(pen, across_trunk(trunk, side * 0.8, y), y);
        const Pen bough = pen_scaled(&moved, side, 1);
        if (pen_sees(&bough, (Area){-0.3, 5.1, -2.3, 4.6}))
            draw_bough(&bough, distance, &own);
    }
    draw_strip(pen, trunk, -1, 1, hazy_rock(distance, -0.62));
    draw_strip(pen, trunk, 0.62 * distance->sunward, distance->sunward, hazy_rock(distance, -0.3));
    for (int64_t i = first; i <= last; i++) {
        Random own = random_from(trunk.seed, i, 1);
        draw_bark(pen, distance, trunk, (double)i * BOUGH_SPACING, &own);
    }
}

static void draw_far_trunk(const Pen *pen, const Distance *distance, Vec place, Random *random)
{
    (void)place;
    if (random_range(random, 0, 1) > distance_taste(distance, TASTE_ROUGHNESS, 0.1, 0.6))
        return;
    Trunk trunk = {.seed = random_next(random)};
    trunk.x = random_range(random, 0, 3);
    trunk.girth = random_range(random, 0.18, 0.42);
    draw_strip(pen, trunk, -1, 1, hazy_rock(distance, -0.3));
}

static Ridge floor_of(const Distance *distance)
{
    return (Ridge){1, distance_taste(distance, TASTE_HORIZON, 4, 5), 1.1, 4, 0};
}

static void draw_tree_or_ruin(const Pen *pen, const Distance *distance, Vec place, Random *random)
{
    const Vec at = {0, ridge_height(distance, floor_of(distance), place.x) - 0.1};
    const Pen own = pen_toward_light(pen, distance, at, random_range(random, 0.75, 1.15));
    if (lround(place.x / PLOT_WIDTH) % 5 == 0 &&
        random_range(random, 0, 1) < distance_taste(distance, TASTE_LANDMARK, 0.4, 0.9)) {
        far_ruin(&own, hazy_rock(distance, 0.1), hazy_rock(distance, 0.26), random);
        return;
    }
    const Pen tree = pen_scaled(&own, 1.5, 1.3);
    far_tree(&tree, foliage_of(distance, -0.6), foliage_of(distance, -0.35));
}

static void draw_wood(const Pen *pen, const Distance *distance)
{
    scatter(pen, distance, (Grid){2, {5, 0}, 0, {-2.5, 5.5, 0, INFINITY}}, draw_far_trunk);
    scatter(pen, distance, (Grid){3, {PLOT_WIDTH, 0}, 0, {-2.6, 2.6, 0, 10.6}}, draw_tree_or_ruin);
    ridge_draw(pen, distance, floor_of(distance), foliage_of(distance, -0.6));
}

static void draw_giants(const Pen *pen, const Distance *distance)
{
    scatter(pen, distance, (Grid){4, {12, 0}, 0, {-8, 12, 0, INFINITY}}, draw_giant);
    ridge_draw(pen, distance, (Ridge){5, 2.5, 0.7, 1.6, 0}, foliage_of(distance, -0.55));
}

const Landscape woods_landscape = {.tiers = {{0.06, 0.35, clouds_draw_small, .drift = 0.08},
                                             {0.15, 0.36, .still = draw_wood},
                                             {0.34, 0.1, .still = draw_giants}}};
