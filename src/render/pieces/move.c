#include "pieces/motion.h"
#include "render/pieces/track.h"

/* Its rim shows it against a pale sky. */
static void draw_dot(const Pen *pen, double x, double radius)
{
    draw_circle(pen, x, 0, radius + 0.022, colour_faded(OUTLINE, 0.55));
    draw_circle(pen, x, 0, radius, colour_faded(WHITE, 0.9));
}

/* The dotted line that moving ground follows. */
static void draw_track(const Pen *pen, const Art *art, const Piece *piece)
{
    (void)art;
    if (!piece_is(piece, TRAITS_GROUND))
        return;
    const Vec travel = vec_from(line_offset(&piece->written, MOVE_DX));
    const double length = hypot(travel.x, travel.y);
    const Vec anchor = track_anchor(piece);
    const Pen start = pen_moved(pen, anchor.x, anchor.y);
    const Pen along = pen_turned(&start, atan2(travel.y, travel.x));
    const Parts dots = art_visible_parts(&along, length, lround(length / 0.4), 0.5);
    for (int64_t i = max64(dots.first, 1); i < dots.end; i++)
        draw_dot(&along, (double)i * dots.width, 0.04);
    draw_dot(&along, 0, 0.1);
    draw_dot(&along, length, 0.1);
}

const Picture move_picture = {.layers[LAYER_BEHIND] = draw_track};
