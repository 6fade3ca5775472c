#include "render/scenery/landscape.h"

/* From the middle of its base, about 3.4 units wide. */
static void draw_cloud(const Pen *pen, const Distance *distance, Random *random)
{
    const Colour *hues = distance->theme->hues;
    const Colour sky = colour_mix(hues[HUE_SKY_TOP], hues[HUE_SKY_MIDDLE], 0.6);
    const int puffs = (int)random_between(random, 3, 5);
    const double half = 0.42 * puffs;
    const double crest = random_range(random, 0.35, 0.65);
    for (int coat = 0; coat < 2; coat++) {
        const Colour colour =
            colour_mix(hues[coat ? HUE_CLOUD : HUE_CLOUD_SHADE], sky, distance->haze);
        const double base = coat ? 0.12 : 0;
        Random same = *random;
        draw_box(pen, -half, base, half, base + 0.62, 0.31, colour);
        for (int i = 0; i < puffs; i++) {
            const double along = (i + 0.5) / puffs;
            const double radius =
                mix(0.76, 0.36, fabs(along - crest) * 2) * random_range(&same, 0.9, 1);
            draw_circle(pen, mix(0.2 - half, half - 0.2, along), base + radius + 0.02, radius,
                        colour);
        }
    }
}

static void place_cloud(const Pen *pen, const Distance *distance, Random *random, double size)
{
    static const double chances[] = {
        [CLOUDS_SOME] = 0.65, [CLOUDS_NONE] = 0, [CLOUDS_MANY] = 1, [CLOUDS_OVERCAST] = 0.9};
    if (random_range(random, 0, 1) >= chances[distance->theme->clouds])
        return;
    const double x = random_range(random, 0, 7 * size);
    const Vec at = {x, random_range(random, 0, 2.4)};
    if (distance->theme->clouds >= CLOUDS_MANY)
        size *= 1.35;
    const Pen cloud = pen_toward_light(pen, distance, at, size * random_range(random, 0.75, 1.1));
    draw_cloud(&cloud, distance, random);
}

static void small_cloud(const Pen *pen, const Distance *distance, Vec place, Random *random)
{
    (void)place;
    place_cloud(pen, distance, random, 0.58);
}

static void large_cloud(const Pen *pen, const Distance *distance, Vec place, Random *random)
{
    (void)place;
    place_cloud(pen, distance, random, 1);
}

void clouds_draw_small(const Pen *pen, const Distance *distance)
{
    scatter(pen, distance, (Grid){1, {7, 5}, 8.2, {-2, 6.2, 0, 4}}, small_cloud);
}

void clouds_draw_large(const Pen *pen, const Distance *distance)
{
    scatter(pen, distance, (Grid){2, {13, 7}, 8, {-3.3, 10.3, 0, 5}}, large_cloud);
}
