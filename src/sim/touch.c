#include "sim/touch.h"

#include "level/zones.h"

/* Where pieces with those traits must be for a path to touch them. */
static Box region_of(const World *world, Point from, Point to, Traits traits)
{
    const Length down = traits & TRAIT_CHECKPOINT
                            ? max64(ZONE_REACH, world->stage->physics.flag_reach)
                            : ZONE_REACH;
    return box_grown(box_between(from, to), ZONE_REACH, down, ZONE_REACH);
}

static Touches touches_with(const World *world, const PieceType *kind, Traits traits, Point from,
                            Point to)
{
    Touches touches;
    touches.world = world;
    touches.kind = kind;
    touches.from = from;
    touches.to = to;
    index_query(&touches.query, &world->stage->index, region_of(world, from, to, traits), traits);
    return touches;
}

Touches touches_between(const World *world, const Group *kind, Point from, Point to)
{
    return touches_with(world, kind->type, kind->type->traits, from, to);
}

Touches touches_of(const World *world, const Group *kind, Point from)
{
    return touches_between(world, kind, from, world->state->player.body.at);
}

/* Judged relative to the piece, which may be moving fast itself. */
Passage touch_passage(const World *world, const Piece *piece, Point from, Point to)
{
    if (!piece_moves(piece))
        return (Passage){from, to};
    const int32_t clock = state_clock(world->state, piece);
    const Point before = piece_offset(piece, clock - state_runs(world->state, piece));
    const Point now = piece_offset(piece, clock);
    return (Passage){{from.x - before.x, from.y - before.y}, {to.x - now.x, to.y - now.y}};
}

const Piece *touches_next_near(Touches *touches)
{
    const World *world = touches->world;
    for (const Piece *piece; (piece = index_next(&touches->query));) {
        if ((touches->kind && piece->type != touches->kind) || world_lacks(world, piece))
            continue;
        touches->passage = touch_passage(world, piece, touches->from, touches->to);
        return piece;
    }
    return NULL;
}

const Piece *touches_next(Touches *touches)
{
    for (const Piece *piece; (piece = touches_next_near(touches));) {
        if (box_crossed(touch_zone(piece, &touches->world->stage->physics), touches->passage.from,
                        touches->passage.to))
            return piece;
    }
    return NULL;
}

Traits touch_traits_near(const World *world)
{
    const Stage *stage = world->stage;
    return index_traits_near(
        &stage->index, region_of(world, world->from, world->state->player.body.at, stage->traits),
        TRAITS_ALL);
}

bool touch_hurts(const World *world, Point from, Point to)
{
    Touches touches = touches_with(world, NULL, TRAIT_HURTS, from, to);
    return touches_next(&touches) != NULL;
}
