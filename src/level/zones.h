/* Where a piece acts on the cat. */
#ifndef HOP_LEVEL_ZONES_H
#define HOP_LEVEL_ZONES_H

#include "level/physics.h"
#include "level/piece.h"

/* No zone extends farther than this from its piece's box, but a checkpoint's top and the finish. */
#define ZONE_REACH (1300 * MILLI_UNIT)

/* Its type's area. One that is smaller than the piece shrinks to a line at most. */
static inline Box touch_box(const Piece *piece, const Physics *physics)
{
    const Margins area = piece->type->area;
    const Length most_in = (piece->box.bottom - piece->box.top) / 2;
    return box_grown(piece->box, max64(area.sideways, (piece->box.left - piece->box.right) / 2),
                     max64(area.down, most_in),
                     (area.down < 0 ? max64(area.up, most_in) : area.up) +
                         (piece_is(piece, TRAIT_CHECKPOINT) ? physics->flag_reach : 0));
}

/* Where the middle of the cat's feet must be to touch that. */
static inline Box touch_zone(const Piece *piece, const Physics *physics)
{
    const Box box = touch_box(piece, physics);
    if (piece->type->touch_by == TOUCH_BY_BODY)
        return box_grown(box, CAT_HALF_WIDTH - 1, CAT_HEIGHT - 1, -1);
    return box_moved(box,
                     (Point){0, piece->type->touch_by == TOUCH_BY_MIDDLE ? -CAT_HEIGHT / 2 : 0});
}

#endif
