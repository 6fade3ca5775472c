#include "render/cat/cat.h"
#include "render/pieces/art.h"

static void draw_icon(const Pen *pen, const Art *art, const Piece *start)
{
    (void)art;
    const Pen at = pen_at_piece(pen, start);
    cat_draw(&at, &(Pose){.parts[POSE_FACING] = 1}, 1);
}

const Picture start_picture = {.icon = draw_icon};
