#include "render/pieces/avalanche.h"

#include "render/pieces/storm_art.h"

#define LOAD_PITCH 1.9
#define SPRAY_PITCH 0.3
#define POWDER_PITCH 0.7
#define POWDER_RADIUS 0.85
#define HERALD_REACH 45.0
#define EDGE RGB(0x2c3f70U)

static void draw_fir(const Pen *pen, const Theme *theme)
{
    draw_line(pen, (Vec){0, -0.95}, (Vec){0, 0}, 0.17, theme->hues[HUE_TRUNK]);
    for (int tier = 0; tier < 3; tier++) {
        const double foot = 0.42 * tier - 0.55;
        const double half = 0.56 - 0.13 * tier;
        draw_blob(pen, POINTS({-half, foot}, {half, foot}, {0, foot + 0.68}), 0.04,
                  theme->hues[tier % 2 ? HUE_LEAF : HUE_LEAF_DARK]);
    }
}

static void draw_boulder(const Pen *pen, const Theme *theme)
{
    draw_blob(pen, POINTS({-0.4, -0.2}, {0.1, -0.38}, {0.42, 0}, {0.15, 0.36}, {-0.3, 0.25}), 0.08,
              theme->hues[HUE_STONE_DARK]);
    draw_blob(pen, POINTS({-0.25, 0.05}, {0.25, 0.05}, {0.1, 0.28}, {-0.22, 0.2}), 0.06,
              theme->hues[HUE_STONE_LIGHT]);
}

static void draw_skis(const Pen *pen, const Theme *theme)
{
    (void)theme;
    for (int side = -1; side <= 1; side += 2)
        draw_curve(pen, (Vec){-0.3 * side, -0.7}, (Vec){0.15 * side, 0.6}, (Vec){0.42 * side, 0.72},
                   0.11, side < 0 ? RED : RED_DARK);
}

/* Each thing comes up from the deep snow, tumbles to the front and is drawn under again. */
static void draw_things(const Pen *along, const Art *art)
{
    static void (*const things[])(const Pen *, const Theme *) = {draw_fir, draw_boulder, draw_fir,
                                                                 draw_skis, draw_boulder};
    const Area seen = area_grown(pen_visible(along), 1.5);
    for (int64_t i = (int64_t)floor(seen.bottom / LOAD_PITCH); (double)i * LOAD_PITCH < seen.top;
         i++) {
        Random random = random_from(5, i, 0);
        const double round = art->time / random_range(&random, 1.6, 2.6) + 0.37 * (double)i;
        const double life = round - floor(round);
        const double near = random_range(&random, 1.2, 3.6);
        const Pen at = pen_moved(along, -near - 3 * (1 - life) * (1 - life),
                                 (double)i * LOAD_PITCH + 3.2 * life * (0.8 - life));
        const double size = ease(fmin(life, 1 - life) / 0.18);
        const Pen spun = pen_turned(&at, -5 * life + (double)i);
        const Pen sized = pen_scaled(&spun, size, size);
        if (size > 0.05)
            things[random_between(&random, 0, 4)](&sized, art->theme);
    }
}

/* Small enough to be plainly harmless. */
static void draw_spray(const Pen *along, const Art *art)
{
    const Area seen = area_grown(pen_visible(along), 1);
    for (int64_t i = (int64_t)floor(seen.bottom / SPRAY_PITCH); (double)i * SPRAY_PITCH < seen.top;
         i++) {
        Random random = random_from(6, i, 0);
        const double round = art->time * random_range(&random, 1.2, 2) + 0.61 * (double)i;
        const double life = round - floor(round);
        const Vec at = {random_range(&random, 0.8, 2.6) * life - 0.3,
                        (double)i * SPRAY_PITCH + 2.6 * life * (0.6 - life)};
        const double radius = random_range(&random, 0.07, 0.17) * (1 - life * life);
        draw_circle(along, at.x, at.y - 0.025, radius, colour_faded(EDGE, 0.45));
        draw_circle(along, at.x, at.y, radius, WHITE);
    }
}

static void draw_powder(const Pen *pen, int64_t variant)
{
    (void)variant;
    draw_circle(pen, 0, 0, POWDER_RADIUS, RGB(0xc6daf4U));
    draw_circle(pen, 0, 0.1, POWDER_RADIUS - 0.12, WHITE);
}

/* While the front is out of view, its powder boils in at that side. It is see-through and has no
 * rim, which is kept for what is deadly. */
static void draw_herald(const Pen *pen, const Pen *along, const Art *art)
{
    const Area seen = pen_visible(along);
    const double nearness = unit_clamp(1 - seen.left / HERALD_REACH) * ease(seen.left + 1);
    const Pen edge = pen_moved(along, seen.left - mix(0.9, -0.5, nearness), 0);
    for (int64_t i = (int64_t)floor(seen.bottom / POWDER_PITCH) - 2;
         (double)i * POWDER_PITCH < seen.top + 2; i++) {
        Random random = random_from(7, i, 0);
        const double round = art->time * random_range(&random, 0.8, 1.3) + 0.43 * (double)i;
        const double life = round - floor(round);
        Pen at = pen_faded(pen, 0.85 * ease(3 * nearness) * ease(2.5 * (1 - life)));
        at.origin =
            pen_to_pixels(&edge, (Vec){random_range(&random, 1.2, 2.6) * life - POWDER_RADIUS,
                                       (double)i * POWDER_PITCH - 1.2 * life * life});
        art_stamp(&at, art,
                  &(Stamp){"powder", 0, area_grown((Area){0}, POWDER_RADIUS + 0.05), draw_powder});
    }
    draw_spray(&edge, art);
}

void avalanche_draw_load(const Pen *pen, const Art *art, const Piece *storm)
{
    const Pen along = storm_pen(pen, storm_drawn_heading(storm), storm_drawn_front(art, storm));
    const Area seen = pen_visible(&along);
    if (seen.left < 0 && seen.right > -8)
        draw_things(&along, art);
    if (seen.left > -1 && seen.left < HERALD_REACH)
        draw_herald(pen, &along, art);
    if (seen.left < 0 && seen.right > 0)
        draw_spray(&along, art);
}
