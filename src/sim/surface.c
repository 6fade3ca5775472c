#include "sim/surface.h"

static Length half_width(const World *world, PieceId body)
{
    return body == world->stage->start ? CAT_HALF_WIDTH : LOOSE_SIZE / 2;
}

static Length height(const World *world, PieceId body)
{
    return body == world->stage->start ? CAT_HEIGHT : LOOSE_SIZE;
}

Surface surface_of(const World *world, PieceId mover, PieceId id)
{
    const Piece *piece = stage_piece(world->stage, id);
    Surface surface = {
        .piece = piece, .id = id, .solid = !piece_is(piece, TRAIT_ONE_WAY), .box = piece->box};
    if (world_is_body(world, id))
        surface.box = box_grown(box_at(world_body(world, id)->at), half_width(world, id), 0,
                                height(world, id));
    else if (piece_moves(piece))
        surface.box = box_moved(piece->box, state_offset(world->state, piece));

    /* A body that only touches a solid's side is not over it; feet on a one-way floor's edge are.
     */
    const bool by_feet = !surface.solid && mover == world->stage->start;
    const Length reach = by_feet ? world->stage->physics.feet : half_width(world, mover) - 1;
    surface.left = surface.box.left - reach;
    surface.right = surface.box.right + reach;
    surface.underside = surface.box.bottom - height(world, mover);
    return surface;
}

void surface_query(SurfaceQuery *query, const World *world, PieceId mover, Box box, Traits traits)
{
    const Stage *stage = world->stage;
    const Length reach = max64(half_width(world, mover), stage->physics.feet);
    /* A tilted shoulder hangs below its piece. Within the feel's limits this product fits. */
    const Length shoulder =
        stage->traits & TRAIT_TILTED ? reach * stage->physics.climb_grade / GRADE_ONE : 0;
    query->world = world;
    query->mover = mover;
    query->box = box_grown(box, reach, 0, max64(height(world, mover), shoulder));
    index_query(&query->pieces, &stage->index, query->box, traits);
    query->next_body = 0;
}

bool surface_holds(const Surface *surface, Point at)
{
    return surface_spans(surface, at.x) && at.y > surface->underside &&
           at.y < surface_top(surface, at.x);
}

/* No body is ever inside a solid that is there. So one that had a body in it when the tick began
 * is still waiting to appear, and that needs no state. */
static bool waits_for_room(const World *world, const Piece *solid)
{
    const Point step = world->began ? state_step(world->state, solid, THIS_TICK) : (Point){0, 0};
    const Box near = box_grown(solid->range, LOOSE_SIZE, LOOSE_SIZE, 0);
    for (size_t i = 0; i < world_body_count(world); i++) {
        const PieceId id = world_body_id(world, i);
        const Point began = world_began(world, id);
        if (!box_holds(near, began) || world_lacks_body(world, id))
            continue;
        const Surface surface = surface_of(world, id, stage_id_of(world->stage, solid));
        if (surface_holds(&surface, (Point){began.x + step.x, began.y + step.y}))
            return true;
    }
    return false;
}

bool surface_is_away(const World *world, const Piece *piece)
{
    return world_lacks(world, piece) ||
           (piece_is(piece, TRAIT_SWITCHED) && piece_is(piece, TRAIT_SOLID) &&
            waits_for_room(world, piece));
}

const Surface *surface_next(SurfaceQuery *query)
{
    const World *world = query->world;
    for (const Piece *piece; (piece = index_next(&query->pieces));) {
        if ((world->carrying && piece_moves(piece)) ||
            (piece_is(piece, TRAIT_VANISHES) && surface_is_away(world, piece)))
            continue;
        query->found = surface_of(world, query->mover, stage_id_of(world->stage, piece));
        return &query->found;
    }
    while (query->next_body < world_body_count(world)) {
        const PieceId id = world_body_id(world, query->next_body++);
        if (id == query->mover ||
            !box_holds(box_grown(query->box, LOOSE_SIZE, LOOSE_SIZE, 0),
                       world_body(world, id)->at) ||
            world_lacks_body(world, id))
            continue;
        query->found = surface_of(world, query->mover, id);
        return &query->found;
    }
    return NULL;
}

Length surface_top(const Surface *surface, Length x)
{
    const Piece *piece = surface->piece;
    const Length top = piece_is(piece, TRAIT_TILTED) ? piece_top_at(piece, x) : surface->box.top;
    if (x < surface->box.left && piece->shoulders[0])
        return top - mul_div(surface->box.left - x, piece->shoulders[0], GRADE_ONE);
    if (x > surface->box.right && piece->shoulders[1])
        return top - mul_div(x - surface->box.right, piece->shoulders[1], GRADE_ONE);
    return top;
}

Grade surface_grade(const Surface *surface, Length x)
{
    if (x < surface->box.left)
        return surface->piece->shoulders[0];
    if (x > surface->box.right)
        return -(Grade)surface->piece->shoulders[1];
    return x == surface->box.left || x == surface->box.right ? 0 : piece_grade(surface->piece);
}

bool surface_is_steep(const World *world, const Surface *surface, Length x)
{
    return piece_is(surface->piece, TRAIT_TILTED) &&
           abs64(surface_grade(surface, x)) > world->stage->physics.climb_grade;
}

static Length distance_beside(const Surface *surface, Length x)
{
    return abs64(x - clamp64(x, surface->box.left, surface->box.right));
}

bool surface_wins_tie(const World *world, const Surface *surface, const Surface *other, Length x)
{
    const Length farther = distance_beside(surface, x) - distance_beside(other, x);
    return farther && stage_is_corrected(world->stage)
               ? farther < 0
               : piece_precedes(surface->piece, other->piece);
}

bool surface_around(const World *world, PieceId mover, Point at, Surface *found)
{
    bool any = false;
    SurfaceQuery query;
    surface_query(&query, world, mover, box_at(at), TRAIT_SOLID);
    for (const Surface *surface; (surface = surface_next(&query));) {
        /* Of several, the first: the order of a query must never decide anything. */
        if (surface_holds(surface, at) && (!any || piece_precedes(surface->piece, found->piece))) {
            *found = *surface;
            any = true;
        }
    }
    return any;
}
