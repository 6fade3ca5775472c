/* Solid ground, of any shape. */
#include "render/pieces/ice.h"
#include "render/pieces/shape.h"
#include "render/pieces/trap.h"

#define STONE ((Vec){1.05, 0.62})

static Colour stone_colour(const Art *art, double light)
{
    return colour_mix(art->theme->hues[HUE_STONE_DARK], art->theme->hues[HUE_STONE_LIGHT], light);
}

void art_masonry_outline(const Pen *pen, const Art *art, const Piece *solid)
{
    const Shape shape = shape_of_solid(solid);
    const Pen lowered = pen_moved(pen, 0, -0.025);
    draw_blob(&lowered, shape.corners, shape.count, 0.05,
              piece_is(solid, TRAIT_SLIPPERY) ? ICE_EDGE
                                              : colour_mix(stone_colour(art, 0), OUTLINE, 0.6));
}

static double joint(int64_t column, int64_t row)
{
    Random random = random_from(2, column, row);
    return ((double)column + (row % 2 ? 0.5 : 0) + random_range(&random, -0.24, 0.24)) * STONE.x;
}

static void draw_stone(const Pen *pen, const Art *art, const Shape *bounds, int64_t column,
                       int64_t row)
{
    Random random = random_from(3, column, row);
    const Area box = area_grown((Area){joint(column, row), joint(column + 1, row),
                                       (double)row * STONE.y, (double)(row + 1) * STONE.y},
                                -0.028);
    double cut[4];
    for (int i = 0; i < 4; i++)
        cut[i] = random_range(&random, 0.05, 0.17);
    const double light = random_range(&random, 0.35, 0.8);
    const Shape stone = {{{box.left + cut[0], box.bottom},
                          {box.right - cut[1], box.bottom},
                          {box.right, box.bottom + cut[1]},
                          {box.right, box.top - cut[2]},
                          {box.right - cut[2], box.top},
                          {box.left + cut[3], box.top},
                          {box.left, box.top - cut[3]},
                          {box.left, box.bottom + cut[0]}},
                         8};
    const Shape facet = {
        {stone.corners[3],
         stone.corners[4],
         stone.corners[5],
         {mix(box.left, box.right, random_range(&random, 0.4, 0.7)), box.top - 0.2}},
        4};
    const Shape whole = shape_clipped(stone, bounds);
    const Shape lit = shape_clipped(facet, bounds);
    draw_polygon(pen, whole.corners, whole.count, stone_colour(art, light));
    draw_polygon(pen, lit.corners, lit.count, stone_colour(art, light + 0.2));
}

void art_binding(const Pen *pen, const Piece *solid)
{
    const Area box = area_from(solid->box);
    const double band = fmin(0.16, fmin(box.right - box.left, box.top - box.bottom) / 3);
    const Area middle = area_grown(box, -band / 2);
    draw_frame(pen, middle, band, BRASS_DARK);
    draw_frame(pen, middle, band * 0.55, BRASS);
    for (int i = 0; i < 4; i++) {
        const Vec corner = {i & 1 ? middle.right - band / 3 : middle.left + band / 3,
                            i & 2 ? middle.top - band / 3 : middle.bottom + band / 3};
        draw_box(pen, corner.x - band * 0.85, corner.y - band * 0.85, corner.x + band * 0.85,
                 corner.y + band * 0.85, band * 0.3, BRASS_DARK);
        draw_circle(pen, corner.x, corner.y, band * 0.42, CREAM);
    }
}

static void draw_stones(const Pen *pen, const Art *art, const Shape *shape, Area box)
{
    const bool detailed = pen_pixels_per_unit(pen) >= 6;
    draw_polygon(pen, shape->corners, shape->count, stone_colour(art, detailed ? 0 : 0.5));
    const Area seen = pen_visible(pen);
    const int64_t last_row = (int64_t)floor(fmin(box.top, seen.top) / STONE.y);
    const int64_t last_column = (int64_t)floor(fmin(box.right, seen.right) / STONE.x) + 1;
    for (int64_t row = (int64_t)floor(fmax(box.bottom, seen.bottom) / STONE.y);
         detailed && row <= last_row; row++) {
        for (int64_t column = (int64_t)floor(fmax(box.left, seen.left) / STONE.x) - 1;
             column <= last_column; column++)
            draw_stone(pen, art, shape, column, row);
    }
}

void art_masonry_face(const Pen *pen, const Art *art, const Piece *solid)
{
    /* The stones lie on one grid for the whole world, and a still face is grown to whole pixels,
     * so no seam shows between neighbours. */
    Shape shape = shape_of_solid(solid);
    const Area box = area_from(solid->box);
    const double scale = pen_pixels_per_unit(pen);
    for (Vec *corner = shape.corners; !piece_moves(solid) && corner < shape.corners + shape.count;
         corner++) {
        corner->x =
            (corner->x > box.left ? ceil(corner->x * scale) : floor(corner->x * scale)) / scale;
        corner->y =
            (corner->y > box.bottom ? ceil(corner->y * scale) : floor(corner->y * scale)) / scale;
    }
    if (piece_is(solid, TRAIT_SLIPPERY))
        ice_draw_face(pen, &shape, box);
    else
        draw_stones(pen, art, &shape, box);
    if (trap_is(art, solid))
        trap_draw_crack(pen, solid);
    else if (piece_moves(solid))
        art_binding(pen, solid);
}

/* The next stretch of a top, from `from` on, that other stone always lies on. */
static Box next_cover(const Art *art, const Piece *solid, Length from)
{
    Box cover = {solid->box.right, solid->box.right, 0, 0};
    const Box above = {from + 1, solid->box.right - 1, solid->box.top + 1, solid->box.top + 1};
    PieceQuery query = stage_query(art->stage, above, TRAIT_SOLID);
    for (const Piece *other; !piece_is(solid, TRAIT_TILTED) && (other = index_next(&query));) {
        if (!piece_is(other, TRAITS_CHANGING) && other->box.left < cover.left)
            cover = other->box;
    }
    return cover;
}

void art_masonry_turf(const Pen *pen, const Art *art, const Piece *solid)
{
    /* Bare stone tells the player that it is too steep to stand on. */
    const Grade grade = piece_grade(solid);
    const bool bound = piece_moves(solid) && !trap_is(art, solid);
    if ((bound && !piece_is(solid, TRAIT_SLIPPERY)) ||
        abs64(grade) > art->stage->physics.climb_grade)
        return;
    const double thickness = piece_is(solid, TRAIT_TILTED)
                                 ? 0.7
                                 : fmin(0.7, units(solid->box.top - solid->box.bottom) * 1.6);
    const Length visible_end = box_from(area_grown(pen_visible(pen), 1)).right;
    for (Length from = solid->box.left; from < min64(solid->box.right, visible_end);) {
        const Box cover =
            bound ? (Box){solid->box.right, solid->box.right, 0, 0} : next_cover(art, solid, from);
        if (cover.left > from) {
            const Pen start = pen_moved(pen, units(from), units(piece_top_at(solid, from)));
            const Pen along = pen_sheared(&start, (double)grade / (double)GRADE_ONE);
            art_topping(&along, art, solid, units(cover.left - from), thickness);
        }
        from = cover.right;
    }
}
