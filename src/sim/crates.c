#include "sim/crates.h"

#include "sim/carry.h"
#include "sim/fall.h"

void crate_send_home(World *world, PieceId crate)
{
    body_place(world, crate, piece_point(stage_piece(world->stage, crate)));
}

void crates_reset(World *world)
{
    const Point nowhere = {0, INT64_MIN / 2};
    for (size_t i = 0; i < world_body_count(world); i++)
        world_body(world, world_body_id(world, i))->at = nowhere;
    for (size_t slot = 0; slot < world->stage->loose.count; slot++)
        crate_send_home(world, world->stage->loose.items[slot]);
}

static bool is_lost(const Stage *stage, Point from, Point to)
{
    if (!(stage->traits & TRAIT_SWALLOWS))
        return to.y < stage->abyss;
    const Box path = box_moved(box_between(from, to), (Point){0, LOOSE_SIZE / 2});
    PieceQuery pits = stage_query(stage, path, TRAIT_SWALLOWS);
    return to.y < stage->abyss || index_next(&pits);
}

/* On ground that can neither move nor go. */
static bool is_at_rest(const World *world, PieceId id)
{
    const Body *crate = world_body(world, id);
    return body_is_standing(crate) && !world_is_riding(world, crate) &&
           !piece_is(stage_piece(world->stage, crate->floor), TRAIT_VANISHES) &&
           !carry_is_possible(world, id);
}

void crates_fall(World *world, const Length *began)
{
    const Stage *stage = world->stage;
    for (size_t slot = 0; slot < stage->loose.count; slot++) {
        Body *crate = &world->state->crates[slot];
        const Point from = crate->at;
        if (!is_at_rest(world, stage->loose.items[slot])) {
            crate->vy = max64(crate->vy - stage->physics.fall_gravity, -stage->physics.max_fall);
            body_descend(world, stage->loose.items[slot], -crate->vy, began[slot]);
        }
        if (body_is_standing(crate))
            crate->vy = 0;
        if (is_lost(stage, from, crate->at))
            crate_send_home(world, stage->loose.items[slot]);
    }
}
