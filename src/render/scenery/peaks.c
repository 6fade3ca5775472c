/* `scenery peaks`: snowy ranges with glaciers and observatories, and summits that float. */
#include "render/scenery/buildings.h"
#include "render/scenery/landscape.h"
#include "render/scenery/rocks.h"

typedef enum { MARK_GLACIER, MARK_OBSERVATORY, MARK_HAMLET, MARK_KINDS } MarkKind;

static void draw_observatory(const Pen *pen, const Distance *distance)
{
    const BuildingColours colours = buildings_at_dusk(distance);
    const Colour lamp = hazy(distance, RGB(0xfff2c0U));
    draw_polygon(pen, POINTS({-1.3, -1.5}, {1.3, -1.5}, {0.8, -0.1}, {0, 0.1}, {-0.8, -0.1}),
                 hazy_rock(distance, -0.08));
    draw_line(pen, (Vec){0, 1}, (Vec){0.85, 1.75}, 0.17, colours.roofs[1]);
    draw_line(pen, (Vec){0.75, 1.66}, (Vec){0.98, 1.86}, 0.25, colours.roofs[0]);
    draw_circle(pen, 0, 0.75, 0.66, hazy_rock(distance, 0.5));
    draw_ellipse(pen, 0.14, 0.8, 0.5, 0.58, hazy_rock(distance, 0.85));
    draw_curve(pen, (Vec){0.1, 1.33}, (Vec){0.4, 1.2}, (Vec){0.42, 0.75}, 0.14, colours.roofs[0]);
    draw_box(pen, -0.68, -0.2, 0.68, 0.72, 0, colours.roofs[1]);
    draw_box(pen, -0.75, 0.64, 0.75, 0.76, 0.06, colours.roofs[0]);
    for (int i = -1; i <= 1; i++)
        draw_box(pen, i * 0.38 - 0.07, 0.2, i * 0.38 + 0.07, 0.47, 0.06, lamp);
    draw_ellipse(pen, -0.4, -0.2, 0.55, 0.17, hazy_rock(distance, 0.5));
    draw_ellipse(pen, 0.35, -0.2, 0.6, 0.2, hazy_rock(distance, 0.8));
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
        const double half = 0.12 + 1.3 * down;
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

static void draw_hamlet(const Pen *pen, const Distance *distance, double height, Random *random)
{
    BuildingColours colours = buildings_at_dusk(distance);
    colours.wall = colours.roofs[1];
    colours.shade = colours.roofs[0];
    colours.roofs[0] = colours.roofs[1] = hazy_rock(distance, 0.85);
    colours.window = hazy(distance, RGB(0xfff2c0U));
    for (int i = 0; i < 5; i++) {
        const Pen moved = pen_moved(pen, (i % 2 ? 0.22 : -0.26) * i, height * (0.68 - 0.035 * i));
        const Pen house = pen_scaled(&moved, 0.55, 0.55);
        far_house(&house, &colours, 1, random);
        draw_ellipse(&house, 0, -0.35, 0.95, 0.4, hazy_rock(distance, 0.6));
    }
}

static void draw_near_peak(const Pen *pen, const Distance *distance, Vec place, Random *random)
{
    (void)place;
    const Pen own = pen_toward_light(pen, distance, (Vec){random_range(random, 0, 4), 0}, 1);
    const MarkKind kind = (MarkKind)distance_landmark(distance, random, MARK_KINDS);
    Mountain mountain = {.roughness = 0.8, .snow = 0.3, .misty = true};
    mountain.height =
        distance_taste(distance, TASTE_SIZE, 7, 8.6) * random_range(random, 0.88, 1.12);
    mountain.height -= kind == MARK_OBSERVATORY ? 0.8 : 0;
    mountain.half_width = mountain.height * random_range(random, 0.75, 0.95);
    far_mountain(&own, distance, mountain, random);
    if (kind == MARK_GLACIER) {
        draw_glacier(&own, distance, mountain.height * 0.8, random);
    } else if (kind == MARK_HAMLET) {
        draw_hamlet(&own, distance, mountain.height, random);
    } else {
        const Pen summit = pen_moved(&own, 0, mountain.height - 0.55);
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
    const Pen own = pen_toward_light(pen, distance, at, random_range(random, 0.55, 1));
    far_underside(&own, distance, 2.8, 2.8, random);
    far_mountain(&own, distance, (Mountain){2.8, 3, 0.8, 0.5, false}, random);
    if (random_range(random, 0, 1) < 0.3) {
        const Pen moved = pen_moved(&own, 0, 2.55);
        const Pen summit = pen_scaled(&moved, 0.7, 0.7);
        draw_observatory(&summit, distance);
    }
    far_turf(&own, 2.8, hazy_rock(distance, 0.5), hazy_rock(distance, 0.7), random);
}

static const Ridge foothills = {1, 3, 1, 3.5, 0};

static void draw_pine(const Pen *pen, const Distance *distance, Vec place, Random *random)
{
    if (wander(distance->seed, place.x / 2.5) > distance_taste(distance, TASTE_CROWDING, -0.1, 0.7))
        return;
    const Vec at = {0, ridge_height(distance, foothills, place.x) - 0.05};
    const Pen own = pen_toward_light(pen, distance, at, random_range(random, 0.6, 1.1));
    far_pine(&own, hazy_rock(distance, -0.25));
}

static void draw_far_range(const Pen *pen, const Distance *distance)
{
    scatter(pen, distance, (Grid){2, {3.8, 0}, 0, {-8, 10, 0, 8.5}}, draw_far_peak);
}

static void draw_near_range(const Pen *pen, const Distance *distance)
{
    scatter(pen, distance, (Grid){3, {12, 8}, 14.5, {-3.2, 8.2, -3.6, 7.2}}, draw_floating_peak);
    scatter(pen, distance, (Grid){4, {11, 0}, 0, {-9.2, 13.2, 0, 10.5}}, draw_near_peak);
    scatter(pen, distance, (Grid){5, {0.42, 0}, 0, {-0.4, 0.4, 1.6, 5.1}}, draw_pine);
    ridge_draw(pen, distance, foothills, hazy_rock(distance, -0.25));
}

const Landscape peaks_landscape = {.tiers = {{0.09, 0.58, .still = draw_far_range},
                                             {0.15, 0.35, clouds_draw_small, .drift = 0.12},
                                             {0.27, 0.27, .still = draw_near_range}}};
