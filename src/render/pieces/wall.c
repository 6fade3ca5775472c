/* Walls are drawn together, as a land. */
#include "render/land/fabric.h"
#include "render/pieces/art.h"

static void draw_icon(const Pen *pen, const Art *art, const Piece *wall)
{
    const Area box = area_from(wall->box);
    const Palette palette = fabric_wall_palette(art->theme, fabric_of(art->stage, wall));
    draw_box(pen, box.left, box.bottom, box.right, box.top, 0, palette.dark);
    for (int row = 0; row < 3; row++) {
        const Vec stone = {mix(box.left, box.right, row % 2 ? 0.45 : 0.12),
                           mix(box.bottom, box.top, 0.1 + 0.29 * row)};
        draw_box(pen, stone.x, stone.y, stone.x + 0.8, stone.y + 0.3, 0.08, palette.light);
    }
    draw_frame(pen, box, 0.08, colour_faded(WHITE, 0.5));
}

const Picture wall_picture = {.icon = draw_icon};
