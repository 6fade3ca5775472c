#include "render/pieces/art.h"

Vec art_offset(const Piece *piece, const Play *play, double blend)
{
    if (!piece_is(piece, TRAIT_LOOSE))
        return vec_mix(vec_from(state_offset(&play->previous, piece)),
                       vec_from(state_offset(&play->state, piece)), blend);
    const Vec home = vec_from(piece_point(piece));
    const Vec before = vec_from(play->previous.pieces.bodies[piece->slot].at);
    const Vec now = vec_from(play->state.pieces.bodies[piece->slot].at);
    const bool sent_home = hypot(now.x - before.x, now.y - before.y) > 0.9;
    return vec_add(sent_home ? now : vec_mix(before, now, blend), (Vec){-home.x, -home.y});
}

Vec art_shift(const Art *art, const Piece *piece)
{
    if (!art->as_written)
        return art_offset(piece, art->play, art->blend);
    return art->scrubbed ? vec_from(piece_offset(piece, art_scrub(art))) : (Vec){0, 0};
}

bool art_runs(const Art *art, const Piece *piece)
{
    return art->as_written || state_runs(&art->play->state, piece);
}

double art_clock(const Art *art, const Piece *piece)
{
    if (art->as_written)
        return art_scrub(art);
    const int32_t before = state_clock(&art->play->previous, piece);
    const int32_t now = state_clock(&art->play->state, piece);
    return abs64(now - before) > 1 ? now : mix(before, now, art->blend);
}

Parts art_visible_parts(const Pen *pen, double width, int64_t count, double margin)
{
    const Area seen = pen_visible(pen);
    count = max64(count, 1);
    const double each = width / (double)count;
    /* On a map of a vast stage, details are too small to see and too many to draw. */
    if (pen_pixels_per_unit(pen) < 2)
        return (Parts){0, 0, each};
    if (each <= 0) /* 0 / 0 would be no number at all */
        return (Parts){0, count, each};
    return (Parts){(int64_t)clamp((seen.left - margin) / each, 0, (double)count),
                   (int64_t)clamp((seen.right + margin) / each + 1, 0, (double)count), each};
}

void art_stamp(const Pen *pen, const Art *art, const Stamp *stamp)
{
    if (!art->stamps) {
        stamp->draw(pen, stamp->variant);
        return;
    }
    const double scale = pen_pixels_per_unit(pen);
    const uint64_t key = hash_values(hash_text(stamp->name),
                                     (const int64_t[]){stamp->variant, llround(scale * 16)}, 2);
    Cached *cached = sprite_cache_find(art->stamps, key);
    if (!cached->made) {
        const Area reach = stamp->reach;
        const int left = (int)floor(reach.left * scale);
        const int top = (int)floor(-reach.top * scale);
        DrawList recipe = {.width = (int)ceil(reach.right * scale) - left,
                           .height = (int)ceil(-reach.bottom * scale) - top};
        stamp->draw(&(Pen){&recipe, {-left, -top}, {scale, 0}, {0, -scale}, 1}, stamp->variant);
        sprite_cache_fill(art->stamps, cached, sprite_from_list(&recipe), left, top);
    }
    draw_list_add_sprite(pen->list, cached->sprite, (int)lround(pen->origin.x) + cached->left,
                         (int)lround(pen->origin.y) + cached->top,
                         colour_faded(WHITE, pen->opacity));
}

void art_grass(const Pen *pen, const Art *art, double width, double thickness)
{
    static const Hue layers[3] = {HUE_SHADOW, HUE_GRASS_DARK, HUE_GRASS};
    const Pen turf = pen_scaled(pen, 1, thickness);
    const Parts scallops = art_visible_parts(&turf, width, lround(width / 0.36), 0.5);
    for (int layer = 0; layer < 3; layer++) {
        for (int64_t i = scallops.first; i < scallops.end; i++)
            draw_ellipse(&turf, ((double)i + 0.5) * scallops.width, -0.37 + layer * 0.07,
                         scallops.width * 0.58, 0.17, art->theme->hues[layers[layer]]);
    }
    const double least = 2 / pen_pixels_per_unit(pen);
    draw_box(&turf, -0.04, 0, width + 0.04, -fmax(0.27, least), 0.1, art->theme->hues[HUE_GRASS]);
    draw_box(&turf, -0.02, 0, width + 0.02, -0.1, 0.05, art->theme->hues[HUE_GRASS_LIGHT]);
}

static void draw_propeller(const Pen *pen, double span, double blur)
{
    draw_box(pen, -0.04, 0, 0.04, -0.4, 0, WOOD_DARK);
    draw_blob(pen, POINTS({-0.16, 0}, {0.16, 0}, {0.07, -0.17}, {-0.07, -0.17}), 0.04, BRASS_DARK);
    draw_ellipse(pen, 0, -0.37, 0.56, 0.075, colour_faded(WHITE, blur));
    draw_ellipse(pen, -span / 2, -0.37, span / 2, 0.055, CREAM);
    draw_ellipse(pen, span / 2, -0.37, span / 2, 0.055, RGB(0xe8dcc4U));
    draw_circle(pen, 0, -0.38, 0.075, BRASS);
}

void art_propeller(const Pen *pen, const Art *art, const Piece *piece, double phase)
{
    if (art_runs(art, piece))
        draw_propeller(pen, 0.5 * fabs(sin((art->time + phase) * 17)) + 0.05, 0.35);
    else
        draw_propeller(pen, 0.5, 0);
}
