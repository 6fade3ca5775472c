/* Petals, leaves, fireflies or snow. A speck's place follows from the time, so none is stored. */
#include "render/scenery/scenery.h"

static void draw_speck(const Pen *at, const Theme *theme, double phase, Random *random)
{
    const double size = random_range(random, 0.6, 1);
    if (theme->weather == WEATHER_SNOW) {
        draw_circle(at, 0, 0, 0.055 * size * size, colour_faded(WHITE, 0.85));
    } else if (theme->weather == WEATHER_FIREFLIES) {
        const Pen lit = pen_faded(at, 0.5 + 0.7 * sin(phase * 1.3));
        draw_circle(&lit, 0, 0, 0.14 * size, colour_faded(RGB(0xe8ff9aU), 0.2));
        draw_circle(&lit, 0, 0, 0.045 * size, RGB(0xf6ffc4U));
    } else {
        const bool leaf = theme->weather == WEATHER_LEAVES;
        const Pen turned = pen_turned(at, phase);
        const Colour colour = theme->hues[leaf ? HUE_LEAF : HUE_FLOWER];
        draw_ellipse(&turned, 0, 0, (leaf ? 0.11 : 0.07) * size,
                     0.015 + 0.035 * fabs(sin(phase * 1.7)), colour_faded(colour, 0.85));
    }
}

void weather_draw(const Pen *pen, const Theme *theme, double time)
{
    static const struct {
        double spacing;
        Vec velocity;
    } kinds[] = {
        [WEATHER_PETALS] = {5.5, {-0.6, -0.35}},
        [WEATHER_LEAVES] = {4.2, {-1, -0.6}},
        [WEATHER_FIREFLIES] = {3.2, {0.1, 0.12}},
        [WEATHER_SNOW] = {1.6, {-0.35, -1}},
    };
    const double spacing = kinds[theme->weather].spacing;
    const Vec velocity = kinds[theme->weather].velocity;
    const Pen air = pen_moved(pen, velocity.x * time, velocity.y * time);
    const Area seen = area_grown(pen_visible(&air), 1);
    for (int64_t row = (int64_t)floor(seen.bottom / spacing); (double)row * spacing < seen.top;
         row++) {
        for (int64_t column = (int64_t)floor(seen.left / spacing);
             (double)column * spacing < seen.right; column++) {
            Random random = random_from(1, column, row);
            const double phase =
                random_range(&random, 0, TURN) + time * random_range(&random, 0.8, 1.6);
            const double x =
                ((double)column + random_range(&random, 0, 1)) * spacing + 0.35 * sin(phase);
            const double y =
                ((double)row + random_range(&random, 0, 1)) * spacing + 0.15 * cos(phase * 0.7);
            const Pen at = pen_moved(&air, x, y);
            draw_speck(&at, theme, phase, &random);
        }
    }
}
