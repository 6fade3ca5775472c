/* `scenery peaks`: snowy ranges with glaciers and observatories, and summits that float. */
#include "render/scenery/buildings.h"
#include "render/scenery/landscape.h"
#include "render/scenery/rocks.h"

#define LAMP RGB(0xfff2c0U)

typedef enum { MARK_GLACIER, MARK_OBSERVATORY, MARK_NONE, MARK_KINDS } MarkKind;

static void draw_observatory(const Pen *pen, const Distance *distance)
{
    const BuildingColours colours = buildings_at_dusk(distance);
    const Colour lamp = hazy(distance, LAMP);
    draw_line(pen, (Vec){0, 1}, (Vec){0.85, 1.75}, 0.17, colours.roofs[1]);
    draw_line(pen, (Vec){0.75, 1.66}, (Vec){0.98, 1.86}, 0.25, colours.roofs[0]);
    draw_circle(pen, 0, 0.75, 0.66, hazy_rock(distance, 0.5));
    draw_ellipse(pen, 0.14, 0.8, 0.5, 0.58, hazy_rock(distance, 0.85));
    draw_curve(pen, (Vec){0.1, 1.33}, (Vec){0.4, 1.2}, (Vec){0.42, 0.75}, 0.14, colours.roofs[0]);
    draw_box(pen, -0.68, -0.2, 0.68, 0.72, 0, colours.roofs[1]);
    draw_box(pen, -0.75, 0.64, 0.75, 0.76, 0.06, colours.roofs[0]);
    for (int i = -1; i <= 1; i++)
        draw_box(pen, i * 0.38 - 0.07, 0.2, i * 0.38 + 0.07, 0.47, 0.06, lamp);
    draw_blob(pen, POINTS({-0.68, -0.2}, {0.1, -0.1}, {0, -0.75}, {-0.85, -0.6}), 0.08,
              hazy_rock(distance, 0.5));
    draw_blob(pen, POINTS({0.1, -0.1}, {0.68, -0.2}, {0.85, -0.6}, {0.15, -0.75}), 0.08,
              hazy_rock(distance, 0.88));
}

/* It winds down the face, widening. */
static void draw_glacier(const Pen *pen, const Distance *distance, double top, Random *random)
{
    enum { BENDS = 16 };
    const double phase = random_range(random, 0, TURN);
    const Colour ice = colour_mix(hazy_rock(distance, 0.75), hazy(distance, RGB(0x8ce8f0U)), 0.4);
    Area course[BENDS + 1];
    for (int i = 0; i <= BENDS; i++) {
        const double down = (double)i / BENDS;
        const double x = 1.1 * down * sin(phase + down * 6);
        const double half = 0.05 + 1.9 * down;
        course[i] = (Area){x - half, x + half, 0, top * (1 - down)};
        path_to(pen, course[i].left, course[i].top);
    }
    for (int i = BENDS; i >= 0; i--)
        path_to(pen, course[i].right, course[i].top);
    path_shade(pen, ice, colour_mix(ice, distance->mist, 0.7));
    for (int i = 2; i < BENDS - 3; i++) {
        const double from = mix(course[i].left, course[i].right, random_range(random, 0.1, 0.5));
        const double to = from + (course[i].right - course[i].left) * 0.4;
        const double y = course[i].top;
        draw_curve(pen, (Vec){from, y}, (Vec){(from + to) / 2, y - 0.16}, (Vec){to, y}, 0.035,
                   colour_mix(ice, hazy_rock(distance, 0), 0.4));
    }
}

static void draw_near_peak(const Pen *pen, const Distance *distance, Vec place, Random *random)
{
    (void)place;
    const Pen own = pen_toward_light(pen, distance, (Vec){random_range(random, 0, 4), 0}, 1);
    const MarkKind kind = (MarkKind)distance_landmark(distance, random, MARK_KINDS);
    Mountain mountain = {.roughness = 0.8, .snow = 0.3, .misty = true};
    mountain.height =
        distance_taste(distance, TASTE_SIZE, 7.6, 9) * random_range(random, 0.88, 1.12);
    mountain.height -= kind == MARK_OBSERVATORY ? 0.8 : 0;
    mountain.half_width = mountain.height * random_range(random, 0.75, 0.95);
    far_mountain(&own, distance, mountain, random);
    if (kind == MARK_GLACIER) {
        draw_glacier(&own, distance, mountain.height * 0.8, random);
    } else if (kind == MARK_OBSERVATORY) {
        const Pen moved = pen_moved(&own, 0, mountain.height - 0.3);
        const Pen summit = pen_scaled(&moved, 0.8, 0.8);
        draw_observatory(&summit, distance);
    }
}

static void draw_far_peak(const Pen *pen, const Distance *distance, Vec place, Random *random)
{
    (void)place;
    const Pen own = pen_toward_light(pen, distance, (Vec){random_range(random, 0, 2), 0}, 1);
    Mountain mountain = {.roughness = distance_taste(distance, TASTE_ROUGHNESS, 0.4, 1),
                         .snow = 0.25,
                         .misty = true};
    mountain.height =
        distance_taste(distance, TASTE_HORIZON, 5.6, 7.4) + random_range(random, -1, 1);
    mountain.half_width = mountain.height * random_range(random, 0.7, 0.95);
    far_mountain(&own, distance, mountain, random);
}

static void draw_floating_peak(const Pen *pen, const Distance *distance, Vec place, Random *random)
{
    (void)place;
    const double x = random_range(random, 0, 5);
    const Vec at = {x, random_range(random, 0, 3)};
    const Pen upright = pen_toward_light(pen, distance, at, random_range(random, 0.5, 0.8));
    /* It leans, and has no turf, so that nothing on it looks like a ledge. */
    const Pen own = pen_sheared(&upright, random_between(random, 0, 1) ? 0.25 : -0.25);
    far_underside(&own, distance, 2.8, 2.8, random);
    far_mountain(&own, distance, (Mountain){2.8, 3, 0.8, 0.5, false}, random);
    if (random_range(random, 0, 1) < 0.3) {
        const Pen moved = pen_moved(&own, 0, 2.55);
        const Pen summit = pen_scaled(&moved, 0.7, 0.7);
        draw_observatory(&summit, distance);
    }
}

static const Ridge foothills = {1, 3.1, 1.2, 3.5, 0};

static void draw_chalet(const Pen *pen, const Distance *distance, Random *random)
{
    const Colour snow = hazy_rock(distance, 0.75);
    const BuildingColours colours = {hazy_rock(distance, -0.25),
                                     hazy_rock(distance, -0.4),
                                     {snow, snow},
                                     hazy(distance, LAMP),
                                     snow};
    far_house(pen, &colours, 1, random);
}

/* Woods, with a hamlet in each clearing. */
static void draw_pine(const Pen *pen, const Distance *distance, Vec place, Random *random)
{
    const double clearing =
        wander(distance->seed, place.x / 2.5) - distance_taste(distance, TASTE_CROWDING, -0.3, 0.3);
    const Vec at = {0, ridge_height(distance, foothills, place.x) - 0.05};
    const Pen own =
        pen_toward_light(pen, distance, at, random_range(random, 0.6, clearing < 0 ? 1.15 : 0.8));
    if (clearing < 0)
        far_pine(&own, hazy_rock(distance, -0.25));
    else if (clearing > 0.3 && lround(place.x * 2) % 2)
        draw_chalet(&own, distance, random);
}

static void draw_far_range(const Pen *pen, const Distance *distance)
{
    scatter(pen, distance, (Grid){2, {4.8, 0}, 0, {-8, 10, 0, 8.5}}, draw_far_peak);
}

static void draw_near_range(const Pen *pen, const Distance *distance)
{
    scatter(pen, distance, (Grid){3, {12, 8}, 15, {-3.2, 8.2, -3.6, 7.2}}, draw_floating_peak);
    scatter(pen, distance, (Grid){4, {10, 0}, 0, {-9.6, 13.6, 0, 11}}, draw_near_peak);
    scatter(pen, distance, (Grid){5, {0.5, 0}, 0, {-0.6, 0.6, 1.6, 5.5}}, draw_pine);
    ridge_draw(pen, distance, foothills, hazy_rock(distance, -0.25));
}

const Landscape peaks_landscape = {.tiers = {{0.09, 0.58, .still = draw_far_range},
                                             {0.15, 0.35, clouds_draw_small, .drift = 0.12},
                                             {0.27, 0.3, .still = draw_near_range}}};
