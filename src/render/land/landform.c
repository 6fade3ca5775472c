#include "render/land/landform.h"

#include <stdlib.h>

#include "render/land/fringe.h"
#include "render/land/textures.h"
#include "render/land/topping.h"
#include "render/scenery/plants.h"

typedef struct {
    const Land *floating; /* that rock hangs under; or NULL */
    bool wall, topped;
} Manner;

/* Grown by a pixel or so, to overlap its neighbours; but its top stays where it is. */
static Shape slab_of(const Piece *piece, double pixel)
{
    Shape shape = shape_of_solid(piece);
    const Area box = area_from(piece->box);
    if (piece_is(piece, TRAIT_TILTED))
        shape = (Shape){{{box.left, box.bottom},
                         {box.right, box.bottom},
                         {box.right, units(piece_top_at(piece, piece->box.right))},
                         {box.left, units(piece_top_at(piece, piece->box.left))}},
                        4};
    for (size_t i = 0; i < shape.count; i++) {
        shape.corners[i].x += (i == 1 || i == 2 ? 0.6 : -0.6) * pixel;
        shape.corners[i].y -= i < 2 ? 1.2 * pixel : 0;
    }
    return shape;
}

static void draw_lines(const Patch *patch, const Outline *lines)
{
    /* A dark line means solid, so a wall's is of its own colour. */
    const Colour colour = patch->wall ? patch_tone(patch, 0.5) : patch->palette.line;
    for (size_t i = 0; i + 1 < lines->count; i += 2)
        draw_line(patch->pen, lines->items[i], lines->items[i + 1], OUTLINE_WIDTH, colour);
}

static void draw_fabric(const Pen *pen, const Art *art, const Parcel *parcel, Fabric fabric,
                        Manner manner)
{
    static Texture *const textures[FABRIC_COUNT] = {
        [FABRIC_STONE] = texture_stone,     [FABRIC_EARTH] = texture_earth,
        [FABRIC_CRYSTAL] = texture_crystal, [FABRIC_ICE] = texture_crystal,
        [FABRIC_COMB] = texture_comb,       [FABRIC_BRICK] = texture_brick,
        [FABRIC_TIMBER] = texture_timber,   [FABRIC_BARS] = texture_bars};
    Patch patch = {pen,
                   art->stage,
                   parcel,
                   fabric,
                   (manner.wall ? fabric_wall_palette : fabric_palette)(art->theme, fabric),
                   manner.wall,
                   .pixel = 1 / pen_pixels_per_unit(pen)};
    Outline lines = {0};
    for (size_t i = 0; i < parcel->pieces.count; i++) {
        if (fabric_of(art->stage, parcel->pieces.items[i]) == fabric)
            patch_add(&patch, slab_of(parcel->pieces.items[i], patch.pixel));
    }
    for (size_t i = 0; i < parcel->rims.count; i++) {
        if (parcel->rims.items[i]->fabric == fabric)
            fringe_add(&patch, &lines, parcel->rims.items[i], manner.floating);
    }
    /* On a map of a vast stage, the grain is too small to see and too much to draw. */
    if (patch.pixel > 0.15)
        patch_flood(&patch, patch_tone(&patch, 0.5));
    else if (patch.slabs.count)
        textures[fabric](&patch);
    draw_lines(&patch, &lines);
    free(lines.items);
    free(patch.slabs.items);
}

/* Bare rock tells the player that it is too steep to stand on. */
static bool is_floor(const Art *art, const Rim *rim)
{
    return rim->side == SIDE_TOP && rim->facing != FACING_LAND &&
           abs64(piece_grade(rim->piece)) <= art->stage->physics.climb_grade;
}

static bool has_turf(const Rim *rim)
{
    return fabric_is_fertile(rim->fabric) && rim->facing == FACING_SKY &&
           !piece_is(rim->piece, TRAITS_BARE);
}

static void draw_root(const Pen *pen, Colour colour, Random *random)
{
    const double length = random_range(random, 0.75, 1.3);
    const double side = random_between(random, 0, 1) ? 1 : -1;
    const Vec knee = {side * random_range(random, 0.08, 0.18), -length * 0.55};
    draw_curve(pen, (Vec){0, -0.2}, (Vec){-side * 0.08, -length * 0.35}, knee, 0.075, colour);
    draw_curve(pen, knee, (Vec){knee.x + side * 0.1, -length * 0.8},
               (Vec){knee.x - side * 0.06, -length}, 0.05, colour);
    draw_curve(pen, knee, (Vec){knee.x + side * 0.22, knee.y - 0.03},
               (Vec){knee.x + side * 0.32, knee.y - 0.22}, 0.04, colour);
}

static void draw_roots(const Pen *pen, const Art *art, const Parcel *parcel, const Rim *rim)
{
    const Patch earth = {pen, art->stage, parcel, FABRIC_EARTH, .pixel = 0};
    const Colour colour = colour_mix(art->theme->hues[HUE_EARTH_LIGHT], CREAM, 0.3);
    const Pen start = pen_moved(pen, rim->from.x, 0);
    const double width = rim->to.x - rim->from.x;
    const Parts plots = art_visible_parts(&start, width, lround(width / 2.3), 0.6);
    for (int64_t i = plots.first; i < plots.end; i++) {
        Random random = random_from(10, llround(rim->from.x) + i, llround(rim->from.y));
        const double x = rim->from.x + ((double)i + random_range(&random, 0.1, 0.9)) * plots.width;
        const Pen crown = pen_moved(pen, x, rim_height_at(rim, x));
        if (random_between(&random, 0, 2) &&
            patch_has_room(&earth, (Vec){x, rim_height_at(rim, x) - 1.05}, 0.45))
            draw_root(&crown, colour, &random);
    }
}

static void draw_top(const Pen *pen, const Art *art, const Parcel *parcel, const Rim *rim)
{
    const Area seen = pen_visible(pen);
    if (fmax(rim->from.y, rim->to.y) < seen.bottom - 0.1 ||
        fmin(rim->from.y, rim->to.y) > seen.top + 1.4)
        return;
    if (has_turf(rim) && rim->fabric == FABRIC_EARTH)
        draw_roots(pen, art, parcel, rim);
    const Pen start = pen_moved(pen, rim->from.x, rim->from.y);
    const Pen along = pen_sheared(&start, rim_grade(rim));
    topping_draw(&along, art, rim->piece, has_turf(rim), rim->to.x - rim->from.x,
                 clamp(rim->thickness * 3, 0.4, 0.9));
}

static void draw_parcel(const Pen *pen, const Art *art, const Parcel *parcel, Manner manner)
{
    bool present[FABRIC_COUNT] = {false};
    for (size_t i = 0; i < parcel->pieces.count; i++)
        present[fabric_of(art->stage, parcel->pieces.items[i])] = true;
    for (Fabric fabric = 0; fabric < FABRIC_COUNT; fabric++) {
        if (present[fabric])
            draw_fabric(pen, art, parcel, fabric, manner);
    }
    for (size_t i = 0; i < parcel->rims.count && manner.topped; i++) {
        if (is_floor(art, parcel->rims.items[i]))
            draw_top(pen, art, parcel, parcel->rims.items[i]);
    }
}

void landform_draw(const Pen *pen, const Art *art, const Land *land)
{
    const bool wall = land->kind == LAND_WALLS;
    if (!land->rims.count)
        return;
    Parcel parcel = land_parcel(land, area_grown(pen_visible(pen), wall ? 1 : ART_REACH));
    draw_parcel(pen, art, &parcel, (Manner){wall ? NULL : land, wall, !wall});
    parcel_free(&parcel);
}

void landform_draw_plants(const Pen *pen, const Art *art, const Land *land)
{
    if (!land->rims.count)
        return;
    const Area seen = pen_visible(pen);
    Parcel parcel = land_parcel(
        land, (Area){seen.left - 2, seen.right + 2, seen.bottom - TALLEST_PLANT, seen.top + 0.2});
    for (size_t i = 0; i < parcel.rims.count; i++) {
        const Rim *rim = parcel.rims.items[i];
        if (is_floor(art, rim) && has_turf(rim))
            plants_draw(pen, art, rim->from, rim->to);
    }
    parcel_free(&parcel);
}

void landform_draw_alone(const Pen *pen, const Art *art, const Piece *piece, bool topped)
{
    Rim rims[SIDE_COUNT];
    const Rim *listed[SIDE_COUNT];
    Parcel parcel = {{&piece, 1, 1}, {listed, 0, SIDE_COUNT}};
    for (Side side = 0; side < SIDE_COUNT; side++) {
        if (rim_of_piece(&rims[side], art->stage, piece, side))
            listed[parcel.rims.count++] = &rims[side];
    }
    rims[SIDE_TOP].facing = topping_is_turf(art, piece) ? FACING_SKY : FACING_ROOM;
    const bool wall = piece_is(piece, TRAIT_ENCLOSES) && !piece_is(piece, TRAIT_HIDES);
    draw_parcel(pen, art, &parcel, (Manner){NULL, wall, topped});
}
