#include "render/scenery/rocks.h"

enum { CRAGS = 7, STEPS = 9 };

/* From the rim to the tip: a full belly, and then a narrow root. */
static void trace_belly(Vec rim, Vec tip, Vec *points, Random *random)
{
    static const Vec profile[CRAGS] = {{0, 0},      {0.1, 0.2},  {0.27, 0.3}, {0.38, 0.5},
                                       {0.6, 0.56}, {0.76, 0.8}, {0.93, 0.97}};
    points[0] = rim;
    for (int i = 1; i < CRAGS; i++) {
        points[i].x = mix(rim.x, tip.x, profile[i].x + random_range(random, -0.04, 0.04));
        points[i].y = tip.y * (profile[i].y + random_range(random, -0.07, 0.07) * (i < CRAGS - 1));
    }
}

void far_underside(const Pen *pen, const Distance *distance, double half_width, double depth,
                   Random *random)
{
    const Vec tip = {half_width * random_range(random, -0.3, 0.3), -depth};
    Vec dark[CRAGS];
    Vec light[CRAGS];
    trace_belly((Vec){-half_width, 0}, tip, dark, random);
    trace_belly((Vec){half_width, 0}, tip, light, random);
    const Colour fade = colour_mix(hazy_rock(distance, 0), distance->air, 0.3);
    for (int i = 0; i < CRAGS; i++)
        path_to(pen, dark[i].x, dark[i].y);
    for (int i = CRAGS - 1; i >= 0; i--)
        path_to(pen, light[i].x, light[i].y);
    path_shade(pen, hazy_rock(distance, -0.2), fade);

    for (int i = 0; i < CRAGS; i++)
        path_to(pen, light[i].x, light[i].y);
    for (int i = CRAGS - 2; i >= 0; i -= 2)
        path_to(pen, mix(tip.x, light[i].x, random_range(random, 0.2, 0.5)), light[i].y * 0.9);
    path_to(pen, mix(tip.x, half_width, 0.35), 0);
    path_shade(pen, hazy_rock(distance, 0.02), colour_mix(fade, hazy_rock(distance, 0.6), 0.3));

    for (int i = 0; i < 3; i++) {
        const Vec above = (i % 2 ? light : dark)[2 + i];
        const Pen moved =
            pen_moved(pen, above.x, above.y - depth * random_range(random, 0.24, 0.4));
        const double size = half_width * random_range(random, 0.03, 0.07);
        const Pen stone = pen_scaled(&moved, size, size);
        draw_blob(&stone, POINTS({-0.8, 0.3}, {0.1, -1}, {0.8, 0.2}, {0, 0.6}), 0.2, fade);
    }
}

double far_turf_height(double half_width, double x)
{
    const double across = x / half_width;
    return half_width * 0.16 * (1 - across * across);
}

void far_turf(const Pen *pen, double half_width, Colour turf, Colour bushes, Random *random)
{
    const int clumps = 4 + (int)(half_width * 3);
    const double spacing = 2 * half_width / clumps;
    path_to(pen, -half_width, -0.02);
    path_curve(pen, (Vec){0, 2 * far_turf_height(half_width, 0)}, (Vec){half_width, -0.02});
    path_fill(pen, turf);
    for (int i = 0; i <= clumps; i++) {
        const double x = -half_width + i * spacing * 0.96 + spacing * 0.02 * clumps;
        const double radius = spacing * random_range(random, 0.55, 0.85);
        draw_ellipse(pen, x, far_turf_height(half_width, x) * 0.15, radius, radius * 0.7, turf);
        if (random_range(random, 0, 1) < 0.55)
            draw_circle(pen, x, far_turf_height(half_width, x) * random_range(random, 0.5, 1),
                        spacing * random_range(random, 0.25, 0.5), bushes);
    }
}

/* From the summit down. Each step is lower and farther out, so no outline crosses itself. */
static void trace_slope(Mountain mountain, double side, Vec *points, Random *random)
{
    points[0] = (Vec){side * 0.08, mountain.height};
    for (int i = 1; i < STEPS; i++) {
        const double jog = (i % 2 ? -1 : 1) * random_range(random, 0.05, 0.36) *
                           mountain.roughness * (i < STEPS - 1);
        points[i] = (Vec){side * mountain.half_width * pow((i - jog) / (STEPS - 1), 1.06),
                          mountain.height * (1 - (i + jog * 0.6) / (STEPS - 1))};
    }
}

/* What lies between a slope and the spine, down to a step, with a ragged hem. */
static void trace_cap(const Pen *pen, const Vec *slope, const Vec *spine, int step, Random *random)
{
    const double drop = slope[0].y / (STEPS - 1);
    for (int i = 0; i <= step; i++)
        path_to(pen, slope[i].x, slope[i].y);
    for (int i = 1; i <= 4; i++) {
        const Vec hem = vec_mix(slope[step], spine[step], i / 5.0);
        path_to(pen, hem.x, hem.y + drop * (i % 2 ? 0.15 : -0.8) * random_range(random, 0.3, 1));
    }
    for (int i = step; i >= 0; i--)
        path_to(pen, spine[i].x, spine[i].y);
}

void far_mountain(const Pen *pen, const Distance *distance, Mountain mountain, Random *random)
{
    Vec dark[STEPS];
    Vec light[STEPS];
    Vec spine[STEPS] = {{0, mountain.height}};
    trace_slope(mountain, -1, dark, random);
    trace_slope(mountain, 1, light, random);
    for (int i = 1; i < STEPS; i++)
        spine[i] = vec_mix(dark[i], light[i], i % 2 ? random_range(random, 0.55, 0.68) : 0.47);

    const Colour shade = hazy_rock(distance, -0.08);
    const Colour lit = hazy_rock(distance, 0.2);
    for (int i = STEPS - 1; i >= 0; i--)
        path_to(pen, dark[i].x, dark[i].y);
    for (int i = 0; i < STEPS; i++)
        path_to(pen, light[i].x, light[i].y);
    path_shade(pen, shade, mountain.misty ? distance->mist : shade);
    for (int i = STEPS - 1; i >= 0; i--)
        path_to(pen, spine[i].x, spine[i].y);
    for (int i = 0; i < STEPS; i++)
        path_to(pen, light[i].x, light[i].y);
    path_shade(pen, lit, mountain.misty ? distance->mist : lit);

    const int snow_line = (int)(mountain.snow * (STEPS - 1) + 0.5);
    if (snow_line == 0)
        return;
    trace_cap(pen, dark, spine, snow_line, random);
    path_fill(pen, hazy_rock(distance, 0.5));
    trace_cap(pen, light, spine, snow_line, random);
    path_fill(pen, hazy_rock(distance, 0.88));
}
