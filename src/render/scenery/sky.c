/* The fixed sky: its gradient, and its sun, moon, stars or aurora. Drawn once for each size. */
#include "render/scenery/scenery.h"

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

static void draw_stars(const Pen *pen, double width, int count)
{
    Random random = {7};
    for (int i = 0; i < count * width / 21; i++) {
        const Vec at = {random_range(&random, 0, width), random_range(&random, 0, 8.5)};
        const Colour colour = colour_faded(WHITE, random_range(&random, 0.4, 1) * (1 - at.y / 9));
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

void sky_draw_lights(DrawList *list, const Theme *theme)
{
    const double scale = list->height / 12.0;
    const double width = list->width / scale;
    const Pen pixels = pen_on(list);
    const Pen pen = pen_scaled(&pixels, scale, scale);
    const Colour light = theme->hues[HUE_LIGHT];
    const Colour crater = colour_faded(theme->hues[HUE_SKY_MIDDLE], 0.16);

    switch (theme->light) {
    case LIGHT_SUN:
        draw_disc(&pen, (Vec){width * 0.6, 2.5}, 0.78, 5, light);
        break;
    case LIGHT_LOW_SUN:
        draw_disc(&pen, (Vec){width * 0.66, 9}, 1.7, 8, light);
        break;
    case LIGHT_MOON:
        draw_stars(&pen, width, 190);
        draw_disc(&pen, (Vec){width * 0.72, 2.7}, 0.95, 2.9, light);
        draw_circle(&pen, width * 0.72 - 0.3, 2.45, 0.22, crater);
        draw_circle(&pen, width * 0.72 + 0.35, 2.85, 0.15, crater);
        draw_circle(&pen, width * 0.72 - 0.1, 3.2, 0.11, crater);
        break;
    case LIGHT_AURORA:
        draw_stars(&pen, width, 60);
        aurora_draw(list, scale, theme);
        break;
    }
}
