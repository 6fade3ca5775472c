#include "render/scenery/sky.h"

#include <stdlib.h>

#include "render/scenery/aurora.h"

void sky_draw(DrawList *list, const Theme *theme)
{
    const Pen pen = pen_on(list);
    const double rows[] = {0, round(list->height * 0.5), round(list->height * 0.85), list->height};
    const Hue hues[] = {HUE_SKY_TOP, HUE_SKY_MIDDLE, HUE_SKY_LOW, HUE_SKY_LOW};
    for (int i = 0; i < 3; i++) {
        path_to(&pen, 0, rows[i]);
        path_to(&pen, list->width, rows[i]);
        path_to(&pen, list->width, rows[i + 1]);
        path_to(&pen, 0, rows[i + 1]);
        path_shade(&pen, theme->hues[hues[i]], theme->hues[hues[i + 1]]);
    }
}

static void draw_stars(const Pen *pen, Vec size, double density, uint64_t seed)
{
    Random random = {seed};
    for (int i = 0; i < density * size.x * size.y; i++) {
        const double down = random_range(&random, 0, 1);
        const Vec at = {random_range(&random, 0, size.x), down * size.y * 0.72};
        const Colour colour = colour_faded(WHITE, random_range(&random, 0.4, 1) * (1 - down));
        if (i % 9 == 0)
            draw_star(pen, at, random_range(&random, 0.07, 0.13), 0.3, 4, colour);
        else
            draw_circle(pen, at.x, at.y, random_range(&random, 0.012, 0.03), colour);
    }
}

static void draw_disc(const Pen *pen, Vec at, double radius, double glow, Colour colour)
{
    draw_glow(pen, at.x, at.y, glow, colour_faded(colour, 0.85));
    for (int ring = 1; ring <= 5; ring++)
        draw_circle(pen, at.x, at.y, radius * (1 + 0.04 * ring),
                    colour_faded(colour_mix(colour, WHITE, 0.5), 0.17));
    draw_circle(pen, at.x, at.y, radius, colour_mix(colour, WHITE, 0.6));
}

static void draw_moon(const Pen *pen, const Distance *distance)
{
    const Colour *hues = distance->theme->hues;
    const Colour crater = colour_faded(hues[HUE_SKY_MIDDLE], 0.16);
    const double waning = distance_taste(distance, TASTE_LANDMARK, -1, 1);
    if (waning < 0) {
        draw_disc(pen, (Vec){0, 0}, 0.95, 2.9, hues[HUE_LIGHT]);
    } else {
        const Pen tilted = pen_turned(pen, 0.4);
        draw_glow(&tilted, 0.4, 0, 2.6, colour_faded(hues[HUE_LIGHT], 0.5));
        draw_circle(pen, 0, 0, 0.94, colour_mix(hues[HUE_SKY_MIDDLE], hues[HUE_LIGHT], 0.22));
        path_arc(&tilted, (Vec){0, 0}, (Vec){0.95, 0.95}, -TURN / 4, TURN / 4);
        path_arc(&tilted, (Vec){0, 0}, (Vec){mix(0.2, 0.55, waning), 0.94}, TURN / 4, -TURN / 4);
        path_fill(&tilted, colour_mix(hues[HUE_LIGHT], WHITE, 0.6));
    }
    draw_circle(pen, -0.3, -0.25, 0.22, crater);
    draw_circle(pen, 0.35, 0.15, 0.15, crater);
    draw_circle(pen, -0.1, 0.5, 0.11, crater);
}

static void draw_overcast(const Pen *pen, double width, const Distance *distance)
{
    const Colour *hues = distance->theme->hues;
    for (int bank = 2; bank >= 0; bank--) {
        const Colour colour = colour_mix(colour_mix(hues[HUE_CLOUD_SHADE], hues[HUE_SKY_TOP], 0.5),
                                         hues[HUE_SKY_MIDDLE], 0.3 * bank);
        const uint64_t seed = hash_mix(distance->seed, (uint64_t)bank);
        Vec cusp = {-0.6 * bank, 0.6 + 0.85 * bank};
        path_to(pen, cusp.x, -1);
        path_to(pen, cusp.x, cusp.y);
        for (int i = 0; cusp.x < width; i++) {
            const double span = 1.6 + 0.6 * wander(seed, i);
            const Vec next = {cusp.x + span, 0.6 + 0.85 * bank + 0.6 * wander(seed + 1, i / 2.5)};
            path_curve(pen, (Vec){cusp.x + span / 2, (cusp.y + next.y) / 2 + span * 0.45}, next);
            cusp = next;
        }
        path_to(pen, cusp.x, -1);
        path_fill(pen, colour);
    }
}

void sky_draw_lights(DrawList *list, double scale, const Distance *distance)
{
    const Theme *theme = distance->theme;
    const Colour light = theme->hues[HUE_LIGHT];
    const Vec size = {list->width / scale, list->height / scale};
    const Pen pixels = pen_on(list);
    const Pen pen = pen_scaled(&pixels, scale, scale);
    const double x = size.x * distance_taste(distance, TASTE_LIGHT_ACROSS, 0.12, 0.88);
    const double rise = distance_taste(distance, TASTE_LIGHT_HEIGHT, 0, 1);
    const double zoom = distance_taste(distance, TASTE_LIGHT_SIZE, 0.85, 1.3);
    const Vec high = {x, size.y * mix(0.27, 0.17, rise)};
    const Vec low = {x, size.y - mix(6.4, 7.6, rise)};
    const Pen at_high = pen_moved(&pen, high.x, high.y);
    const Pen moon = pen_scaled(&at_high, zoom * zoom, zoom * zoom);

    switch (theme->light) {
    case LIGHT_SUN:
        draw_disc(&pen, high, 0.75 * zoom, 4.5, light);
        break;
    case LIGHT_LOW_SUN:
        draw_disc(&pen, low, 1.4 * zoom, 5.5, light);
        break;
    case LIGHT_MOON:
        draw_stars(&pen, size, 0.75, distance->seed);
        draw_moon(&moon, distance);
        break;
    case LIGHT_AURORA:
        draw_stars(&pen, size, 0.24, distance->seed);
        aurora_draw(list, scale, distance);
        break;
    case LIGHT_STARS:
        draw_stars(&pen, size, 1.1, distance->seed);
        break;
    case LIGHT_VEILED:
        for (int i = -1; i <= 1; i++) /* a smear, with no middle to be taken for a sun */
            draw_glow(&pen, low.x + 1.7 * i, low.y + 0.8 + 0.4 * abs(i), 5,
                      colour_faded(light, 0.36));
        break;
    case LIGHT_NONE:
        break;
    }
    if (theme->clouds == CLOUDS_OVERCAST)
        draw_overcast(&pen, size.x, distance);
}
