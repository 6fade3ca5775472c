#include "render/props/friends.h"
#include "render/props/motion.h"

/* It breathes, cowers, and stretches as it hops. */
static Pen body_pen(const Pen *pen, const Art *art, const Piece *piece, const Bearing *bearing)
{
    const double fright = bearing->temper.moods[MOOD_STARTLED];
    const double hop = art->calm ? 0 : bearing->hop * piece->prop->hop;
    const double stretch =
        0.018 * sin(prop_time(art, prop_seed(piece)) * 2.3) + 0.3 * fmin(hop, 0.4) - 0.22 * fright;
    const double facing = copysign(fmax(fabs(bearing->facing), 0.3), bearing->facing);
    const Pen lifted = pen_moved(pen, 0, hop);
    return pen_scaled(&lifted, facing * (1 - stretch / 2), 1 + stretch);
}

static void draw(const Pen *pen, const Art *art, const Piece *piece, PropPass pass)
{
    const Pen own = pen_at_piece(pen, piece);
    if (!piece->prop) {
        if (art->as_written && pass == PASS_LIGHT)
            prop_draw_placeholder(&own);
        return;
    }
    const Bearing bearing = friends_bearing(art->memories[piece->written.kind], art, piece);
    const Pen body = body_pen(&own, art, piece, &bearing);
    const bool lively = piece->prop->is_friend && !art_is_distant(pen, art);
    prop_draw(
        &own, art,
        &(PropLook){piece->prop, pass, 0, prop_seed(piece), bearing.temper, lively ? &body : NULL});
}

static void draw_body(const Pen *pen, const Art *art, const Piece *piece)
{
    draw(pen, art, piece, PASS_BODY);
}

static void draw_light(const Pen *pen, const Art *art, const Piece *piece)
{
    draw(pen, art, piece, PASS_LIGHT);
}

static void draw_icon(const Pen *pen, const Art *art, const Piece *piece)
{
    (void)art;
    const Pen own = pen_at_piece(pen, piece);
    const Colour face = RGB(0x6b5f70U);
    for (int leg = 0; leg < 2; leg++)
        draw_line(&own, (Vec){0.32 * leg - 0.24, 0.1}, (Vec){0.32 * leg - 0.24, 0.4}, 0.1, face);
    for (int curl = 0; curl < 8; curl++)
        draw_circle(&own, 0.25 * cos(TURN * curl / 8) - 0.08, 0.52 + 0.16 * sin(TURN * curl / 8),
                    0.17, CREAM);
    draw_ellipse(&own, 0.32, 0.62, 0.2, 0.18, face);
    draw_circle(&own, 0.24, 0.8, 0.11, CREAM);
    draw_circle(&own, 0.37, 0.64, 0.045, WHITE);
}

const Picture friend_picture = {.layers = {[LAYER_PROPS] = draw_body, [LAYER_LIGHT] = draw_light},
                                .icon = draw_icon,
                                .memory_size = sizeof(Friends),
                                .animate = friends_animate};
