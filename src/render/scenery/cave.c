/* `scenery cave`: galleries of dark rock, one above another, held apart by pillars. */
#include "render/scenery/landscape.h"

/* One depth of them. A shelf is the roof of one gallery and the floor of the next. */
typedef struct {
    double storey, lowest_shelf, thickness, size;
    double light; /* of its rock */
    bool near;
} Galleries;

static Galleries galleries_of(const Distance *distance, bool near)
{
    const double rise = distance_taste(distance, TASTE_HORIZON, 0, 1);
    const double size = distance_taste(distance, TASTE_SIZE, 0.85, 1.2);
    return near ? (Galleries){11.8, 1 + rise, 1.7, size, -0.8, true}
                : (Galleries){8.4, 2.8 + rise, 1.3, size * 0.7, 0, false};
}

static double shelf_edge(const Distance *distance, Galleries galleries, Vec place, double side)
{
    const uint64_t seed = hash_mix(distance->seed, (uint64_t)(place.y * 2 + side + 1));
    return side * galleries.thickness +
           galleries.size * (1.1 * wander(seed, place.x / 3.7) + 0.3 * wander(seed + 1, place.x));
}

static void draw_shelves(const Pen *pen, const Distance *distance, Galleries galleries)
{
    const double step = 0.6;
    const Area seen = pen_visible(pen);
    const int64_t first = (int64_t)floor(seen.left / step) - 1;
    const int64_t last = (int64_t)ceil(seen.right / step) + 1;
    for (int64_t shelf = max64((int64_t)((seen.bottom - 4) / galleries.storey), 0);
         (double)shelf * galleries.storey < seen.top + 4; shelf++) {
        const double y = galleries.lowest_shelf + (double)shelf * galleries.storey;
        for (int64_t i = first; i <= last; i++) {
            const Vec place = {(double)i * step, y};
            path_to(pen, place.x, y + shelf_edge(distance, galleries, place, 1));
        }
        for (int64_t i = last; i >= first; i--) {
            const Vec place = {(double)i * step, y};
            path_to(pen, place.x, shelf ? y + shelf_edge(distance, galleries, place, -1) : -2);
        }
        path_fill(pen, hazy_rock(distance, galleries.light));
    }
}

/* Narrow at the waist, where a drip from above met one from below. */
static void draw_pillar(const Pen *pen, const Distance *distance, Galleries galleries,
                        Random *random)
{
    enum { JOINTS = 13 };
    const Pen own = pen_toward_light(pen, distance, (Vec){random_range(random, 0, 3), 0}, 1);
    const double waist = random_range(random, 0.4, 0.6);
    const double girth = galleries.size * random_range(random, 0.45, 0.95);
    const double lean = random_range(random, -0.8, 0.8);
    Area joints[JOINTS];
    for (int i = 0; i < JOINTS; i++) {
        const double up = (double)i / (JOINTS - 1);
        const double half = girth + galleries.size * 7 * (up - waist) * (up - waist);
        joints[i].top = galleries.storey * up;
        joints[i].left = lean * up - half * random_range(random, 0.8, 1.15);
        joints[i].right = lean * up + half * random_range(random, 0.8, 1.15);
        path_to(&own, joints[i].left, joints[i].top);
    }
    for (int i = JOINTS - 1; i >= 0; i--)
        path_to(&own, joints[i].right, joints[i].top);
    path_fill(&own, hazy_rock(distance, galleries.light));
    if (!galleries.near)
        return;
    for (int i = 2; i < JOINTS - 2; i++)
        path_to(&own, joints[i].right, joints[i].top);
    for (int i = JOINTS - 4; i > 2; i--)
        path_to(&own, mix(joints[i].left, joints[i].right, random_range(random, 0.5, 0.78)),
                joints[i].top);
    path_fill(&own, hazy_rock(distance, galleries.light + 0.2));
}

/* Fat and round at the tip, since only what hurts has spikes. It grows toward +y. */
static void draw_drip(const Pen *pen, double length, Colour colour)
{
    path_to(pen, -0.62, -0.7);
    path_curve(pen, (Vec){-0.24, length * 0.25}, (Vec){-0.17, length});
    path_arc(pen, (Vec){0, length + 0.02}, (Vec){0.165, 0.2}, TURN / 2, 0);
    path_curve(pen, (Vec){0.24, length * 0.25}, (Vec){0.62, -0.7});
    path_fill(pen, colour);
}

static void draw_crystals(const Pen *pen, const Distance *distance, Random *random)
{
    const Colour *hues = distance->theme->hues;
    const Colour hue = hues[distance_landmark(distance, random, 2) ? HUE_HAZE_TOP : HUE_LIGHT];
    const Colour body = colour_mix(hazy_rock(distance, 0), hue, 0.16);
    draw_glow(pen, 0, 0.6, 1.4, colour_faded(hue, 0.26));
    for (int i = 0; i < 3; i++) {
        const Pen shard =
            pen_turned(pen, (i == 2 ? 0 : i - 0.5) + random_range(random, -0.15, 0.15));
        const double length = random_range(random, 0.7, 1) * (i == 2 ? 1.6 : 1);
        draw_blob(&shard,
                  POINTS({-0.1, -0.3}, {0.1, -0.3}, {0.17, length - 0.2}, {0, length},
                         {-0.17, length - 0.2}),
                  0.04, body);
        draw_polygon(&shard, POINTS({0, -0.3}, {0.12, -0.3}, {0.2, length - 0.2}, {0, length}),
                     colour_mix(body, hue, 0.18));
    }
}

static void draw_growths(const Pen *pen, const Distance *distance, Galleries galleries, Vec place,
                         Random *random)
{
    for (int side = -1; side <= 1; side += 2) {
        const double x = random_range(random, 0, 0.7);
        const double y = shelf_edge(distance, galleries, (Vec){place.x + x, place.y}, side);
        const Pen moved = pen_moved(pen, x, y);
        const Pen own = pen_scaled(&moved, galleries.size, side * galleries.size);
        const double pick = random_range(random, 0, 1);
        const double length = random_range(random, 0.5, 1.5);
        if (pick < (side < 0 ? 0.55 : 0.22))
            draw_drip(&own, length * length * (side < 0 ? 1 : 0.7),
                      hazy_rock(distance, galleries.light));
        else if (pick > distance_taste(distance, TASTE_CROWDING, 0.76, 0.86) + (side < 0 ? 0.1 : 0))
            draw_crystals(&own, distance, random);
    }
}

static void far_pillar(const Pen *pen, const Distance *distance, Vec place, Random *random)
{
    (void)place;
    draw_pillar(pen, distance, galleries_of(distance, false), random);
}

static void near_pillar(const Pen *pen, const Distance *distance, Vec place, Random *random)
{
    (void)place;
    draw_pillar(pen, distance, galleries_of(distance, true), random);
}

static void far_growths(const Pen *pen, const Distance *distance, Vec place, Random *random)
{
    draw_growths(pen, distance, galleries_of(distance, false), place, random);
}

static void near_growths(const Pen *pen, const Distance *distance, Vec place, Random *random)
{
    draw_growths(pen, distance, galleries_of(distance, true), place, random);
}

static void draw_galleries(const Pen *pen, const Distance *distance, bool near)
{
    const Galleries galleries = galleries_of(distance, near);
    const double base = galleries.lowest_shelf;
    const double spacing = distance_taste(distance, TASTE_ROUGHNESS, 0.85, 1.2) * (near ? 13 : 7.5);
    scatter(pen, distance,
            (Grid){1, {spacing, galleries.storey}, base, {-6, 9, 0, galleries.storey}},
            near ? near_pillar : far_pillar);
    scatter(pen, distance,
            (Grid){2, {1.3 * galleries.size, galleries.storey}, base, {-2.1, 2.8, -6.8, 6.8}},
            near ? near_growths : far_growths);
    draw_shelves(pen, distance, galleries);
}

static void draw_far_galleries(const Pen *pen, const Distance *distance)
{
    draw_galleries(pen, distance, false);
}

static void draw_near_galleries(const Pen *pen, const Distance *distance)
{
    draw_galleries(pen, distance, true);
}

const Landscape cave_landscape = {.tiers = {{0.16, 0.35, .still = draw_far_galleries},
                                            {0.36, 0.06, .still = draw_near_galleries}},
                                  .floor = FLOOR_WATER};
