#include "render/art.h"

void art_thorns(const Pen *pen, const Piece *thorns)
{
    const Area box = area_from(thorns->box);
    const double width = box.right - box.left;
    const Pen own = pen_moved(pen, box.left, box.bottom);
    const Parts spikes = art_visible_parts(&own, width, lround(width / 0.27), 0.6);
    for (int64_t i = spikes.first; i < spikes.end; i++) {
        Random random = art_random(thorns, i);
        const double x = ((double)i + 0.5) * spikes.width;
        const Vec tip = {x + random_range(&random, -0.1, 0.1),
                         i % 2 ? random_range(&random, 0.38, 0.46)
                               : random_range(&random, 0.54, 0.64)};
        const Vec left = {x - 0.14, 0.03};
        const Vec right = {x + 0.14, 0.03};
        /* A pale rim and tip keep them plain against a dark sky too. */
        draw_blob(&own, POINTS(left, right, tip), 0.022, RGB(0xf6dcecU));
        draw_polygon(&own, POINTS(left, right, tip), RGB(0x5a2450U));
        draw_polygon(&own, POINTS({x, 0.03}, right, tip), RGB(0x8c3a72U));
        draw_polygon(&own, POINTS(vec_mix(tip, left, 0.3), vec_mix(tip, right, 0.3), tip),
                     RGB(0xfff0f6U));
    }
    draw_box(&own, -0.03, -0.03, width + 0.03, 0.12, 0.07, RGB(0x3f1c3cU));
}

static void draw_billows(const Pen *edge, double length, double time, double radius, Colour colour)
{
    const Parts billows = art_visible_parts(edge, length, lround(length / 0.8), 1);
    for (int64_t i = billows.first; i < billows.end; i++) {
        const double swell =
            1 + 0.14 * sin((double)i * 2.4) + 0.07 * sin(time * 1.4 + (double)i * 1.7);
        draw_circle(edge, ((double)i + 0.5) * billows.width, 0, radius * swell, colour);
    }
}

static void draw_bolts(const Pen *row, const Art *art, const Piece *pit, int64_t number,
                       double size)
{
    const double width = units(pit->box.right - pit->box.left);
    const Parts bolts = art_visible_parts(row, width, lround(width / (number ? 4.5 : 2.4)), 1);
    for (int64_t i = bolts.first; i < bolts.end; i++) {
        Random random = art_random(pit, i + number * 1000);
        const Pen moved =
            pen_moved(row, ((double)i + random_range(&random, 0.3, 0.7)) * bolts.width, 0);
        const Pen glowing =
            pen_faded(&moved, 0.6 + 0.4 * sin(art->time * 2.2 + random_range(&random, 0, TURN)));
        const Pen bolt = pen_scaled(&glowing, size, size);
        draw_polygon(&bolt,
                     POINTS({0.14, 0.4}, {-0.2, -0.06}, {-0.02, -0.06}, {-0.12, -0.42},
                            {0.22, 0.08}, {0.03, 0.08}),
                     RGB(0xffe680U));
    }
}

/* A deep storm is bank upon bank of cloud, with lightning in each. */
static void draw_banks(const Pen *pen, const Art *art, const Piece *pit, double bolt_size)
{
    const Area box = area_from(pit->box);
    const double width = box.right - box.left;
    const Pen corner = pen_moved(pen, box.left, box.bottom);
    const Pen upright = pen_turned(&corner, TURN / 4);
    const Parts banks = art_visible_parts(&upright, box.top - box.bottom,
                                          (int64_t)((box.top - box.bottom) / 1.9), 1);
    for (int64_t i = banks.first; i < banks.end; i++) {
        const Pen middle = pen_moved(&corner, 0, ((double)i + 0.5) * banks.width);
        const Pen foot = pen_moved(&corner, 0.5, (double)i * banks.width + 0.25);
        const Parts curls = art_visible_parts(&foot, width - 1, lround(width / 1.3), 1);
        for (int64_t curl = curls.first; i && width > 2 && curl < curls.end; curl++) {
            const double x = (double)curl * curls.width;
            const double y = 0.14 * sin((double)(curl + 3 * i) * 2.4 + art->time * 0.8);
            draw_curve(&foot, (Vec){x + 0.1, y}, (Vec){x + curls.width / 2, y - 0.6},
                       (Vec){x + curls.width - 0.1, y}, 0.11, RGB(0x5b5880U));
        }
        draw_bolts(&middle, art, pit, i, bolt_size);
    }
}

void art_pit(const Pen *pen, const Art *art, const Piece *pit)
{
    static const Colour coats[3] = {RGB(0x8f8cb0U), RGB(0x5b5880U), RGB(0x46436aU)};
    const Area box = area_from(pit->box);
    const double radius = fmin(0.55, fmin(box.right - box.left, box.top - box.bottom) * 0.6);
    for (int coat = 0; coat < 3; coat++) {
        const Area core = area_grown(box, -fmin(radius * (coat == 2 ? 1.15 : 0.5), radius / 1.25));
        const Pen lowered = pen_moved(pen, 0, -0.09 * coat * coat * radius * 2);
        const double size = radius * (1 - 0.1 * coat);
        for (int side = 0; side < 2; side++) {
            const Pen level =
                pen_moved(side ? &lowered : pen, core.left, side ? core.top : core.bottom);
            const Pen corner = pen_moved(pen, side ? core.right : core.left, core.bottom);
            const Pen upright = pen_turned(&corner, TURN / 4);
            draw_billows(&level, core.right - core.left, art->time + (coat == 2), size,
                         coats[coat]);
            draw_billows(&upright, core.top - core.bottom, art->time, size, coats[coat]);
        }
        if (coat)
            draw_box(pen, core.left, core.bottom, core.right, core.top, 0, coats[coat]);
    }
    draw_banks(pen, art, pit, radius * 1.7);
}

void art_wind(const Pen *pen, const Art *art, const Piece *wind)
{
    const double spacing = 1.25;
    const Area box = area_from(wind->box);
    const Vec velocity =
        vec_from((Point){speed_from_milli(piece_number(wind, ROLE_SPEED_X)) * TICKS_PER_SECOND,
                         speed_from_milli(piece_number(wind, ROLE_SPEED_Y)) * TICKS_PER_SECOND});
    draw_box(pen, box.left, box.bottom, box.right, box.top, 0.4,
             colour_faded(RGB(0x5fb4ffU), 0.17));
    if (pen_pixels_per_unit(pen) < 6)
        return;

    /* Streaks lie on a grid that blows along, and fade out at the region's edges. */
    const double pace = fmin(1, 9 / fmax(hypot(velocity.x, velocity.y), 0.001));
    const Vec blown = {velocity.x * pace * art->time, velocity.y * pace * art->time};
    const Area seen = area_grown(pen_visible(pen), 1);
    const Area cells = {(fmax(box.left, seen.left) - blown.x) / spacing,
                        (fmin(box.right, seen.right) - blown.x) / spacing,
                        (fmax(box.bottom, seen.bottom) - blown.y) / spacing,
                        (fmin(box.top, seen.top) - blown.y) / spacing};
    for (int64_t row = (int64_t)floor(cells.bottom); (double)row < cells.top; row++) {
        for (int64_t column = (int64_t)floor(cells.left); (double)column < cells.right; column++) {
            Random random = random_from(4, column, row);
            const double x = ((double)column + random_range(&random, 0, 1)) * spacing + blown.x;
            const double y = ((double)row + random_range(&random, 0, 1)) * spacing + blown.y;
            const double inside =
                fmin(fmin(x - box.left, box.right - x), fmin(y - box.bottom, box.top - y));
            if (inside <= 0)
                continue;
            const Pen moved = pen_moved(pen, x, y);
            const Pen turned = pen_turned(&moved, atan2(velocity.y, velocity.x));
            const Pen streak = pen_faded(&turned, inside * 2.5);
            const Colour colour = colour_faded(WHITE, 0.95);
            const double half = random_range(&random, 0.25, 0.45);
            const Vec bend = {0, random_range(&random, -0.14, 0.14)};
            draw_curve(&streak, (Vec){-half, 0}, bend, (Vec){half, 0}, 0.11,
                       colour_faded(RGB(0x3f86c8U), 0.3));
            draw_curve(&streak, (Vec){-half, 0}, bend, (Vec){half, 0}, 0.05, colour);
            if (half > 0.34)
                draw_polygon(&streak,
                             POINTS({half + 0.14, 0}, {half - 0.06, 0.09}, {half - 0.01, 0},
                                    {half - 0.06, -0.09}),
                             colour);
        }
    }
}

void art_track(const Pen *pen, const Piece *piece)
{
    const Area box = area_from(piece->box);
    const Vec travel = vec_from(piece_travel(piece));
    const double length = hypot(travel.x, travel.y);
    const double y = piece_is(piece, TRAIT_ONE_WAY) ? box.top - 0.3 : (box.top + box.bottom) / 2;
    const Pen start = pen_moved(pen, (box.left + box.right) / 2, y);
    const Pen along = pen_turned(&start, atan2(travel.y, travel.x));
    const Parts dots = art_visible_parts(&along, length, lround(length / 0.4), 0.5);
    const Colour colour = colour_faded(WHITE, 0.55);
    for (int64_t i = max64(dots.first, 1); i < dots.end; i++)
        draw_circle(&along, (double)i * dots.width, 0, 0.045, colour);
    draw_circle(&along, 0, 0, 0.11, colour);
    draw_circle(&along, length, 0, 0.11, colour);
}
