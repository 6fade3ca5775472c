/* `scenery crags`: jagged ranges, land that a storm has torn off, and far lightning. */
#include "render/scenery/buildings.h"
#include "render/scenery/landscape.h"
#include "render/scenery/rocks.h"

#define SECONDS_BETWEEN_BOLTS 7.0
#define BOLT_SECONDS 0.5

/* Thin, pale and behind the ranges. It swells and fades once, and lights only the air beside it. */
static void draw_bolt(const Pen *pen, const Distance *distance, Vec place, Random *random)
{
    enum { KINKS = 9 };
    (void)place;
    const double turn = floor(distance->time / SECONDS_BETWEEN_BOLTS);
    Random own = random_from(random_next(random), (int64_t)turn, 0);
    const double start = random_range(&own, 0.1, SECONDS_BETWEEN_BOLTS - BOLT_SECONDS);
    const double age = (distance->time - turn * SECONDS_BETWEEN_BOLTS - start) / BOLT_SECONDS;
    if (age <= 0 || age >= 1)
        return;
    const Pen lit = pen_faded(pen, fmin(age * 6, 1.2 * (1 - age)));
    const Colour colour = colour_mix(distance->theme->hues[HUE_CLOUD], WHITE, 0.75);
    Vec from = {random_range(&own, 0, 10), 11};
    draw_glow(&lit, from.x, from.y - 0.6, 1.7, colour_faded(colour, 0.45));
    for (int i = 0; i < KINKS; i++) {
        const double x = from.x + (i % 2 ? 1 : -1) * random_range(&own, 0.05, 0.5);
        const Vec to = {x, from.y - random_range(&own, 0.45, 0.95)};
        draw_line(&lit, from, to, 0.06 - 0.004 * i, colour);
        if (i % 3 == 1)
            draw_line(&lit, to, (Vec){3 * to.x - 2 * from.x, to.y - 0.7}, 0.02, colour);
        from = to;
    }
}

static void draw_bent_tree(const Pen *pen, const Distance *distance)
{
    const Colour colour = hazy_rock(distance, -0.4);
    const Pen blown = pen_scaled(pen, distance->sunward, 1); /* always the way of the rain */
    draw_curve(&blown, (Vec){0, -0.2}, (Vec){0, 0.8}, (Vec){0.6, 1.1}, 0.12, colour);
    draw_ellipse(&blown, 0.75, 1.2, 0.6, 0.22, colour);
    draw_ellipse(&blown, 0.5, 1.38, 0.38, 0.18, colour);
    draw_ellipse(&blown, 0.62, 0.72, 0.42, 0.13, colour);
}

static void draw_torn_land(const Pen *pen, const Distance *distance, Vec place, Random *random)
{
    (void)place;
    if (random_range(random, 0, 1) > distance_taste(distance, TASTE_CROWDING, 0.65, 1))
        return;
    const double x = random_range(random, 0, 5);
    const Vec at = {x, random_range(random, 0, 1.8)};
    const double size = distance_taste(distance, TASTE_SIZE, 0.7, 1) * random_range(random, 0.6, 1);
    const Pen upright = pen_toward_light(pen, distance, at, size);
    const double tilt = random_range(random, 0.25, 0.5);
    const Pen own = pen_turned(&upright, random_between(random, 0, 1) ? tilt : -tilt);
    const BuildingColours colours = buildings_at_dusk(distance);
    const Pen site = pen_moved(&own, -0.5, 0.4);
    const Pen small = pen_scaled(&site, 0.55, 0.55);
    const Pen edge = pen_moved(&own, 1.3, 0.25);
    const int kind = distance_landmark(distance, random, 3);
    if (kind == 0) {
        far_ruin(&small, colours.shade, colours.wall, random);
    } else if (kind == 1) {
        far_house(&site, &colours, 1, random);
    } else {
        far_tower(&site, &colours, 1.5, random);
    }
    draw_bent_tree(&edge, distance);
    far_underside(&own, distance, 2.3, 2.9, random);
    far_turf(&own, 2.3, hazy_rock(distance, -0.3), hazy_rock(distance, -0.4), random);
}

static void draw_crag(const Pen *pen, const Distance *distance, Random *random, double height)
{
    const Pen own = pen_toward_light(pen, distance, (Vec){random_range(random, 0, 2), 0}, 1);
    Mountain mountain = {.roughness = 1, .misty = true};
    mountain.height = height * distance_taste(distance, TASTE_HORIZON, 0.88, 1.1) *
                      random_range(random, 0.75, 1.15);
    mountain.half_width = mountain.height * distance_taste(distance, TASTE_ROUGHNESS, 0.6, 0.85);
    far_mountain(&own, distance, mountain, random);
}

static void draw_far_crag(const Pen *pen, const Distance *distance, Vec place, Random *random)
{
    (void)place;
    draw_crag(pen, distance, random, 6.6);
}

static void draw_near_crag(const Pen *pen, const Distance *distance, Vec place, Random *random)
{
    (void)place;
    draw_crag(pen, distance, random, 4.9);
}

static void move_lightning(const Pen *pen, const Distance *distance)
{
    scatter(pen, distance, (Grid){1, {12, 0}, 0, {-3, 13, 0, 13}}, draw_bolt);
}

static void draw_far_range(const Pen *pen, const Distance *distance)
{
    scatter(pen, distance, (Grid){2, {4.2, 0}, 0, {-7.6, 9.6, 0, 9}}, draw_far_crag);
}

static void draw_near_range(const Pen *pen, const Distance *distance)
{
    scatter(pen, distance, (Grid){3, {5.2, 0}, 0, {-5.7, 7.7, 0, 6.7}}, draw_near_crag);
    ridge_draw(pen, distance, (Ridge){4, 2.6, 0.9, 2, 0.22}, hazy_rock(distance, -0.3));
    scatter(pen, distance, (Grid){5, {10.5, 7.5}, 7, {-3.6, 8.6, -3.8, 5}}, draw_torn_land);
}

const Landscape crags_landscape = {.tiers = {{0.04, 0, .moving = move_lightning},
                                             {0.1, 0.5, .still = draw_far_range},
                                             {0.16, 0.35, clouds_draw_small, .drift = -0.4},
                                             {0.28, 0.1, .still = draw_near_range}}};
