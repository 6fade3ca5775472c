#include "sim/carry.h"

#include "sim/fall.h"
#include "sim/touch.h"
#include "sim/walk.h"

/* More than any body can be moved in a tick. */
#define IRRESISTIBLE (1000 * UNIT)

Point carry_step(const World *world, PieceId id, WhichTick tick)
{
    for (size_t depth = 0; depth < world_body_count(world); depth++) {
        id = world_body(world, id)->floor;
        if (id == NO_PIECE)
            break;
        const Piece *floor = stage_piece(world->stage, id);
        if (!world_is_body(world, id))
            return world_lacks(world, floor) ? (Point){0, 0}
                                             : state_step(world->state, floor, tick);
    }
    return (Point){0, 0};
}

/* Finds the first moving solid, or the first after `after`, that a body going between two points
 * would run into. `seen_from` is where the body started, relative to where the solid is now. */
static bool find_solid(const World *world, PieceId id, Point from, Point to, const Piece *after,
                       Surface *solid, Point *seen_from)
{
    bool found = false;
    const Box region = box_grown(box_between(from, to), LOOSE_SIZE, 0, LOOSE_SIZE);
    PieceQuery query = stage_query(world->stage, region,
                                   world->stage->moving_traits & TRAIT_SOLID ? TRAIT_LIFT : 0);
    for (const Piece *piece; (piece = index_next(&query));) {
        if (!piece_is(piece, TRAIT_SOLID) || (after && !piece_precedes(after, piece)) ||
            (found && piece_precedes(solid->piece, piece)) || surface_is_away(world, piece))
            continue;
        const Surface surface = surface_of(world, id, stage_id_of(world->stage, piece));
        const Point step = state_step(world->state, piece, THIS_TICK);
        const Point start = {from.x + step.x, from.y + step.y};
        if (box_crossed(
                (Box){surface.left, surface.right, surface.underside + 1, surface.box.top - 1},
                start, to)) {
            *solid = surface;
            *seen_from = start;
            found = true;
        }
    }
    return found;
}

/* Where the body's floor and the solids that meet it would put it, were nothing else there. */
static Point find_target(const World *world, PieceId id)
{
    const Point from = world_body(world, id)->at;
    const Point step = carry_step(world, id, THIS_TICK);
    Point to = {from.x + step.x, from.y + step.y};
    Surface solid = {.id = NO_PIECE};
    Point seen_from;
    while (find_solid(world, id, from, to, solid.piece, &solid, &seen_from)) {
        if (seen_from.y >= solid.box.top)
            to.y = solid.box.top;
        else if (seen_from.y <= solid.underside)
            to.y = solid.underside;
        else
            to.x = seen_from.x < solid.left ? solid.left - 1 : solid.right + 1;
    }
    return to;
}

/* Moves a body up or down, and with it any that are in its way. */
static void shove_to_height(World *world, PieceId id, Length y)
{
    Body *body = world_body(world, id);
    const PieceId floor = world_is_riding(world, body) ? body->floor : NO_PIECE;
    while (body->at.y != y) {
        Surface ceiling = {.id = NO_PIECE};
        const bool rising = y > body->at.y;
        if (rising)
            body_rise(world, id, y - body->at.y, &ceiling);
        else
            body_descend(world, id, body->at.y - y, body->at.y);
        const PieceId obstacle = rising ? ceiling.id : body->floor;
        if (body->at.y == y)
            break;
        if (obstacle == NO_PIECE || !world_is_body(world, obstacle))
            return;
        const Length before = world_body(world, obstacle)->at.y;
        shove_to_height(world, obstacle, before + y - body->at.y);
        if (world_body(world, obstacle)->at.y == before)
            return;
    }
    body->floor = floor;
}

/* A cat caught by only a corner steps onto the solid or slips out beside it. */
static bool wriggle_free(World *world, const Surface *solid)
{
    const Physics *physics = &world->stage->physics;
    Body *body = &world->state->player.body;
    const Point at = body->at;
    const Point ways[] = {
        {at.x, solid->box.top}, {solid->left - 1, at.y}, {solid->right + 1, at.y}};
    for (size_t i = 0; i < 3; i++) {
        Surface other;
        const Length rise = ways[i].y - at.y;
        if (rise >= 0 && rise <= physics->step_height &&
            abs64(ways[i].x - at.x) <= physics->corner_slip &&
            !surface_around(world, world->stage->start, ways[i], &other) &&
            !(stage_is_corrected(world->stage) && touch_hurts(world, ways[i], ways[i]))) {
            body->at = ways[i];
            return true;
        }
    }
    return false;
}

bool carry_is_possible(const World *world, PieceId id)
{
    const Stage *stage = world->stage;
    if (!(stage->moving_traits & TRAITS_GROUND))
        return false;
    const Box around = box_grown(box_at(world_body(world, id)->at),
                                 max64(LOOSE_SIZE / 2, stage->physics.feet), 0, LOOSE_SIZE);
    return index_traits_near(&stage->index, around, TRAIT_LIFT) != 0;
}

bool carry_bodies(World *world)
{
    const size_t count = world_body_count(world);
    bool possible = false;
    for (size_t i = 0; i < count && !possible; i++)
        possible = carry_is_possible(world, world_body_id(world, i));
    if (!possible)
        return true;
    Point starts[MAX_LOOSE + 1];
    Point targets[MAX_LOOSE + 1];
    for (size_t i = 0; i < count; i++) {
        starts[i] = world_body(world, world_body_id(world, i))->at;
        targets[i] = world_lacks_body(world, world_body_id(world, i))
                         ? starts[i]
                         : find_target(world, world_body_id(world, i));
    }

    world->carrying = true;
    for (size_t i = 0; i < count; i++) {
        const PieceId id = world_body_id(world, i);
        const Body *body = world_body(world, id);
        if (targets[i].y != starts[i].y)
            shove_to_height(world, id, targets[i].y);
        if (targets[i].x != starts[i].x)
            body_walk(world, id, targets[i].x - body->at.x,
                      (Gait){.push = IRRESISTIBLE, .level = true});
    }
    world->carrying = false;

    /* Whatever could not get out of a solid's way is squeezed. */
    for (size_t i = 0; i < count; i++) {
        const PieceId id = world_body_id(world, i);
        Surface solid = {.id = NO_PIECE};
        Point seen_from;
        if (world_lacks_body(world, id) ||
            !find_solid(world, id, starts[i], world_body(world, id)->at, NULL, &solid, &seen_from))
            continue;
        if (id == world->stage->start)
            return wriggle_free(world, &solid);
        body_send_home(world, id);
    }
    return true;
}
