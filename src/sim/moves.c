#include "sim/moves.h"

#include "sim/pounce.h"
#include "sim/surface.h"

/* Enough that a player who turns away a moment before pressing jump still kicks off. */
#define WALL_JUMP_REACH (250 * MILLI_UNIT)

void dash_start(World *world)
{
    const Physics *physics = &world->stage->physics;
    Player *cat = &world->state->player;
    if (!physics->dash || cat->dash || cat->dash_cooldown || cat->dash_spent)
        return;
    pounce_end(world);
    cat->dash = physics->dash_ticks;
    cat->dash_spent = true;
    cat->jumping = false;
    cat->body.vy = cat->drift = cat->surge = 0;
    cat->wall_push = 0;
    cat->late_jump = cat->late_pounce = 0;
    world->events |= EVENT_DASHED;
}

void dash_end(World *world)
{
    const Physics *physics = &world->stage->physics;
    Player *cat = &world->state->player;
    if (!cat->dash)
        return;
    const Speed ordinary = player_pace(cat, physics);
    cat->vx = clamp64(cat->vx, -ordinary, ordinary);
    cat->dash = 0;
    cat->dash_cooldown = physics->dash_cooldown;
}

void dash_advance(World *world)
{
    Player *cat = &world->state->player;
    if (cat->dash == 1)
        dash_end(world);
    else if (cat->dash)
        cat->dash--;
    else if (cat->dash_cooldown)
        cat->dash_cooldown--;
}

/* From the cat to a solid's face on that side; negative if it is not beside the cat. */
static Length gap_to(const World *world, const Surface *wall, int side)
{
    const Point at = world->state->player.body.at;
    const Length face = side > 0 ? wall->left : wall->right;
    const bool beside =
        !world_is_body(world, wall->id) && at.y > wall->underside && at.y < surface_top(wall, face);
    return beside ? (face - at.x) * side - 1 : -1;
}

/* The nearest upright solid face within `reach` on that side, or NULL. */
static const Piece *wall_beside(const World *world, int side, Length reach)
{
    const Point at = world->state->player.body.at;
    const Box region = box_between(at, (Point){at.x + side * (reach + 1), at.y});
    const Piece *nearest = NULL;
    SurfaceQuery query;
    surface_query(&query, world, world->stage->start, region, TRAIT_SOLID);
    for (const Surface *wall; (wall = surface_next(&query));) {
        const Length gap = gap_to(world, wall, side);
        if (gap >= 0 && gap <= reach &&
            (!nearest || gap < reach || piece_precedes(wall->piece, nearest))) {
            nearest = wall->piece;
            reach = gap;
        }
    }
    return nearest;
}

Length wall_cling(const World *world, int steering)
{
    const Stage *stage = world->stage;
    const Player *cat = &world->state->player;
    if (!(stage->moving_traits & TRAIT_SOLID) || !steering || !stage_is_corrected(stage) ||
        cat->wall_push || body_is_standing(&cat->body))
        return 0;
    /* A piece is found by all of its range, so one that has just left is among these. */
    Length farthest = 0;
    SurfaceQuery query;
    surface_query(&query, world, stage->start, box_grown(box_at(cat->body.at), 1, 0, 0),
                  TRAIT_LIFT);
    for (const Surface *wall; (wall = surface_next(&query));) {
        const Length gap = wall->solid ? gap_to(world, wall, steering) : -1;
        if (gap <= steering * state_step(world->state, wall->piece, THIS_TICK).x)
            farthest = max64(farthest, gap);
    }
    return steering * farthest;
}

bool wall_kick(World *world, Speed *rise)
{
    const Physics *physics = &world->stage->physics;
    Player *cat = &world->state->player;
    if (!physics->wall_jump)
        return false;
    int side = cat->facing > 0 ? 1 : -1;
    if (!wall_beside(world, side, WALL_JUMP_REACH))
        side = -side;
    const Piece *wall = wall_beside(world, side, WALL_JUMP_REACH);
    if (!wall)
        return false;
    const Point step = stage_is_corrected(world->stage) ? state_step(world->state, wall, NEXT_TICK)
                                                        : (Point){0, 0};
    dash_end(world);
    pounce_end(world);
    cat->surge = 0;
    cat->facing = (int8_t)-side;
    cat->vx = -side * physics->wall_jump_push;
    cat->wall_push = physics->wall_jump_ticks;
    cat->drift = step.x;
    *rise = physics->wall_jump_speed + max64(step.y, 0);
    return true;
}

void wall_slide(World *world, int steering)
{
    const Physics *physics = &world->stage->physics;
    Player *cat = &world->state->player;
    const bool sliding = steering && cat->body.vy < 0 && cat->pounce != POUNCE_DIVE &&
                         !body_is_standing(&cat->body) && wall_beside(world, steering, 0);
    cat->wall_side = (int8_t)(sliding ? steering : 0);
    if (sliding)
        cat->body.vy = max64(cat->body.vy, -physics->wall_slide_speed);
}
