/* The fixed sky: its gradient, and its sun, moon, stars or aurora. Drawn once for each size. */
#include "render/scenery/scenery.h"

Colour sky_colour(const Theme *theme, double down)
{
    const Colour *hues = theme->hues;
    return down < 0.5 ? colour_mix(hues[HUE_SKY_TOP], hues[HUE_SKY_MIDDLE], down * 2)
                      : colour_mix(hues[HUE_SKY_MIDDLE], hues[HUE_SKY_LOW], (down - 0.5) / 0.35);
}

static void draw_glow(Canvas *canvas, Vec centre, double radius, Colour colour, double strength)
{
    const int right = (int)clamp(centre.x + radius, 0, canvas->width);
    const int bottom = (int)clamp(centre.y + radius, 0, canvas->height);
    for (int y = (int)fmax(centre.y - radius, 0); y < bottom; y++) {
        Colour *row = canvas_row(canvas, y);
        for (int x = (int)fmax(centre.x - radius, 0); x < right; x++) {
            const Vec away = {x - centre.x, y - centre.y};
            const double near = 1 - sqrt(away.x * away.x + away.y * away.y) / radius;
            if (near > 0)
                row[x] = colour_over(
                    colour_scaled(colour, (uint32_t)(256 * strength * near * near)), row[x]);
        }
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

/* Curtains that are bright along a wavy hem and fade upward. */
static void draw_aurora(Canvas *canvas, Colour colour, double phase)
{
    const double scale = canvas->height / 12.0;
    for (int x = 0; x < canvas->width; x++) {
        const double along = x / scale;
        const double hem =
            (3.6 + 1.1 * sin(along * 0.33 + phase) + 0.3 * sin(along * 0.9 + 2 * phase)) * scale;
        const double strength = (0.3 + 0.05 * sin(along * 3.1 + phase) + 0.025 * sin(along * 7.3)) *
                                (0.65 + 0.35 * sin(along * 0.21 + phase));
        for (int y = (int)fmax(hem - 3 * scale, 0); y < hem + 0.5 * scale && y < canvas->height;
             y++) {
            const double near =
                y < hem ? 1 - (hem - y) / (3 * scale) : ease(1 - (y - hem) / (0.5 * scale));
            Colour *pixel = canvas_row(canvas, y) + x;
            *pixel = colour_over(colour_faded(colour, strength * near * near * 1.6), *pixel);
        }
    }
}

static void draw_disc(const Pen *pen, Vec at, double radius, double glow, Colour colour)
{
    draw_glow(pen->canvas, pen_to_pixels(pen, at), glow * pen_pixels_per_unit(pen), colour, 0.85);
    for (int ring = 1; ring <= 5; ring++)
        draw_circle(pen, at.x, at.y, radius * (1 + 0.04 * ring),
                    colour_faded(colour_mix(colour, WHITE, 0.5), 0.17));
    draw_circle(pen, at.x, at.y, radius, colour_mix(colour, WHITE, 0.6));
}

void sky_draw_lights(Canvas *canvas, Raster *raster, const Theme *theme)
{
    const double scale = canvas->height / 12.0;
    const double width = canvas->width / scale;
    const Pen pixels = pen_on(canvas, raster);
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
        draw_aurora(canvas, theme->hues[HUE_OTHER_FLOWER], 2.6);
        draw_aurora(canvas, light, 0.4);
        break;
    }
}
