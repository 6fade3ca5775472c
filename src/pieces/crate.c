/* A box that falls, and goes back to where it is written when it is lost. */
#include "sim/carry.h"
#include "sim/fall.h"
#include "sim/touch.h"

/* Nothing is in the way of one that is put down but those before it. */
static void send_all_home(World *world, const Group *crates)
{
    const Point nowhere = {0, INT64_MIN / 2};
    for (size_t i = 0; i < world_body_count(world); i++)
        world_body(world, world_body_id(world, i))->at = nowhere;
    for (size_t i = 0; i < crates->count; i++)
        body_send_home(world, world_body_id(world, i));
}

static bool is_lost(const World *world, Point from, Point to)
{
    const Box path = box_moved(box_between(from, to), (Point){0, LOOSE_SIZE / 2});
    PieceQuery query;
    index_query(&query, &world->stage->index, path, TRAIT_SWALLOWS);
    for (const Piece *pit; (pit = index_next(&query));) {
        const Passage passage = touch_passage(world, pit, from, to);
        const Box seen =
            box_moved(box_between(passage.from, passage.to), (Point){0, LOOSE_SIZE / 2});
        if (!world_lacks(world, pit) && box_touches(pit->box, seen))
            return true;
    }
    return to.y < world->stage->abyss;
}

/* On ground that can neither move nor go. */
static bool is_at_rest(const World *world, PieceId id)
{
    const Body *crate = world_body(world, id);
    return body_is_standing(crate) && !world_is_riding(world, crate) &&
           !piece_is(stage_piece(world->stage, crate->floor), TRAIT_VANISHES) &&
           !carry_is_possible(world, id);
}

static void fall(World *world, const Group *crates)
{
    const Physics *physics = &world->stage->physics;
    for (size_t i = 0; i < crates->count; i++) {
        const PieceId id = world_body_id(world, i);
        Body *crate = world_body(world, id);
        const Point from = crate->at;
        if (world_lacks_body(world, id))
            continue;
        if (!is_at_rest(world, id)) {
            crate->vy = max64(crate->vy - physics->fall_gravity, -physics->max_fall);
            body_descend(world, id, -crate->vy, world_began(world, id).y);
        }
        if (body_is_standing(crate))
            crate->vy = 0;
        if (is_lost(world, from, crate->at))
            body_send_home(world, id);
    }
}

const PieceType crate_type = {
    .name = "crate",
    .usage = "crate X Y",
    .numbers = {{.role = ROLE_X}, {.role = ROLE_Y}},
    .limit = MAX_LOOSE,
    .traits = TRAIT_LOOSE,
    .area = {LOOSE_SIZE / 2, 0, LOOSE_SIZE},
    .state = STATE_BODY,
    .rules = {[ON_RESPAWN] = send_all_home, [ON_MOVED] = fall},
    .outline = {LOOSE_SIZE / 2, 0, LOOSE_SIZE},
    .stands = true,
    .tools = {{"crate", "A box to push and to stand on.", .line = "crate 0 0"}},
};
