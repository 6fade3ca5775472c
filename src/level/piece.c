#include "level/piece.h"

#include <stdio.h>

Box piece_sweep(const Piece *piece, Box box)
{
    const Box own = piece->box;
    const Box range = piece->range;
    return (Box){box.left + range.left - own.left, box.right + range.right - own.right,
                 box.bottom + range.bottom - own.bottom, box.top + range.top - own.top};
}

void piece_add_motion(Piece *piece, Box offsets, Milli seconds, Milli phase)
{
    const Box range = piece->range;
    piece->range = (Box){range.left + offsets.left, range.right + offsets.right,
                         range.bottom + offsets.bottom, range.top + offsets.top};
    if (ticks_from_milli(seconds) > piece->period) {
        piece->period = ticks_from_milli(seconds);
        piece->phase = (int32_t)round_div(piece->period * phase, MILLI_ONE);
    }
}

Milli piece_number(const Piece *piece, NumberRole role)
{
    for (int i = 0; i < MOST_TYPE_NUMBERS; i++) {
        if (piece->type->numbers[i].role == role)
            return piece->written.numbers[i];
    }
    return 0;
}

Length piece_top_at(const Piece *piece, Length x)
{
    const Box box = piece->box;
    if (!piece_is(piece, TRAIT_TILTED))
        return box.top;
    /* Measured from the low end, so that a piece and its mirror image round alike. */
    x = clamp64(x, box.left, box.right);
    const Length along = piece->rises ? x - box.left : box.right - x;
    return box.bottom + mul_div(along, box.top - box.bottom, box.right - box.left);
}

Grade piece_grade(const Piece *piece)
{
    const Box box = piece->box;
    if (!piece_is(piece, TRAIT_TILTED))
        return 0;
    return mul_div((piece->rises ? 1 : -1) * (box.top - box.bottom), GRADE_ONE,
                   box.right - box.left);
}

Box piece_outline(const Piece *piece)
{
    if (piece->prop)
        return box_moved(piece->prop_outline, piece_point(piece));
    const Margins margins = piece->type->outline;
    return box_grown(piece->box, margins.sideways, margins.down, margins.up);
}

WordText piece_mention(const Piece *piece)
{
    WordText mention;
    snprintf(mention.text, sizeof mention.text, "the %s on line %d", piece->type->name,
             piece->line);
    return mention;
}
