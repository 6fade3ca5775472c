#include "render/pieces/bearings.h"

/* Ground this far under a piece still seems to hold it. */
#define LEEWAY 0.25

const Piece *bearings_ground(const Art *art, const Piece *piece)
{
    const Vec base = bearings_place(art, piece);
    PieceQuery query = stage_query(
        art->stage, box_from((Area){base.x, base.x, base.y - LEEWAY, base.y}), TRAITS_GROUND);
    for (const Piece *ground; (ground = index_next(&query));) {
        const Vec offset = art_shift(art, ground);
        const Vec at = {base.x - offset.x, base.y - offset.y};
        const Area box = area_grown(area_from(ground->box), 0.01);
        if (at.x >= box.left && at.x <= box.right && at.y >= box.bottom - LEEWAY &&
            at.y <= units(piece_top_at(ground, (Length)(at.x * (double)UNIT))) + LEEWAY &&
            (art->as_written || !state_lacks(art->stage, &art->play->state, ground)))
            return ground;
    }
    return NULL;
}

int bearings_heading(const Art *art, const Piece *piece)
{
    if (!piece_moves(piece))
        return 0;
    const int64_t clock = art->as_written ? art_scrub(art) : state_clock(&art->play->state, piece);
    const Length x = piece_offset(piece, clock).x;
    for (int64_t ahead = 1; ahead < piece->period; ahead += 1 + ahead / 2) {
        const Length later = piece_offset(piece, clock + ahead).x;
        if (later != x)
            return sign64(later - x);
    }
    return sign64(x); /* it has stopped for good, with its back to where it came from */
}
