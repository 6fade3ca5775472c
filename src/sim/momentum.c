#include "sim/momentum.h"

#include "sim/hills.h"
#include "sim/walk.h"

/* The ground must fall away by this much more than it did to count as a ramp's top. */
#define LEAST_CREST (GRADE_ONE / 5)

/* On ice: the ticks from rest to walking speed, and the top speed in hundredths of the pace. */
#define SKATING_TICKS 36
#define SKATING_PACE 125

static Speed top_pace(const Physics *physics)
{
    return max64(physics->walk_speed, physics->run_speed);
}

void momentum_keep(World *world, int16_t ticks)
{
    Player *cat = &world->state->player;
    const Speed pace = player_pace(cat, &world->stage->physics);
    const Speed speed = cat->vx + cat->surge;
    cat->vx = clamp64(speed, -pace, pace);
    cat->surge = ticks ? speed - cat->vx : 0;
    cat->surge_ticks = ticks;
}

/* The fade balances this, so a steeper hill has a higher top speed. */
static void gather_downhill(World *world)
{
    const Physics *physics = &world->stage->physics;
    Player *cat = &world->state->player;
    const Speed pull = hill_pull(world) / 2;
    if (!pull || sign64(pull) != player_steering(cat))
        return;
    if (abs64(cat->surge) < top_pace(physics))
        cat->surge += pull;
    cat->surge_ticks = physics->momentum_ticks;
}

void momentum_tick(World *world, Speed target)
{
    const Physics *physics = &world->stage->physics;
    Player *cat = &world->state->player;
    const int steering = player_steering(cat);
    if (physics->momentum_ticks) {
        if (abs64(cat->vx) > max64(top_pace(physics), abs64(target)))
            momentum_keep(world, physics->momentum_ticks);
        gather_downhill(world);
    }
    /* A turn drops it, and a cat that lets go digs in, so that small islands can be landed on. */
    if (steering == -sign64(cat->surge))
        cat->surge = 0;
    if (!steering && body_is_standing(&cat->body))
        cat->surge -= clamp64(cat->surge, -physics->acceleration / 4, physics->acceleration / 4);
    if (cat->surge)
        cat->surge -= cat->surge / cat->surge_ticks--;
}

void momentum_skate(World *world)
{
    const Physics *physics = &world->stage->physics;
    Player *cat = &world->state->player;
    const int steering = player_steering(cat);
    const Speed target = steering * player_pace(cat, physics) * SKATING_PACE / 100;
    const Speed pull = hill_pull(world);
    cat->vx += cat->surge;
    cat->surge = 0;
    /* Pushing against the slide bites twice as hard as standing. */
    const Speed grip =
        max64(physics->walk_speed / SKATING_TICKS, 1) * (steering * cat->vx < 0 ? 2 : 1);
    if (steering != -sign64(pull) && cat->vx * sign64(pull) < 2 * top_pace(physics))
        cat->vx += pull;
    if (!steering || steering * cat->vx < abs64(target))
        cat->vx += clamp64(target - cat->vx, -grip, grip);
}

Speed belt_speed_under(const World *world, const Body *body)
{
    if (!body_is_standing(body))
        return 0;
    const Piece *floor = stage_piece(world->stage, body->floor);
    return piece_is(floor, TRAIT_CONVEYS) && state_runs(world->state, floor) &&
                   !world_lacks(world, floor)
               ? speed_from_milli(floor->written.numbers[BELT_NUMBERS])
               : 0;
}

void momentum_follow_belt(World *world)
{
    const Physics *physics = &world->stage->physics;
    Player *cat = &world->state->player;
    const Speed was = cat->belt;
    const Speed now = belt_speed_under(world, &cat->body);
    cat->belt = (int32_t)now;
    if (was == now || cat->dash || cat->pounce == POUNCE_DIVE)
        return;
    if (!physics->momentum_ticks) {
        if (!body_is_standing(&cat->body))
            cat->drift += mul_div(was, physics->lift_keep, MILLI_ONE);
        return;
    }
    /* Or hopping along a belt would add its speed at every hop. */
    cat->surge += was;
    cat->surge -= clamp64(now, min64(cat->surge, 0), max64(cat->surge, 0));
    cat->surge_ticks = physics->momentum_ticks;
}

static bool is_at_brink(World *world, int direction)
{
    Body *body = &world->state->player.body;
    const Body before = *body;
    body_walk(world, world->stage->start, direction * (CAT_HALF_WIDTH + MILLI_UNIT), (Gait){0});
    const bool brink = !body_is_standing(body);
    *body = before;
    return brink;
}

/* A plain run follows the ground over a hilltop, and is launched only where the ground ends. */
void momentum_leave_ramp(World *world, Grade grade)
{
    Player *cat = &world->state->player;
    const Speed speed = cat->vx + cat->surge;
    const int direction = sign64(speed);
    const Speed spare = abs64(speed) - top_pace(&world->stage->physics);
    if (direction * grade <= 0 || direction * (grade - hill_grade(world)) < LEAST_CREST ||
        spare < 0 || (spare == 0 && !is_at_brink(world, direction)))
        return;
    cat->body.vy = mul_div(speed, grade, GRADE_ONE);
}
