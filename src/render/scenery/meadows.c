/* `scenery islands`: hills on the horizon, and floating lands with villages and waterfalls. */
#include "render/scenery/buildings.h"
#include "render/scenery/landscape.h"
#include "render/scenery/rocks.h"

typedef enum { LAND_VILLAGE, LAND_FARM, LAND_CASTLE, LAND_WOOD, LAND_KINDS } LandKind;

typedef struct {
    Pen pen;
    LandKind kind;
    double half_width, depth;
    double mill_x, fall_x; /* a farm has the one; the other is 0 if there is no waterfall */
} Land;

static const Grid lands = {1, {12.5, 11}, 5.2, {-5.8, 8.3, -7.5, 7.8}};

static Colour turf_of(const Distance *distance, double shade)
{
    const Colour *hues = distance->theme->hues;
    /* Bluer than any ground that can be stood on. */
    const Colour green = colour_mix(hues[HUE_HAZE_TOP], hues[HUE_LEAF_DARK], shade);
    return hazy(distance, colour_mix(green, hues[HUE_HAZE], 0.35));
}

static Land plan_land(const Pen *pen, const Distance *distance, Random *random)
{
    const double x = random_range(random, 0, 2.5);
    const double y = random_range(random, -1, 1.5) + distance_taste(distance, TASTE_HORIZON, 0, 1);
    const double size = distance_taste(distance, TASTE_SIZE, 0.8, 1.1);
    Land land = {.pen = pen_toward_light(pen, distance, (Vec){x, y}, size)};
    land.kind = (LandKind)distance_landmark(distance, random, LAND_KINDS);
    land.half_width = random_range(random, 2.6, 4.7);
    land.depth = land.half_width * random_range(random, 0.75, 0.95);
    land.mill_x = land.half_width * random_range(random, -0.5, 0.1);
    const double fall = random_range(random, -1, 1);
    if (fabs(fall) > 0.35)
        land.fall_x = land.half_width * fall * 0.8;
    return land;
}

static Pen on_turf(const Land *land, double x, double size)
{
    const Pen moved = pen_moved(&land->pen, x, far_turf_height(land->half_width, x) - 0.04);
    return pen_scaled(&moved, size, size);
}

static void draw_trees(const Land *land, const Distance *distance, int count, Random *random)
{
    for (int i = 0; i < count; i++) {
        const double x =
            land->half_width * mix(-0.9, 0.9, (i + random_range(random, 0, 1)) / count);
        const Pen tree = on_turf(land, x, random_range(random, 0.6, 1.15));
        const double shade = random_range(random, 0.3, 0.55);
        far_tree(&tree, turf_of(distance, shade), turf_of(distance, shade - 0.15));
    }
}

static void draw_settlement(const Land *land, const Distance *distance, Random *random)
{
    const BuildingColours colours = buildings_by_day(distance);
    const double half = land->half_width;
    if (land->kind == LAND_WOOD) {
        const Pen giant = on_turf(land, land->mill_x, 3);
        far_tree(&giant, turf_of(distance, 0.4), turf_of(distance, 0.27));
        const Pen ruin = on_turf(land, land->mill_x + half * 0.55, 0.42);
        far_ruin(&ruin, colours.shade, colours.wall, random);
    } else if (land->kind == LAND_FARM) {
        const Pen mill = on_turf(land, land->mill_x, 0.95);
        far_windmill(&mill, &colours);
    } else {
        for (int i = land->kind == LAND_CASTLE ? 3 : 0; i >= 0; i--) {
            const Pen tower = on_turf(land, land->mill_x + (i % 2 ? -0.42 : 0.33) * i, 0.85);
            far_tower(&tower, &colours, random_range(random, 2, 2.5) - 0.38 * i, random);
        }
    }
    const int houses = land->kind == LAND_VILLAGE ? 6 : (land->kind == LAND_WOOD ? 0 : 2);
    for (int i = 0; i < houses; i++) {
        const double from = land->kind == LAND_VILLAGE ? -0.75 : 0.25;
        const double x = half * mix(from, 0.75, (i + random_range(random, 0.3, 0.7)) / houses);
        const Pen house = on_turf(land, x, random_range(random, 0.62, 0.8));
        far_house(&house, &colours, 1 + (int)random_between(random, 0, 2) / 2, random);
    }
}

static Colour water_of(const Distance *distance)
{
    return colour_mix(distance->theme->hues[HUE_CLOUD], distance->air, 0.3);
}

static void draw_land(const Pen *pen, const Distance *distance, Vec place, Random *random)
{
    (void)place;
    const Land land = plan_land(pen, distance, random);
    const double half = land.half_width;
    Random above = {random_next(random)};
    Random turf = {random_next(random)};
    if (pen_sees(&land.pen, (Area){-half - 1, half + 1, -0.7, 5})) {
        draw_ellipse(&land.pen, half * 0.3, 0.2, half * 0.55, half * 0.27, turf_of(distance, 0));
        draw_trees(&land, distance, land.kind == LAND_WOOD ? 12 : 6, &above);
        draw_settlement(&land, distance, &above);
    }
    far_underside(&land.pen, distance, half, land.depth, random);
    if (pen_sees(&land.pen, (Area){-half - 1, half + 1, -0.5, 1.5}))
        far_turf(&land.pen, half, turf_of(distance, 0.2), turf_of(distance, 0.36), &turf);
    if (land.fall_x != 0) {
        const Pen lip = pen_moved(&land.pen, land.fall_x, 0);
        path_arc(&lip, (Vec){0, -0.05}, (Vec){0.2, 0.16}, 0, TURN / 2);
        path_to(&lip, -0.3, -4.8);
        path_to(&lip, 0.3, -4.8);
        path_shade(&lip, water_of(distance), 0);
    }
}

static void move_land(const Pen *pen, const Distance *distance, Vec place, Random *random)
{
    const Land land = plan_land(pen, distance, random);
    if (land.kind == LAND_FARM) {
        const BuildingColours colours = buildings_by_day(distance);
        const Pen mill = on_turf(&land, land.mill_x, 0.95);
        far_windmill_sails(&mill, &colours, place.x + 0.3 + distance->time * 0.3);
    }
    for (int i = 0; land.fall_x != 0 && i < 5; i++) {
        const double fallen = fmod(distance->time * 0.28 + i * 0.4, 1);
        const double x = land.fall_x + (i - 2) * 0.07;
        draw_box(&land.pen, x - 0.015, -3.6 * fallen, x + 0.015, -4.1 * fallen, 0,
                 colour_faded(distance->theme->hues[HUE_CLOUD], 1 - fallen));
    }
}

static void draw_islet(const Pen *pen, const Distance *distance, Vec place, Random *random)
{
    (void)place;
    if (random_range(random, 0, 1) > distance_taste(distance, TASTE_CROWDING, 0.35, 0.9))
        return;
    const double x = random_range(random, 0, 4);
    const Vec at = {x, random_range(random, 0, 2.6)};
    const Land land = {pen_toward_light(pen, distance, at, random_range(random, 0.25, 0.48)),
                       .half_width = 2.4};
    draw_trees(&land, distance, 4, random);
    if (random_between(random, 0, 1)) {
        const BuildingColours colours = buildings_by_day(distance);
        const Pen house = on_turf(&land, 0.3, 1.2);
        far_house(&house, &colours, 1, random);
    }
    far_underside(&land.pen, distance, land.half_width, 2.8, random);
    far_turf(&land.pen, land.half_width, turf_of(distance, 0.2), turf_of(distance, 0.36), random);
}

static void draw_horizon(const Pen *pen, const Distance *distance)
{
    const double height = distance_taste(distance, TASTE_HORIZON, 5.6, 4);
    const double wavelength = distance_taste(distance, TASTE_ROUGHNESS, 3, 6.5);
    scatter(pen, distance, (Grid){2, {7.5, 5.5}, 7.4, {-1.5, 5.5, -2, 4}}, draw_islet);
    ridge_draw(pen, distance, (Ridge){3, height, 1.9, wavelength, 0}, hazy_rock(distance, 0.05));
    ridge_draw(pen, distance, (Ridge){4, height - 1.4, 1.1, wavelength * 0.8, 0},
               colour_mix(hazy_rock(distance, -0.12), turf_of(distance, 0.6), 0.5));
}

static void draw_lands(const Pen *pen, const Distance *distance)
{
    scatter(pen, distance, lands, draw_land);
}

static void move_lands(const Pen *pen, const Distance *distance)
{
    scatter(pen, distance, lands, move_land);
}

const Landscape meadows_landscape = {.tiers = {{0.07, 0.4, clouds_draw_small, .drift = 0.07},
                                               {0.11, 0.55, .still = draw_horizon},
                                               {0.2, 0.1, clouds_draw_large, .drift = 0.15},
                                               {0.3, 0.38, draw_lands, .moving = move_lands}}};
