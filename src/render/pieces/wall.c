/* Walls are drawn together, as a land. */
#include "render/land/landform.h"

static void draw_icon(const Pen *pen, const Art *art, const Piece *wall)
{
    landform_draw_alone(pen, art, wall, false);
    draw_frame(pen, area_from(wall->box), 0.08, colour_faded(WHITE, 0.5));
}

const Picture wall_picture = {.icon = draw_icon};
