#include "render/pieces/art.h"

static void draw(const Pen *pen, const Art *art, const Piece *sign)
{
    (void)art;
    const Pen own = pen_at_piece(pen, sign);
    draw_box(&own, -0.05, -0.02, 0.05, 0.6, 0.02, WOOD_DARK);
    draw_box(&own, -0.41, 0.42, 0.41, 0.96, 0.1, WOOD_DARK);
    draw_box(&own, -0.38, 0.46, 0.38, 0.93, 0.08, WOOD);
    draw_line(&own, (Vec){-0.24, 0.77}, (Vec){0.24, 0.77}, 0.05, RGB(0x5e4550U));
    draw_line(&own, (Vec){-0.24, 0.62}, (Vec){0.08, 0.62}, 0.05, RGB(0x5e4550U));
}

const Picture sign_picture = {.layers[LAYER_FIXTURES] = draw};
