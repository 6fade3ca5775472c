#include "sim/touch.h"

#include "level/zones.h"

static PieceQuery query_path(const World *world, Point from, Traits traits)
{
    const Box path = box_between(from, world->state->player.body.at);
    return stage_query(world->stage, box_grown(path, ZONE_REACH, ZONE_REACH, ZONE_REACH), traits);
}

/* Judged relative to the piece, which may be moving fast itself. */
static const Piece *next_touched(const World *world, PieceQuery *query, Point from)
{

    const Point to = world->state->player.body.at;
    for (const Piece *piece; (piece = index_next(query));) {
        const Point before = piece_offset(piece, world->state->clock - 1);
        const Point now = piece_offset(piece, world->state->clock);
        if (box_crossed(touch_zone(piece, &world->stage->physics),
                        (Point){from.x - before.x, from.y - before.y},
                        (Point){to.x - now.x, to.y - now.y}))
            return piece;
    }
    return NULL;
}

Traits touch_hint(const World *world, Point from)
{
    const Stage *stage = world->stage;
    const Box path = box_between(from, world->state->player.body.at);
    const Length down =
        stage->flags.count ? max64(ZONE_REACH, stage->physics.flag_reach) : ZONE_REACH;
    return index_hint(&stage->index, box_grown(path, ZONE_REACH, down, ZONE_REACH), TRAITS_ALL);
}

Point touch_wind(const World *world)
{
    if (!(world->stage->traits & TRAIT_BLOWS))
        return (Point){0, 0};
    const Speed fastest = speed_from_milli(MAX_SPEED);
    const Point at = world->state->player.body.at;
    Point air = {0, 0};
    PieceQuery query = query_path(world, at, TRAIT_BLOWS);
    for (const Piece *wind; (wind = next_touched(world, &query, at));) {
        air.x += speed_from_milli(piece_number(wind, ROLE_SPEED_X));
        air.y += speed_from_milli(piece_number(wind, ROLE_SPEED_Y));
    }
    return (Point){clamp64(air.x, -fastest, fastest), clamp64(air.y, -fastest, fastest)};
}

const Piece *touch_spring(const World *world, Point from)
{
    const Piece *first = NULL;
    PieceQuery query = query_path(world, from, TRAIT_LAUNCHES);
    for (const Piece *spring; (spring = next_touched(world, &query, from));) {
        if (!first || spring < first)
            first = spring;
    }
    return first;
}

void touch_fish(World *world, Point from)
{
    PieceQuery query = query_path(world, from, TRAIT_PRIZE);
    for (const Piece *fish; (fish = next_touched(world, &query, from));) {
        if (slot_is_set(world->state->fish_taken, fish->slot))
            continue;
        slot_set(world->state->fish_taken, fish->slot);
        world->state->fish++;
        world->events |= EVENT_FISH;
    }
}

bool touch_hazard(const World *world, Point from)
{
    PieceQuery query = query_path(world, from, TRAIT_HURTS);
    return next_touched(world, &query, from) != NULL;
}
