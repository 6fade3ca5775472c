#include "render/pieces/solid.h"

#include "render/land/landform.h"
#include "render/pieces/still.h"
#include "render/pieces/trap.h"

void solid_draw_binding(const Pen *pen, const Piece *solid)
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

static void draw_bound(const Pen *pen, const Art *art, const Piece *solid)
{
    landform_draw_alone(pen, art, solid, piece_is(solid, TRAIT_SLIPPERY));
    solid_draw_binding(pen, solid);
}

void solid_draw(const Pen *pen, const Art *art, const Piece *solid)
{
    if (trap_is(art, solid)) {
        landform_draw_alone(pen, art, solid, true);
        trap_draw_crack(pen, solid);
    } else if (piece_moves(solid)) {
        still_draw(pen, art, solid, &(Still){"bound", still_place(art, solid), 0, draw_bound});
    } else if (!art->lands || piece_is(solid, TRAITS_CHANGING)) {
        landform_draw_alone(pen, art, solid, true);
    }
}
