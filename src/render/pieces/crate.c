#include "render/pieces/art.h"

static void draw(const Pen *pen, const Art *art, const Piece *crate)
{
    (void)art;
    const Pen at = pen_at_piece(pen, crate);
    draw_box(&at, -0.5, 0, 0.5, 1, 0.06, RGB(0x6a4a30U));
    draw_box(&at, -0.46, 0.04, 0.46, 0.96, 0.04, RGB(0xdcb377U));
    draw_box(&at, -0.34, 0.16, 0.34, 0.84, 0, RGB(0x6a4a30U));
    for (int plank = 0; plank < 3; plank++)
        draw_box(&at, -0.315 + plank * 0.215, 0.185, -0.115 + plank * 0.215, 0.815, 0,
                 RGB(0xb58850U));
    draw_line(&at, (Vec){-0.3, 0.2}, (Vec){0.3, 0.8}, 0.17, RGB(0x6a4a30U));
    draw_line(&at, (Vec){-0.36, 0.14}, (Vec){0.36, 0.86}, 0.12, RGB(0xdcb377U));
    for (int nail = 0; nail < 4; nail++)
        draw_circle(&at, nail & 1 ? 0.4 : -0.4, nail & 2 ? 0.9 : 0.1, 0.025, RGB(0x6a4a30U));
}

const Picture crate_picture = {.layers[LAYER_LOOSE] = draw};
