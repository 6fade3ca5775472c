#include "render/pieces/art.h"
#include "render/pieces/dashes.h"

#define TINT RGB(0xbfe6ffU)

static void draw(const Pen *pen, const Art *art, const Piece *view)
{
    if (!art->as_written)
        return;
    const Area box = area_from(view->box);
    const Pen middle = pen_moved(pen, (box.left + box.right) / 2, (box.bottom + box.top) / 2);
    const Vec lean = {(double)piece_number(view, ROLE_DX) / MILLI_ONE,
                      (double)piece_number(view, ROLE_DY) / MILLI_ONE};
    const Dashes dashes = {0.05, 0.5, TINT, colour_faded(OUTLINE, 0.5)};
    dashes_round_area(pen, box, 0.2, &dashes);
    if (art->play)
        dots_along(&middle, (Vec){0, 0}, lean, 0, &dashes);
    draw_ellipse(&middle, 0, 0, 0.5, 0.3, OUTLINE);
    draw_ellipse(&middle, 0, 0, 0.44, 0.24, TINT);
    draw_circle(&middle, 0, 0, 0.17, OUTLINE);
}

const Picture view_picture = {.layers[LAYER_NEAR] = draw, .icon = draw};
