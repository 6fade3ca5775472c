#include "render/pieces/track.h"

Vec track_anchor(const Piece *piece)
{
    const Area box = area_from(piece->box);
    return (Vec){(box.left + box.right) / 2,
                 piece_is(piece, TRAIT_ONE_WAY) ? box.top - 0.3 : (box.top + box.bottom) / 2};
}

Vec track_offset(const Art *art, const Piece *piece, TypeId motion)
{
    Motion *offset_at = art->stage->groups[motion].type->motion;
    if (art->as_written)
        return art->scrubbed ? vec_from(offset_at(piece, art_scrub(art))) : (Vec){0, 0};
    return vec_mix(vec_from(offset_at(piece, state_clock(&art->play->previous, piece))),
                   vec_from(offset_at(piece, state_clock(&art->play->state, piece))), art->blend);
}

static bool carries(const Piece *piece, TypeId carrier, TypeId motion)
{
    return carrier != motion && carrier != ENDING_ORBIT && line_has(&piece->written, carrier) &&
           (piece_types[carrier]->traits & TRAIT_MOVES);
}

bool track_is_carried(const Piece *piece, TypeId motion)
{
    for (TypeId id = FIRST_ENDING; id < TYPE_COUNT; id++) {
        if (carries(piece, id, motion))
            return true;
    }
    return false;
}

Pen track_pen(const Pen *pen, const Art *art, const Piece *piece, TypeId motion)
{
    Vec origin = track_anchor(piece);
    for (TypeId id = FIRST_ENDING; id < TYPE_COUNT; id++) {
        if (carries(piece, id, motion))
            origin = vec_add(origin, track_offset(art, piece, id));
    }
    return pen_moved(pen, origin.x, origin.y);
}

Dashes track_dots(const Pen *pen)
{
    const double pixel = 1 / pen_pixels_per_unit(pen);
    return (Dashes){fmax(0.09, 3 * pixel), fmax(0.4, 8 * pixel), WHITE, colour_faded(OUTLINE, 0.7)};
}

void track_draw_arrow(const Pen *pen, Vec at, double heading, const Dashes *dots)
{
    const Pen moved = pen_moved(pen, at.x, at.y);
    const Pen turned = pen_turned(&moved, heading);
    const Pen sized = pen_scaled(&turned, dots->width, dots->width);
    const Vec head[] = {{1.7, 0}, {-1, 1.25}, {-1, -1.25}};
    draw_blob(&sized, head, 3, 0.33, dots->rim);
    draw_polygon(&sized, head, 3, dots->colour);
}
