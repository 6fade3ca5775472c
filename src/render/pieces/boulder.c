#include "render/pieces/boulder.h"

#include "render/pieces/trap.h"

#define LONGEST_SIDE 5.0

enum { CORNERS = 12 };

static Colour stone(const Art *art, double light)
{
    const Colour *hues = art->theme->hues;
    return colour_mix(colour_mix(hues[HUE_STONE_DARK], OUTLINE, 0.3), hues[HUE_STONE_LIGHT],
                      unit_clamp(light));
}

/* Anticlockwise. Only the corners are knocked off, since the whole box is solid. */
static void find_rim(Vec rim[CORNERS], Vec half, Random *random)
{
    static const Vec signs[4] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    const double cut = fmin(fmin(half.x, half.y) * 0.62, 0.55);
    for (size_t i = 0; i < 4; i++) {
        const Vec in = {cut * random_range(random, 0.65, 1.2),
                        cut * random_range(random, 0.65, 1.2)};
        const Vec steps[3] = {{0, in.y}, {in.x * 0.3, in.y * 0.3}, {in.x, 0}};
        for (size_t step = 0; step < 3; step++) {
            const Vec by = steps[i % 2 ? 2 - step : step];
            rim[3 * i + step] = (Vec){signs[i].x * (half.x - by.x), signs[i].y * (half.y - by.y)};
        }
    }
}

/* Broad facets round a face, lit from the upper right. It has no joints or cracks, which would say
 * that it can be broken. */
static void draw_stone(const Pen *pen, const Art *art, Vec half, Random random)
{
    Vec rim[CORNERS];
    Vec face[CORNERS / 2];
    find_rim(rim, half, &random);
    for (size_t i = 0; i < CORNERS / 2; i++)
        face[i] = vec_mix((Vec){half.x * 0.2, half.y * 0.25}, rim[2 * i],
                          random_range(&random, 0.48, 0.68));
    draw_blob(pen, rim, CORNERS, 0.06, colour_mix(stone(art, 0), RGB(0x1c1626U), 0.7));
    draw_polygon(pen, rim, CORNERS, stone(art, 0.4));
    for (size_t i = 0; i < CORNERS; i++) {
        const Vec from = rim[i];
        const Vec to = rim[(i + 1) % CORNERS];
        const double light = 0.42 + 0.08 * (from.x + to.x) / half.x +
                             0.19 * (from.y + to.y) / half.y + random_range(&random, -0.06, 0.06);
        const Vec facet[] = {from, to, face[(i + 1) % CORNERS / 2], face[i / 2]};
        draw_polygon(pen, facet, 3 + i % 2, stone(art, light));
    }
    draw_polygon(pen, face, CORNERS / 2, stone(art, 0.55));
    draw_polygon(pen, face, 3, stone(art, 0.64));
    for (size_t i = 1; i < CORNERS / 2; i += 2) {
        const Vec pit = vec_mix(face[i], face[(i + 3) % 6], random_range(&random, 0.1, 0.25));
        const double size = fmin(half.x, half.y) * random_range(&random, 0.06, 0.11);
        draw_ellipse(pen, pit.x, pit.y, size * 1.3, size, stone(art, 0.3));
    }
}

static void draw_streaks(const Pen *pen, Vec half, double length)
{
    for (int i = -1; i <= 1; i++) {
        const double x = i * half.x * 0.6;
        const double foot = half.y + (i ? 0.12 : 0.25);
        draw_polygon(pen,
                     POINTS({x - 0.07, foot}, {x + 0.07, foot}, {x, foot + length * (i ? 0.7 : 1)}),
                     colour_faded(WHITE, 0.7));
    }
}

bool boulder_draw(const Pen *pen, const Art *art, const Piece *trap)
{
    const Area box = area_from(trap->box);
    if (fmax(box.right - box.left, box.top - box.bottom) > LONGEST_SIDE)
        return false;
    const Vec half = {(box.right - box.left) * 0.49, (box.top - box.bottom) * 0.49};
    const Pen middle = pen_moved(pen, (box.left + box.right) / 2 + trap_tremble(art, trap),
                                 (box.bottom + box.top) / 2);
    const int64_t clock = llround(art_clock(art, trap));
    const double fall = units(piece_offset(trap, clock).y - piece_offset(trap, clock + 1).y);
    if (clock > 0 && fall > 0.06)
        draw_streaks(&middle, half, fmin(fall * 7, 1.6));
    draw_stone(&middle, art, half, art_random(trap, 5));
    return true;
}
