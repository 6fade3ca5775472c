#include "render/pieces/ice.h"

#define FACET 1.3

/* On one grid for the whole world, so that neighbours are one mass. */
static Vec facet_corner(int64_t column, int64_t row)
{
    Random random = random_from(11, column, row);
    return (Vec){((double)column + random_range(&random, -0.3, 0.3)) * FACET,
                 ((double)row + random_range(&random, -0.3, 0.3)) * FACET};
}

static void draw_facet(const Pen *pen, const Shape *bounds, int64_t column, int64_t row)
{
    Random random = random_from(12, column, row);
    const Vec corners[] = {facet_corner(column, row), facet_corner(column + 1, row),
                           facet_corner(column + 1, row + 1), facet_corner(column, row + 1)};
    for (int half = 0; half < 2; half++)
        shape_fill_within(pen, (Shape){{corners[0], corners[1 + half], corners[2 + half]}, 3},
                          bounds,
                          colour_mix(ICE_DEEP, ICE, random_range(&random, 0.3, 0.8) + 0.2 * half));
    /* A bubble that froze in. */
    const Vec middle = vec_mix(vec_mix(corners[0], corners[2], 0.5), corners[1], 0.4);
    Shape bubble = {.count = 8};
    const double radius = random_range(&random, -0.04, 0.08);
    for (int i = 0; i < 8; i++)
        bubble.corners[i] =
            (Vec){middle.x + radius * cos(TURN * i / 8), middle.y + radius * sin(TURN * i / 8)};
    if (radius > 0.025)
        shape_fill_within(pen, bubble, bounds, colour_faded(ICE_PALE, 0.7));
}

/* Slanting bands of light, as on a pane of glass. */
static void draw_sheen(const Pen *pen, const Shape *bounds, Area seen)
{
    const double spacing = 2.7;
    const double lean = 0.7;
    const int64_t last = (int64_t)ceil((seen.right - lean * seen.bottom) / spacing);
    for (int64_t i = (int64_t)floor((seen.left - lean * seen.top) / spacing) - 1; i <= last; i++) {
        Random random = random_from(13, i, 0);
        double x = ((double)i + random_range(&random, 0, 0.4)) * spacing;
        for (int band = 0; band < 2; band++) {
            const double width = band ? 0.11 : random_range(&random, 0.3, 0.55);
            const Vec low = {x + lean * (seen.bottom - 1), seen.bottom - 1};
            const Vec high = {x + lean * (seen.top + 1), seen.top + 1};
            shape_fill_within(
                pen, (Shape){{low, {low.x + width, low.y}, {high.x + width, high.y}, high}, 4},
                bounds, colour_faded(WHITE, band ? 0.42 : 0.3));
            x += width + 0.14;
        }
    }
}

void ice_draw_face(const Pen *pen, const Shape *shape, Area box)
{
    const Area view = pen_visible(pen);
    const Area seen = {fmax(box.left, view.left), fmin(box.right, view.right),
                       fmax(box.bottom, view.bottom), fmin(box.top, view.top)};
    draw_polygon(pen, shape->corners, shape->count, colour_mix(ICE_DEEP, ICE, 0.7));
    if (pen_pixels_per_unit(pen) < 6 || seen.left > seen.right || seen.bottom > seen.top)
        return;
    const int64_t last_row = (int64_t)floor(seen.top / FACET + 0.3);
    const int64_t last_column = (int64_t)floor(seen.right / FACET + 0.3);
    for (int64_t row = (int64_t)floor(seen.bottom / FACET - 0.3); row <= last_row; row++) {
        for (int64_t column = (int64_t)floor(seen.left / FACET - 0.3); column <= last_column;
             column++)
            draw_facet(pen, shape, column, row);
    }
    draw_sheen(pen, shape, seen);
}

/* Its drips are round, since only what hurts has spikes. */
static void draw_glaze(const Pen *pen, const Piece *ground, double width, double thickness)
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

void art_topping(const Pen *pen, const Art *art, const Piece *ground, double width,
                 double thickness)
{
    if (!piece_is(ground, TRAITS_BARE))
        art_grass(pen, art, width, thickness);
    else if (!piece_is(ground, TRAIT_CONVEYS))
        draw_glaze(pen, ground, width, thickness);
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
