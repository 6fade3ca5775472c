#include "pieces/motion.h"
#include "render/pieces/track.h"
#include "render/pieces/trap.h"

static void draw_arrows(const Pen *pen, Vec from, Vec to, const Dashes *dots)
{
    const double length = hypot(to.x - from.x, to.y - from.y);
    const Pen start = pen_moved(pen, from.x, from.y);
    const Pen along = pen_turned(&start, atan2(to.y - from.y, to.x - from.x));
    const Parts arrows =
        art_visible_parts(&along, length, lround(length / dots->spacing / DOTS_TO_AN_ARROW), 1);
    for (int64_t i = arrows.first; i < arrows.end && length > 1.5 * dots->spacing; i++) {
        const double dot = round(((double)i + 0.5) * arrows.width / dots->spacing);
        track_draw_arrow(&along, (Vec){dot * dots->spacing, 0}, 0, dots);
    }
}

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
        if (loops || written->numbers[PATH_ONCE])
            draw_arrows(&home, from, to, &dots);
    }
}

static void draw_still(const Pen *pen, const Art *art, const Piece *piece)
{
    if (!track_is_carried(piece, ENDING_PATH))
        draw_track(pen, art, piece);
}

static void draw_unbaked(const Pen *pen, const Art *art, const Piece *piece)
{
    if (trap_is(art, piece))
        trap_draw_shadow(pen, art, piece);
    if (track_is_carried(piece, ENDING_PATH))
        draw_track(pen, art, piece);
}

static void draw_tell(const Pen *pen, const Art *art, const Piece *piece)
{
    if (trap_is(art, piece))
        trap_draw_debris(pen, art, piece);
}

const Picture path_picture = {
    .layers = {
        [LAYER_BEHIND] = draw_still, [LAYER_MACHINES] = draw_unbaked, [LAYER_GROUND] = draw_tell}};
