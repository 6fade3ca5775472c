#include "level/burial.h"

#include "level/zones.h"

enum { MOST_SOLIDS_SEEN = 128 };

typedef struct {
    const Stage *stage;
    int seen;
} Dig;

/* A lasting solid that fills the space just above and to the right of a point. `corner` gets the
 * far corner of a box there that it fills, up to `right`. */
static const Piece *solid_filling(Dig *dig, Point at, Length right, Point *corner)
{
    PieceQuery query = stage_query(dig->stage, box_at((Point){at.x + 1, at.y + 1}), TRAIT_SOLID);
    for (const Piece *solid; dig->seen++ < MOST_SOLIDS_SEEN && (solid = index_next(&query));) {
        if (piece_is(solid, TRAITS_CHANGING) || !box_holds(solid->box, at))
            continue;
        corner->x = min64(solid->box.right, right);
        corner->y = min64(piece_top_at(solid, at.x), piece_top_at(solid, corner->x));
        if (corner->y > at.y)
            return solid;
    }
    return NULL;
}

/* Fills the box a column at a time, each as wide as its narrowest solid allows. */
static const Piece *solid_covering(Dig *dig, Box box)
{
    const Piece *solid = NULL;
    Point at = {box.left, box.bottom};
    do {
        Point corner = {box.right, box.bottom};
        do {
            at.y = corner.y;
            solid = solid_filling(dig, at, corner.x, &corner);
        } while (solid && corner.y < box.top);
        at.x = corner.x;
    } while (solid && at.x < box.right);
    return solid;
}

const Piece *solid_burying(const Stage *stage, const Piece *piece)
{
    /* The cat bounces on more of a piece than hurts it. */
    const Box touched =
        piece_is(piece, TRAIT_BOUNCES) ? piece_outline(piece) : touch_box(piece, &stage->physics);
    return solid_covering(&(Dig){.stage = stage}, piece_sweep(piece, touched));
}
