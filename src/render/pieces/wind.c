#include "render/pieces/art.h"

static void draw(const Pen *pen, const Art *art, const Piece *wind)
{
    const double spacing = 1.25;
    const Area box = area_from(wind->box);
    const Vec velocity = {(double)piece_number(wind, ROLE_SPEED_X) / MILLI_ONE,
                          (double)piece_number(wind, ROLE_SPEED_Y) / MILLI_ONE};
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

static void draw_icon(const Pen *pen, const Art *art, const Piece *wind)
{
    (void)art;
    const Pen at = pen_at_piece(pen, wind);
    for (int i = -1; i <= 1; i++)
        draw_curve(&at, (Vec){0.2 + 0.2 * i * i, 0.75 + i * 0.4}, (Vec){1.2, 0.45 + i * 0.4},
                   (Vec){1.8, 0.95 + i * 0.4}, 0.13, WHITE);
}

const Picture wind_picture = {.layers[LAYER_AIR] = draw, .icon = draw_icon};
