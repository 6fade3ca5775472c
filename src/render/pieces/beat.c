/* A beat has no place, so only a maker sees it: as a metronome. */
#include "render/pieces/emblem.h"
#include "render/pieces/switchboard.h"

static void draw(const Pen *pen, const Art *art, const Piece *beat)
{
    if (!art->as_written)
        return;
    const SignalLook look = switchboard_look(art, beat, SIGNAL_GIVEN);
    const Paint paint = signal_paint(look);
    const Pen at = pen_at_piece(pen, beat);
    const Vec body[] = {{-0.38, -0.47}, {0.38, -0.47}, {0.12, 0.45}, {-0.12, 0.45}};
    draw_blob(&at, body, 4, 0.09, paint.dark);
    draw_blob(&at, body, 4, 0.05, paint.main);
    draw_line(&at, (Vec){0, -0.1}, (Vec){0.42, 0.48}, 0.11, paint.dark);
    draw_line(&at, (Vec){0, -0.1}, (Vec){0.42, 0.48}, 0.05, WHITE);
    draw_circle(&at, 0.31, 0.33, 0.11, paint.dark);
    draw_circle(&at, 0.31, 0.33, 0.075, paint.light);
    emblem_draw_badge(&at, (Vec){0, -0.19}, 0.28, look, false);
}

const Picture beat_picture = {.layers[LAYER_THINGS] = draw, .icon = draw};
