#include "render/props/prop_actor.h"

#define FAR_HAZE 0.58
#define FRONT_FADED 0.3 /* the opacity of one that the cat is behind */

static void draw(const Pen *pen, const Art *art, const Piece *piece, PropPass passes, double haze)
{
    if (prop_actor_draw(pen, art, piece, passes, haze))
        return;
    const int32_t *numbers = piece->written.numbers;
    const double size = (double)numbers[PROP_SIZE] / MILLI_ONE;
    const Pen placed = pen_at_piece(pen, piece);
    const Pen own = pen_scaled(&placed, numbers[PROP_MIRROR] ? -size : size, size);
    if (piece->prop)
        prop_draw(&own, art, &(PropLook){piece->prop, passes, haze, .seed = prop_seed(piece)});
}

static bool is_ordinary(const Piece *piece)
{
    return !piece->written.numbers[PROP_FAR] && !piece->written.numbers[PROP_FRONT];
}

static void draw_far(const Pen *pen, const Art *art, const Piece *piece)
{
    if (!piece->written.numbers[PROP_FAR])
        return;
    const Area seen = pen_visible(pen);
    const Vec at = vec_from(piece_point(piece));
    const double lag = art->as_written ? 0 : 0.5;
    const Pen behind = pen_moved(pen, lag * ((seen.left + seen.right) / 2 - at.x),
                                 lag * ((seen.bottom + seen.top) / 2 - at.y));
    draw(&behind, art, piece, PASS_BOTH, FAR_HAZE);
}

static void draw_body(const Pen *pen, const Art *art, const Piece *piece)
{
    if (is_ordinary(piece))
        draw(pen, art, piece, PASS_BODY, 0);
}

static void draw_light(const Pen *pen, const Art *art, const Piece *piece)
{
    const Pen placed = pen_at_piece(pen, piece);
    if (!piece->prop && art->as_written)
        prop_draw_placeholder(&placed);
    else if (is_ordinary(piece))
        draw(pen, art, piece, PASS_LIGHT, 0);
}

/* It begins to fade before the cat gets there. A maker must always see what is behind it. */
static double front_opacity(const Art *art, const Piece *piece)
{
    if (art->as_written)
        return 0.7;
    if (art->screening) /* nobody is steering, and it may be meant to hide the cat */
        return 1;
    if (piece->prop && piece->prop->is_opaque)
        return 1;
    const Vec feet = art_cat_at(art);
    const Vec offset = art_offset(piece, art->play, art->blend);
    const Vec cat = {feet.x - offset.x, feet.y - offset.y + units(CAT_HEIGHT) / 2};
    const Area body = area_from(piece_outline(piece));
    const double gap = hypot(cat.x - clamp(cat.x, body.left, body.right),
                             cat.y - clamp(cat.y, body.bottom, body.top));
    return mix(FRONT_FADED, 1, ease((gap - 0.2) / 1.2));
}

static void draw_front(const Pen *pen, const Art *art, const Piece *piece)
{
    if (!piece->written.numbers[PROP_FRONT])
        return;
    const Pen faded = pen_faded(pen, front_opacity(art, piece));
    draw(&faded, art, piece, PASS_BOTH, 0);
}

static void draw_icon(const Pen *pen, const Art *art, const Piece *piece)
{
    const Pen own = pen_at_piece(pen, piece);
    const Pen head = pen_moved(&own, 0, 0.68);
    const Colour green = art->theme->hues[HUE_LEAF];
    draw_line(&own, (Vec){0, 0.04}, (Vec){0, 0.6}, 0.08, green);
    draw_curve(&own, (Vec){0, 0.12}, (Vec){0.1, 0.26}, (Vec){0.26, 0.26}, 0.11, green);
    for (int petal = 0; petal < 9; petal++) {
        const Pen turned = pen_turned(&head, TURN * petal / 9);
        draw_ellipse(&turned, 0, 0.21, 0.075, 0.13, BRASS);
    }
    draw_circle(&head, 0, 0, 0.14, WOOD_DARK);
}

const Picture prop_picture = {.layers = {[LAYER_FAR] = draw_far,
                                         [LAYER_PROPS] = draw_body,
                                         [LAYER_LIGHT] = draw_light,
                                         [LAYER_NEAR] = draw_front},
                              .icon = draw_icon};
