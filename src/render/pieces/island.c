#include "pieces/motion.h"
#include "render/land/fabric.h"
#include "render/land/topping.h"
#include "render/pieces/plank.h"
#include "render/pieces/shelf.h"
#include "render/pieces/slab.h"
#include "render/pieces/trap.h"
#include "render/scenery/plants.h"

#define LOBE_WIDTH 6.5
#define TURF 0.2
#define LEAST_RIM 0.45 /* how deep a lobe is at its ends */

enum { MOST_COLUMNS = 14 };

/* How far the underside may hang before it would hide something. */
static double room_below(const Art *art, const Piece *island, double left, double right)
{
    const Area own = area_from(island->range);
    const double sweep =
        units(island->range.right - island->box.right + island->box.left - island->range.left);
    const Box below = box_from((Area){own.left + left + 0.3, own.left + right + sweep - 0.3,
                                      own.bottom - 6, own.bottom - 0.01});
    double room = 6;
    const Traits airy = TRAIT_BLOWS | TRAIT_SWALLOWS;
    PieceQuery query = stage_query(art->stage, below, TRAITS_ALL);
    const Piece *other;
    for (int seen = 0; seen < 32 && (other = index_next_without(&query, airy)); seen++) {
        const double height = piece_is(other, TRAIT_FINISH) ? 4.4 : 1.5;
        if (other != island && !art_is_unseen(other) && other->range.top < island->range.bottom)
            room = fmin(room, own.bottom - units(other->range.top) - height);
    }
    /* Over a heap it has none, whichever pieces of that the index gave first. */
    return other && index_next_without(&query, airy) ? 0 : room;
}

static Colour facet_colour(Palette earth, double across, Random *random)
{
    const double light = round(unit_clamp(across + random_range(random, -0.24, 0.24)) * 5) / 5;
    return colour_mix(earth.dark, earth.light, light);
}

/* A cone of rock, in triangles that are lit from the right. */
static void draw_lobe(const Pen *pen, Palette earth, double left, double right, double deepest,
                      Random random)
{
    const int columns = (int)clamp((right - left) / 0.7 + 1, 3, MOST_COLUMNS);
    const int apex = (int)lround(columns * random_range(&random, 0.38, 0.6));
    const double apex_x = mix(left, right, (double)apex / columns);
    Vec top[MOST_COLUMNS + 1];
    Vec middle[MOST_COLUMNS + 1];
    Vec bottom[MOST_COLUMNS + 1];
    for (int i = 0; i <= columns; i++) {
        const bool inner = i > 0 && i < columns;
        const double x =
            mix(left, right, (i + (inner ? random_range(&random, -0.25, 0.25) : 0)) / columns);
        const double toward =
            i <= apex ? (double)i / apex : (double)(columns - i) / (columns - apex);
        const double rim = fmax(LEAST_RIM, deepest * random_range(&random, 0.26, 0.36));
        const double depth =
            mix(rim, deepest, toward * (i == apex ? 1 : random_range(&random, 0.8, 1.05)));
        top[i] = (Vec){x, -TURF};
        bottom[i] = (Vec){mix(x, apex_x, 0.13), -depth};
        middle[i] = vec_mix(top[i], bottom[i], random_range(&random, 0.35, 0.7));
        middle[i].x += inner ? random_range(&random, -0.12, 0.12) : 0;
    }
    path_to(pen, right, -TURF);
    path_to(pen, left, -TURF);
    for (int i = 0; i <= columns; i++)
        path_to(pen, bottom[i].x, bottom[i].y);
    path_fill(pen, colour_mix(earth.dark, earth.light, 0.4));

    for (int i = 0; i < columns; i++) {
        const double across = (i + 0.5) / columns;
        const Vec *rows[3] = {top, middle, bottom};
        for (int row = 0; row < 2; row++) {
            const int lean = (int)random_between(&random, 0, 1);
            const Vec *upper = rows[row] + i;
            const Vec *lower = rows[row + 1] + i;
            draw_polygon(pen, POINTS(upper[0], upper[1], lower[1], lower[0]),
                         facet_colour(earth, across - 0.1 * row, &random));
            draw_polygon(pen, POINTS(upper[lean], lower[1], lower[0]),
                         facet_colour(earth, across - 0.1 * row, &random));
        }
    }
}

static void draw_vine(const Pen *pen, const Art *art, double x, double length, Random *random)
{
    const Colour *hues = art->theme->hues;
    if (art->theme->plants == PLANTS_PINE) {
        for (int i = -1; i <= 1; i++)
            draw_polygon(pen,
                         POINTS({x + i * 0.17 - 0.08, -0.3}, {x + i * 0.17 + 0.08, -0.3},
                                {x + i * 0.17, -0.5 - length * (i ? 0.2 : 0.5)}),
                         colour_faded(hues[HUE_GRASS], 0.9));
        return;
    }
    const Vec from = {x, -0.3};
    const Vec bend = {x + random_range(random, -0.25, 0.25), -0.3 - length / 2};
    const Vec to = {x + random_range(random, -0.1, 0.1), -0.3 - length};
    draw_curve(pen, from, bend, to, 0.04, hues[HUE_LEAF_DARK]);
    const int leaves = (int)(length / 0.27);
    for (int i = 1; i <= leaves; i++) {
        const double along = (double)i / leaves;
        const Vec at = vec_mix(vec_mix(from, bend, along), vec_mix(bend, to, along), along);
        draw_ellipse(pen, at.x + (i % 2 ? 0.07 : -0.07), at.y, 0.085, 0.055, hues[HUE_LEAF]);
    }
}

/* A lift is a wooden deck under the turf, held up by propellers or by a wheel's spoke. */
static void draw_deck(const Pen *pen, const Art *art, const Piece *island, double width)
{
    const bool on_spoke = island->written.numbers[ORBIT_RADIUS] != 0;
    const Parts motors = art_visible_parts(pen, width, lround(width / 1.9), 1);
    for (int64_t i = motors.first; i < motors.end && !on_spoke; i++) {
        const Pen motor = pen_moved(pen, ((double)i + 0.5) * motors.width, -0.62);
        art_propeller(&motor, art, island, (double)i);
    }
    const double inset = fmin(0.25, width / 4);
    const Vec hull[] = {
        {0.08, -TURF}, {width - 0.08, -TURF}, {width - inset, -0.62}, {inset, -0.62}};
    draw_blob(pen, hull, 4, 0.06, WOOD_DARK);
    draw_polygon(pen, hull, 4, WOOD);
    const Parts planks = art_visible_parts(pen, width, lround(width / 0.5), 1);
    for (int64_t i = max64(planks.first, 1); i < planks.end; i++)
        draw_box(pen, (double)i * planks.width - 0.015, -TURF, (double)i * planks.width + 0.015,
                 -0.62, 0, WOOD_DARK);
    art_topping(pen, art, island, width, 0.65);
}

static void draw_land(const Pen *pen, const Art *art, const Piece *island)
{
    const Area box = area_from(island->box);
    const double width = box.right - box.left;
    const Pen own = pen_moved(pen, box.left, box.top);
    const Palette earth = fabric_palette(art->theme, fabric_of(art->stage, island));
    const bool turf = topping_is_turf(art, island);
    const int64_t count = max64(lround(width / LOBE_WIDTH), 1);
    const Parts lobes = art_visible_parts(&own, width, count, 1.5);
    for (int64_t i = lobes.first; i < lobes.end; i++) {
        Random random = art_random(island, i);
        const double left = (double)i * lobes.width;
        const double wanted =
            (0.65 + 0.44 * fmin(lobes.width, 7)) * random_range(&random, 0.85, 1.08);
        const double depth =
            fmax(fmin(wanted, room_below(art, island, left, left + lobes.width)), 0.8);
        const double inset = fmin(0.1, width / 8);
        draw_lobe(&own, earth, left + (i ? -0.9 : inset),
                  left + lobes.width + (i + 1 < count ? 0.9 : -inset), depth, random);
    }
    for (int64_t i = lobes.first; i < lobes.end && width > 1 && turf; i++) {
        Random random = art_random(island, -1 - i);
        const double left = (double)i * lobes.width;
        const double longest = clamp(room_below(art, island, left, left + lobes.width), 0.5, 1.4);
        for (int side = 0; side < 2; side++) {
            const double x = left + lobes.width * (side * 0.58 + random_range(&random, 0.1, 0.32));
            draw_vine(&own, art, x, longest * random_range(&random, 0.45, 1), &random);
        }
    }
    topping_draw(&own, art, island, turf, width, 1);
}

static void draw(const Pen *pen, const Art *art, const Piece *island)
{
    const Area box = area_from(island->box);
    const Pen own = pen_moved(pen, box.left, box.top);
    const bool trap = trap_is(art, island);
    if (piece_moves(island) && !trap)
        draw_deck(&own, art, island, box.right - box.left);
    else if (!shelf_draw(&own, art, island, box.right - box.left))
        draw_land(pen, art, island);
    if (trap)
        trap_draw_crack(pen, island);
}

static void draw_plants(const Pen *pen, const Art *art, const Piece *island)
{
    const Area box = area_from(island->box);
    if (topping_is_turf(art, island))
        plants_draw(pen, art, (Vec){box.left, box.top}, (Vec){box.right, box.top});
}

const Picture island_picture = {.layers = {[LAYER_BEHIND] = draw_plants, [LAYER_EARTH] = draw},
                                .switched = slab_draw,
                                .trap = plank_draw};
