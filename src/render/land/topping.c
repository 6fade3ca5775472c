#include "render/land/topping.h"

#include "render/land/fabric.h"
#include "render/pieces/ice.h"

bool topping_is_turf(const Art *art, const Piece *ground)
{
    const Box box = ground->box;
    return fabric_is_fertile(fabric_of(art->stage, ground)) && !piece_is(ground, TRAITS_BARE) &&
           !stage_is_indoors(art->stage, (Point){(box.left + box.right) / 2, box.top + UNIT / 10});
}

static void draw_edge(const Pen *pen, const Art *art, Fabric fabric, double width)
{
    const Palette palette = fabric_palette(art->theme, fabric);
    const Colour face = colour_mix(palette.light, CREAM, fabric_is_built(fabric) ? 0.22 : 0.45);
    const double depth = fmax(0.24, 2 / pen_pixels_per_unit(pen));
    const double radius = fabric_is_built(fabric) ? 0.05 : 0.11;
    draw_box(pen, -0.06, 0, width + 0.06, -depth - 0.05, radius + 0.02, palette.line);
    draw_box(pen, -0.02, 0, width + 0.02, -depth, radius, face);
    draw_box(pen, 0, 0, width, -0.08, 0.04, colour_mix(face, CREAM, 0.6));
    if (!fabric_is_built(fabric))
        return;
    const Parts joints =
        art_visible_parts(pen, width, lround(width / (fabric == FABRIC_TIMBER ? 2.4 : 0.8)), 0.5);
    for (int64_t i = joints.first; i < joints.end; i++) {
        const double x = (double)i * joints.width;
        Random random = random_from(9, i, 0);
        if (fabric == FABRIC_TIMBER || fabric == FABRIC_BARS) {
            draw_circle(pen, x + 0.15, -0.15, 0.035, palette.line);
            draw_circle(pen, x + joints.width - 0.15, -0.15, 0.035, palette.line);
        } else if (fabric == FABRIC_COMB) {
            draw_ellipse(pen, x + joints.width / 2, -depth + 0.03,
                         joints.width * random_range(&random, 0.15, 0.4),
                         random_range(&random, 0.06, 0.19), face);
        }
        if (i && (fabric == FABRIC_BRICK || fabric == FABRIC_TIMBER))
            draw_box(pen, x - 0.018, -0.08, x + 0.018, -depth, 0, palette.dark);
    }
}

void topping_draw(const Pen *pen, const Art *art, const Piece *ground, bool turf, double width,
                  double thickness)
{
    if (piece_is(ground, TRAIT_CONVEYS))
        return;
    if (piece_is(ground, TRAIT_SLIPPERY))
        ice_draw_glaze(pen, ground, width, thickness);
    else if (turf)
        art_grass(pen, art, width, thickness);
    else
        draw_edge(pen, art, fabric_of(art->stage, ground), width);
}

void art_topping(const Pen *pen, const Art *art, const Piece *ground, double width,
                 double thickness)
{
    topping_draw(pen, art, ground, topping_is_turf(art, ground), width, thickness);
}
