#include "level/zones.h"

/* Hurt boxes are well inside their pictures and the fish's well outside, so that a close call
 * always goes the player's way. */
#define THORNS_INSET (250 * MILLI_UNIT)
#define THORNS_HEIGHT (300 * MILLI_UNIT)
#define BEE_RADIUS (150 * MILLI_UNIT)
#define FISH_RADIUS (400 * MILLI_UNIT)
#define SPRING_HALF_WIDTH (300 * MILLI_UNIT)
#define SPRING_HEIGHT (400 * MILLI_UNIT)

Box touch_box(const Piece *piece)
{
    const Box box = piece->box;
    switch (piece_kind(piece)) {
    case PIECE_THORNS:
        return box_grown(box, -min64(THORNS_INSET, (box.right - box.left) / 2), 0, THORNS_HEIGHT);
    case PIECE_BEE:
        return box_grown(box, BEE_RADIUS, BEE_RADIUS, BEE_RADIUS);
    case PIECE_FISH:
        return box_grown(box, FISH_RADIUS, FISH_RADIUS, FISH_RADIUS);
    case PIECE_SPRING:
        return box_grown(box, SPRING_HALF_WIDTH, 0, SPRING_HEIGHT);
    default:
        return box;
    }
}

Box touch_zone(const Piece *piece)
{
    const Box box = touch_box(piece);
    if (piece_kind(piece) == PIECE_PIT || piece_kind(piece) == PIECE_WIND)
        return box_moved(box, (Point){0, -CAT_HEIGHT / 2});
    return box_grown(box, CAT_HALF_WIDTH - 1, CAT_HEIGHT - 1, -1);
}

/* Each "under" of the rules is one step short of the distance. */
Box flag_zone(const Piece *flag, const Physics *physics)
{
    return box_grown(flag->box, FLAG_HALF_WIDTH - 1, FLAG_DEPTH - 1, physics->flag_reach - 1);
}

Box windmill_zone(const Piece *windmill)
{
    return box_grown(windmill->box, 3 * UNIT / 2 - 1, UNIT / 2 - 1, UNIT / 2 - 1);
}
