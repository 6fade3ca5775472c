#include "sim/moves.h"

#include "sim/surface.h"

/* Enough that a player who turns away a moment before pressing jump still kicks off. */
#define WALL_JUMP_REACH (250 * MILLI_UNIT)

void dash_start(World *world)
{
    const Physics *physics = &world->stage->physics;
    Player *cat = &world->state->player;
    if (!physics->dash || cat->dash || cat->dash_cooldown || cat->dash_spent)
        return;
    cat->dash = physics->dash_ticks;
    cat->dash_spent = true;
    cat->jumping = false;
    cat->body.vy = cat->drift = 0;
    cat->wall_push = 0;
    world->events |= EVENT_DASHED;
}

void dash_end(World *world)
{
    const Physics *physics = &world->stage->physics;
    Player *cat = &world->state->player;
    if (!cat->dash)
        return;
    const Speed ordinary = player_holds(cat, BUTTON_RUN) ? physics->run_speed : physics->walk_speed;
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

/* Whether an upright solid face is within `reach` on that side. */
static bool wall_beside(const World *world, int side, Length reach)
{
    const Point at = world->state->player.body.at;
    const Box region = box_between(at, (Point){at.x + side * (reach + 1), at.y});
    SurfaceQuery query;
    surface_query(&query, world, world->stage->start, region, TRAIT_SOLID);
    for (const Surface *wall; (wall = surface_next(&query));) {
        const Length face = side > 0 ? wall->left : wall->right;
        const Length gap = (face - at.x) * side - 1;
        if (!world_is_body(world, wall->id) && gap >= 0 && gap <= reach && at.y > wall->underside &&
            at.y < surface_top(wall, face))
            return true;
    }
    return false;
}

bool wall_kick(World *world)
{
    const Physics *physics = &world->stage->physics;
    Player *cat = &world->state->player;
    if (!physics->wall_jump)
        return false;
    int side = cat->facing > 0 ? 1 : -1;
    if (!wall_beside(world, side, WALL_JUMP_REACH))
        side = -side;
    if (!wall_beside(world, side, WALL_JUMP_REACH))
        return false;
    dash_end(world);
    cat->facing = (int8_t)-side;
    cat->vx = -side * physics->wall_jump_push;
    cat->wall_push = physics->wall_jump_ticks;
    cat->drift = 0;
    return true;
}

void wall_slide(World *world, int steering)
{
    const Physics *physics = &world->stage->physics;
    Player *cat = &world->state->player;
    const bool sliding = physics->wall_jump && steering && cat->body.vy < 0 &&
                         !body_is_standing(&cat->body) && wall_beside(world, steering, 0);
    cat->wall_side = (int8_t)(sliding ? steering : 0);
    if (sliding)
        cat->body.vy = max64(cat->body.vy, -physics->wall_slide_speed);
}
