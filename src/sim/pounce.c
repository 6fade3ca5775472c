#include "sim/pounce.h"

#include "sim/momentum.h"

static void set_off(Player *cat, PouncePhase phase, Speed speed)
{
    cat->pounce = (uint8_t)phase;
    cat->vx = cat->facing * speed;
    cat->surge = 0;
    cat->late_pounce = 0;
    cat->jumping = false;
}

static void face_the_steering(Player *cat)
{
    if (player_steering(cat))
        cat->facing = (int8_t)player_steering(cat);
}

static void rebound(World *world)
{
    const Physics *physics = &world->stage->physics;
    Player *cat = &world->state->player;
    set_off(cat, POUNCE_REBOUND, physics->pounce_speed);
    cat->body.vy = physics_raised_speed(physics->gravity, cat->body.vy, POUNCE_BOUNCE);
    world->events |= EVENT_REBOUNDED;
}

void pounce_press(World *world)
{
    const Physics *physics = &world->stage->physics;
    Player *cat = &world->state->player;
    if (!physics->pounce || cat->pounce_spent || cat->pounce == POUNCE_DIVE ||
        body_is_standing(&cat->body))
        return;
    face_the_steering(cat);
    if (cat->late_pounce) {
        rebound(world);
        return;
    }
    set_off(cat, POUNCE_DIVE, physics->pounce_speed);
    cat->body.vy = -physics->pounce_dive;
    cat->pounce_spent = true;
    cat->drift = cat->hill_speed = cat->hill = 0;
    cat->coyote = cat->wall_push = 0;
    cat->late_jump = 0;
    world->events |= EVENT_POUNCED;
}

bool pounce_steer(World *world)
{
    Player *cat = &world->state->player;
    if (cat->pounce == POUNCE_DIVE) {
        cat->vx = cat->facing * world->stage->physics.pounce_speed;
        return true;
    }
    if (player_steering(cat) == -cat->facing)
        pounce_end(world);
    return cat->pounce == POUNCE_LEAP || cat->pounce == POUNCE_REBOUND;
}

void pounce_land(World *world)
{
    const Physics *physics = &world->stage->physics;
    Player *cat = &world->state->player;
    if (cat->pounce == POUNCE_DIVE) {
        momentum_keep(world, (int16_t)max64(physics->momentum_ticks, physics->skid_ticks));
        cat->pounce = POUNCE_SKID;
        cat->skid = (int16_t)(physics->skid_ticks + 1); /* the timer counts this tick too */
        world->events |= EVENT_SKIDDED;
    } else if (cat->pounce != POUNCE_SKID) {
        pounce_end(world);
    }
}

void pounce_leap(World *world)
{
    const Physics *physics = &world->stage->physics;
    Player *cat = &world->state->player;
    face_the_steering(cat);
    set_off(cat, POUNCE_LEAP, physics->leap_speed);
    world->events |= EVENT_LEAPT;
}

void pounce_rebound(World *world)
{
    const Physics *physics = &world->stage->physics;
    Player *cat = &world->state->player;
    if (pounce_strikes(cat, physics)) {
        rebound(world);
        return;
    }
    pounce_end(world);
    cat->late_pounce = physics->pounce ? BOUNCE_GRACE : 0;
}

void pounce_end(World *world)
{
    Player *cat = &world->state->player;
    if (cat->pounce == POUNCE_DIVE)
        momentum_keep(world, 0);
    cat->pounce = POUNCE_NONE;
}

void pounce_advance(World *world)
{
    Player *cat = &world->state->player;
    if (cat->late_pounce)
        cat->late_pounce--;
    if ((cat->pounce == POUNCE_SKID && --cat->skid == 0) ||
        (cat->pounce == POUNCE_REBOUND && cat->body.vy <= 0))
        pounce_end(world);
}
