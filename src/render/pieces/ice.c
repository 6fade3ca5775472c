#include "render/pieces/ice.h"

/* Its drips are round, since only what hurts has spikes. */
void ice_draw_glaze(const Pen *pen, const Piece *ground, double width, double thickness)
{
    const Pen glaze = pen_scaled(pen, 1, thickness);
    const double depth = fmax(0.34, 2 / pen_pixels_per_unit(pen));
    const Parts drips = art_visible_parts(&glaze, width, lround(width / 0.42), 0.5);
    for (int coat = 0; coat < 2; coat++) {
        const Colour colour = coat ? colour_mix(ICE, ICE_PALE, 0.55) : ICE_EDGE;
        const double rim = coat ? 0 : 0.035;
        draw_box(&glaze, -0.01 - rim, coat ? -0.035 : 0.005, width + 0.01 + rim, -depth - rim, 0.06,
                 colour);
        for (int64_t i = drips.first; i < drips.end; i++) {
            Random random = art_random(ground, 500 + i);
            const double x = ((double)i + random_range(&random, 0.3, 0.7)) * drips.width;
            const double length = random_range(&random, -0.12, 0.3);
            if (length > 0.02)
                draw_box(&glaze, x - 0.06 - rim, -0.2, x + 0.06 + rim, -depth - 0.05 - length - rim,
                         0.06 + rim, colour);
        }
    }
    draw_box(&glaze, 0, -0.035, width, -0.12, 0.04, WHITE);
    for (int64_t i = drips.first; i < drips.end; i++) {
        const double x = ((double)i + 0.2) * drips.width;
        const double across = drips.width * (i % 4 ? 0.14 : 0.4);
        if (i % 4 < 2)
            draw_polygon(&glaze,
                         POINTS({x, -0.31}, {x + across, -0.31}, {x + across + 0.13, -0.11},
                                {x + 0.13, -0.11}),
                         WHITE);
    }
}

static void draw_glints(const Pen *pen, const Art *art, const Piece *ground)
{
    const Area box = area_from(ground->box);
    const Pen own = pen_moved(pen, box.left, 0);
    const Parts plots =
        art_visible_parts(&own, box.right - box.left, lround((box.right - box.left) / 1.6), 0.5);
    for (int64_t i = plots.first; i < plots.end && pen_pixels_per_unit(pen) >= 12; i++) {
        Random random = art_random(ground, 900 + i);
        const double time = art->time * 0.4 + random_range(&random, 0, 1);
        const double age = (time - floor(time)) * 4;
        if (age >= 1)
            continue;
        Random place = random_from(random_next(&random), (int64_t)time, 0);
        const double x = box.left + ((double)i + random_range(&place, 0.1, 0.9)) * plots.width;
        const Vec at = {x, units(piece_top_at(ground, (Length)(x * (double)UNIT))) - 0.07};
        draw_star(pen, at, 0.26 * sin(age * TURN / 2), 0.2, 4, WHITE);
    }
}

const Picture ice_picture = {.layers[LAYER_GROUND] = draw_glints};
