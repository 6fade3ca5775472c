/* `scenery balloons`: a mill town on its hills, with balloons and floating streets above it. */
#include "render/scenery/buildings.h"
#include "render/scenery/landscape.h"
#include "render/scenery/rocks.h"

typedef enum { MARK_TOWER, MARK_WORKS, MARK_WINDMILL, MARK_KINDS } MarkKind;

typedef struct {
    Pen pen;
    MarkKind kind;
    double height;
} Mark;

static const Grid marks = {1, {6.5, 0}, 0, {-3, 7, 0, 13}};

/* The far town is smaller, and shows over the near one. */
static double size_of(const Distance *distance, bool near)
{
    return near ? distance_taste(distance, TASTE_SIZE, 0.85, 1.15) : 0.5;
}

static Ridge hill_of(const Distance *distance, bool near)
{
    const double height = distance_taste(distance, TASTE_HORIZON, 3.8, 4.6);
    return (Ridge){2, near ? height : height + 1.3, near ? 1.4 : 1.3,
                   distance_taste(distance, TASTE_ROUGHNESS, 4.5, 8), 0};
}

static Pen on_hill(const Pen *pen, const Distance *distance, bool near, Vec place, Vec offset)
{
    offset.y += ridge_height(distance, hill_of(distance, near), place.x + offset.x);
    return pen_toward_light(pen, distance, offset, size_of(distance, near));
}

static Mark plan_mark(const Pen *pen, const Distance *distance, Vec place, Random *random)
{
    Mark mark = {.pen =
                     on_hill(pen, distance, true, place, (Vec){random_range(random, 0, 3.5), 0})};
    mark.kind = (MarkKind)distance_landmark(distance, random, MARK_KINDS);
    mark.height = random_range(random, 2.5, 3.7);
    if (mark.kind == MARK_WINDMILL) {
        const Pen raised = pen_moved(&mark.pen, 0, 0.5);
        mark.pen = pen_scaled(&raised, 1.25, 1.25);
    }
    return mark;
}

static void draw_works(const Pen *pen, const Distance *distance, const BuildingColours *colours,
                       double height)
{
    for (int puff = 5; puff >= 0; puff--)
        draw_circle(pen, -0.035 * puff * puff * distance->sunward, height + 0.15 + 0.3 * puff,
                    0.13 + 0.05 * puff,
                    colour_faded(distance->theme->hues[HUE_CLOUD], 0.42 - 0.06 * puff));
    draw_polygon(pen, POINTS({-0.24, -1}, {0.24, -1}, {0.13, height}, {-0.13, height}),
                 colours->shade);
    draw_box(pen, -0.19, height - 0.16, 0.19, height + 0.02, 0.08, colours->roofs[1]);
    draw_box(pen, 0.1, -1, 2, 1.5, 0, colours->wall);
    draw_blob(pen, POINTS({0.05, 1.5}, {2.05, 1.5}, {1.05, 2.15}), 0.05, colours->roofs[0]);
    for (int i = 0; i < 4; i++)
        draw_box(pen, 0.32 + i * 0.42, 0.85, 0.52 + i * 0.42, 1.27, 0.09, colours->window);
}

static void draw_mark(const Pen *pen, const Distance *distance, Vec place, Random *random)
{
    const Mark mark = plan_mark(pen, distance, place, random);
    const BuildingColours colours = buildings_at_dusk(distance);
    if (mark.kind == MARK_TOWER)
        far_tower(&mark.pen, &colours, mark.height, random);
    else if (mark.kind == MARK_WORKS)
        draw_works(&mark.pen, distance, &colours, mark.height);
    else
        far_windmill(&mark.pen, &colours);
}

static void move_mark(const Pen *pen, const Distance *distance, Vec place, Random *random)
{
    const Mark mark = plan_mark(pen, distance, place, random);
    if (mark.kind != MARK_WINDMILL)
        return;
    const BuildingColours colours = buildings_at_dusk(distance);
    far_windmill_sails(&mark.pen, &colours, place.x + 0.3 + distance->time * 0.3);
}

/* Streets give way to trees here and there. */
static void draw_house(const Pen *pen, const Distance *distance, Vec place, Random *random)
{
    const Pen at = on_hill(pen, distance, true, place, (Vec){random_range(random, 0, 0.3), 0.12});
    const BuildingColours colours = buildings_at_dusk(distance);
    if (wander(distance->seed, place.x / 3) < distance_taste(distance, TASTE_CROWDING, 0.2, 0.7))
        far_house(&at, &colours, (int)random_between(random, 1, 2), random);
    else
        far_tree(&at, colours.roofs[1], colours.shade);
}

static void draw_garden(const Pen *pen, const Distance *distance, Vec place, Random *random)
{
    const Pen at = on_hill(pen, distance, true, place, (Vec){random_range(random, 0, 0.5), -0.05});
    draw_circle(&at, 0, 0, random_range(random, 0.14, 0.36), hazy_rock(distance, -0.18));
}

static void draw_far_house(const Pen *pen, const Distance *distance, Vec place, Random *random)
{
    const Pen at = on_hill(pen, distance, false, place, (Vec){random_range(random, 0, 0.2), -0.05});
    const Colour dim = hazy_rock(distance, 0);
    const BuildingColours colours = {dim, dim, {dim, dim}, dim, dim};
    if (wander(distance->seed, place.x / 3) > 0.3)
        return;
    if (random_range(random, 0, 1) < 0.16)
        far_tower(&at, &colours, random_range(random, 1.4, 2.6), random);
    else
        far_house(&at, &colours, (int)random_between(random, 1, 2), random);
}

static void draw_floating_street(const Pen *pen, const Distance *distance, Vec place,
                                 Random *random)
{
    (void)place;
    const BuildingColours colours = buildings_at_dusk(distance);
    const double x = random_range(random, 0, 5);
    const Pen land = pen_toward_light(pen, distance, (Vec){x, random_range(random, 0, 3)}, 0.9);
    const int houses = (int)random_between(random, 3, 6);
    const double half = 0.7 + houses * 0.45;
    far_underside(&land, distance, half, half, random);
    for (int i = 0; i < houses; i++) {
        const double along = (i - (houses - 1) / 2.0) * 0.85;
        const Pen at = pen_moved(&land, along, far_turf_height(half, along) + 0.25);
        if (i == houses / 2)
            far_tower(&at, &colours, random_range(random, 1.6, 2.4), random);
        else
            far_house(&at, &colours, (int)random_between(random, 1, 2), random);
    }
    far_turf(&land, half, colours.roofs[1], colours.roofs[0], random);
}

static void draw_balloon(const Pen *pen, const Distance *distance, Vec place, Random *random)
{
    (void)place;
    if (random_range(random, 0, 1) > distance_taste(distance, TASTE_CROWDING, 0.95, 0.45))
        return;
    static const Colour silks[] = {RGB(0xd8386cU), RGB(0x3c8ca8U), RGB(0x6a4cc0U)};
    const Colour gores[2] = {hazy_paint(distance, silks[random_between(random, 0, 2)]),
                             hazy_paint(distance, WHITE)};
    const Colour basket = hazy_rock(distance, -0.3);
    const double x = random_range(random, 0, 4.5);
    const Vec at = {x, random_range(random, 0, 2.6)};
    const Pen own = pen_toward_light(pen, distance, at, random_range(random, 0.35, 0.95));
    draw_line(&own, (Vec){-0.2, -1}, (Vec){-0.12, -1.45}, 0.025, basket);
    draw_line(&own, (Vec){0.2, -1}, (Vec){0.12, -1.45}, 0.025, basket);
    draw_box(&own, -0.17, -1.66, 0.17, -1.4, 0.06, basket);
    for (int gore = 0; gore < 3; gore++) {
        const double share = 1 - gore * 0.36;
        path_arc(&own, (Vec){0, 0}, (Vec){0.82 * share, 0.82}, TURN * -0.08, TURN * 0.58);
        path_to(&own, -0.22 * share, -1.1);
        path_to(&own, 0.22 * share, -1.1);
        path_fill(&own, gores[gore % 2]);
    }
}

static void draw_far_town(const Pen *pen, const Distance *distance)
{
    scatter(pen, distance, (Grid){3, {0.5, 0}, 0, {-0.4, 0.6, 3, 9.6}}, draw_far_house);
    ridge_draw(pen, distance, hill_of(distance, false), hazy_rock(distance, 0));
}

static void draw_balloons(const Pen *pen, const Distance *distance)
{
    scatter(pen, distance, (Grid){4, {7, 5.5}, 8, {-1, 5.5, -1.7, 3.5}}, draw_balloon);
}

static void draw_town(const Pen *pen, const Distance *distance)
{
    scatter(pen, distance, (Grid){5, {13, 8}, 15, {-3.5, 8.5, -4, 7}}, draw_floating_street);
    scatter(pen, distance, marks, draw_mark);
    scatter(pen, distance, (Grid){6, {0.85, 0}, 0, {-0.8, 1.1, 0.8, 8.5}}, draw_house);
    scatter(pen, distance, (Grid){7, {0.7, 0}, 0, {-0.8, 1.3, 0.5, 6.8}}, draw_garden);
    ridge_draw(pen, distance, hill_of(distance, true), hazy_rock(distance, -0.25));
    ridge_draw(pen, distance, (Ridge){8, 2.5, 0.8, 3, 0}, hazy_rock(distance, -0.45));
}

static void move_town(const Pen *pen, const Distance *distance)
{
    scatter(pen, distance, marks, move_mark);
}

const Landscape town_landscape = {.tiers = {{0.07, 0.35, clouds_draw_large, .drift = 0.09},
                                            {0.12, 0.68, .still = draw_far_town},
                                            {0.19, 0.3, draw_balloons, .drift = -0.06},
                                            {0.3, 0.4, draw_town, .moving = move_town}}};
