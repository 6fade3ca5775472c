#include "pieces/motion.h"
#include "render/pieces/track.h"
#include "render/pieces/trap.h"

static void draw_track(const Pen *pen, const Art *art, const Piece *piece)
{
    const PieceLine *written = &piece->written;
    if (!track_shows(art, piece) || (trap_is(art, piece) && !art->as_written))
        return;
    const Pen home = track_pen(pen, art, piece, ENDING_PATH);
    /* With one point, the way home is the way out. */
    const bool loops = !written->numbers[PATH_ONCE] && written->point_count > 1;
    for (int point = 0; point <= written->point_count; point++) {
        const Vec from = vec_from(path_point(written, point));
        const Vec to = vec_from(path_point(written, point + 1));
        const double length = hypot(to.x - from.x, to.y - from.y);
        Dashes dots = track_dots(pen);
        draw_circle(&home, from.x, from.y, 0.135, dots.rim);
        draw_circle(&home, from.x, from.y, 0.11, dots.colour);
        if (length < dots.spacing || (point == written->point_count && !loops))
            continue;
        dots.spacing = length / round(length / dots.spacing);
        dots_along(&home, from, vec_mix(to, from, 0.1 / length), dots.spacing, &dots);
    }
}

static void draw_still(const Pen *pen, const Art *art, const Piece *piece)
{
    if (!track_is_carried(piece, ENDING_PATH))
        draw_track(pen, art, piece);
}

static void draw_carried(const Pen *pen, const Art *art, const Piece *piece)
{
    if (track_is_carried(piece, ENDING_PATH))
        draw_track(pen, art, piece);
}

static void draw_tell(const Pen *pen, const Art *art, const Piece *piece)
{
    if (trap_is(art, piece))
        trap_draw_grit(pen, art, piece);
}

const Picture path_picture = {
    .layers = {
        [LAYER_BEHIND] = draw_still, [LAYER_MACHINES] = draw_carried, [LAYER_GROUND] = draw_tell}};
