#include "solver/reach.h"

#include "sim/player.h"
#include "sim/pounce.h"

/* Keeps every product in range, and is longer than any flight that could be searched. */
#define MOST_TICKS 1000000

static void add_climbs(Envelope *envelope, const Physics *physics, Speed speed, int64_t times)
{
    speed = clamp64(speed, 0, 2000 * UNIT / TICKS_PER_SECOND);
    /* Floating adds to the time, on both sides of the top, and a little to the height. */
    const Speed floating = min64(speed, physics->apex_float);
    const int64_t ticks =
        (speed + floating) / physics->gravity + physics->apex_float / physics->fall_gravity + 2;
    const Length height =
        (speed * speed + floating * floating) / (2 * physics->gravity) + speed / 4;
    envelope->rising += ticks * times;
    envelope->top += times ? min64(height, BOUNDLESS / times) * times : 0;
}

static Speed pace_of(const Physics *physics)
{
    return max64(max64(physics->walk_speed, physics->run_speed), 1);
}

Envelope envelope_of(const Physics *physics, Takeoff takeoff)
{
    Envelope envelope = {.top = takeoff.y + max64(physics->step_height, physics->scramble),
                         .speed = max64(takeoff.speed, 1),
                         .gravity = physics->fall_gravity,
                         .fastest_fall = physics->max_fall,
                         .falls = 1 + (takeoff.jump > 0) + (int64_t)takeoff.air_jumps};
    add_climbs(&envelope, physics, takeoff.vy, 1);
    add_climbs(&envelope, physics, takeoff.jump, takeoff.jump > 0);
    add_climbs(&envelope, physics, physics->air_jump_speed, takeoff.air_jumps);
    if (physics->dash) { /* one begun on the ground leaves another for the air */
        envelope.dashes = 2 * max64(physics->dash_speed, envelope.speed) * physics->dash_ticks;
        envelope.falls += 2;
    }
    if (physics->pounce) /* no fall need be steeper than a dive */
        envelope.fastest_fall =
            min64(envelope.fastest_fall, physics->pounce_dive * envelope.speed /
                                             max64(physics->pounce_speed, envelope.speed));
    envelope.speeding = min64(envelope.fastest_fall / envelope.gravity, MOST_TICKS / 10);
    return envelope;
}

/* The least that the cat drops in that many ticks, from rest. */
static Length drop_in(const Envelope *envelope, int64_t ticks)
{
    const int64_t speeding = min64(ticks, envelope->speeding);
    const Speed speed =
        speeding ? speeding * envelope->gravity : min64(envelope->fastest_fall, envelope->gravity);
    return speed * speeding / 2 + speed * min64(ticks - speeding, MOST_TICKS / 10);
}

Length envelope_height(const Envelope *envelope, Length gap)
{
    const int64_t falling = (gap - envelope->dashes) / envelope->speed - envelope->rising;
    if (falling <= 0)
        return envelope->top;
    /* The least is lost when all the falls are equal. */
    const int64_t falls = envelope->falls;
    return envelope->top - falls * min64(drop_in(envelope, falling / falls), 4 * BOUNDLESS / falls);
}

Length envelope_width(const Envelope *envelope, Length y)
{
    int64_t ticks = 1;
    while (ticks < MOST_TICKS && drop_in(envelope, ticks) <= (envelope->top - y) / envelope->falls)
        ticks += 1 + ticks / 8;
    ticks = min64(envelope->rising + ticks * envelope->falls, BOUNDLESS / envelope->speed);
    return ticks * envelope->speed + envelope->dashes;
}

/* Momentum is measured from the pace that is held, so a change of pace can add to it. */
static Speed change_of_pace(const Physics *physics)
{
    return physics->momentum_ticks ? abs64(physics->run_speed - physics->walk_speed) : 0;
}

Speed reach_ground_speed(const Physics *physics, Traits ground, Speed belt)
{
    const Speed pace = pace_of(physics);
    Speed speed = pace;
    if (ground & TRAIT_SLIPPERY)
        speed = pace * 5 / 4;
    if ((ground & TRAIT_TILTED) && (physics->momentum_ticks || (ground & TRAIT_SLIPPERY)))
        speed = 2 * pace + physics->gravity;
    if (ground & TRAIT_TILTED)
        speed = max64(speed, physics->slide_speed);
    if (physics->pounce)
        speed = max64(speed, max64(physics->leap_speed, physics->pounce_speed));
    return speed + belt + (speed > pace && !physics->pounce ? change_of_pace(physics) : 0);
}

Envelope reach_of_cat(const Physics *physics, const Player *cat, Speed ground_speed)
{
    const bool standing = body_is_standing(&cat->body);
    /* Neither a dash nor a dive keeps its speed, and the envelope allows for both. */
    const Speed own = cat->dash || cat->pounce == POUNCE_DIVE ? 0 : abs64(cat->vx + cat->surge);
    Takeoff takeoff = {cat->body.at.y, cat->body.vy, 0, cat->air_jumps,
                       max64(own, standing ? ground_speed : pace_of(physics))};
    if (standing || cat->coyote)
        takeoff.jump =
            max64(max64(physics->jump_speed, physics->pounce ? physics->leap_rise : 0), 1);
    if (cat->pounce == POUNCE_SKID)
        takeoff.speed = max64(takeoff.speed, physics->leap_speed);
    if (cat->late_pounce)
        takeoff.speed = max64(takeoff.speed, physics->pounce_speed);
    takeoff.speed += abs64(cat->drift);
    takeoff.y += (cat->late_jump ? HELD_BOUNCE : 0) + (cat->late_pounce ? POUNCE_BOUNCE : 0) +
                 physics_rise(4 * physics->gravity, cat->hill_speed);
    return envelope_of(physics, takeoff);
}

Envelope plain_reach_of_cat(const Physics *physics, const Player *cat)
{
    Physics plain = *physics;
    plain.pounce = plain.dash = false;
    Envelope envelope = reach_of_cat(&plain, cat, pace_of(physics));
    if (physics->dash && !cat->dash_spent)
        envelope.dashes = physics->dash_speed * physics->dash_ticks;
    return envelope;
}

int32_t reach_longest_flight(const Physics *physics, Length depth)
{
    Envelope jump = {0};
    add_climbs(&jump, physics,
               max64(max64(physics->jump_speed, physics->air_jump_speed), physics->wall_jump_speed),
               1);
    depth = max64(depth + jump.top, 0);
    /* Rising from a launch takes no longer than falling as far under the weaker gravity. */
    const int64_t free_fall =
        exact_root(2 * depth / min64(physics->gravity, physics->fall_gravity));
    const int64_t ticks = 2 * (int64_t)TICKS_PER_SECOND + physics->dash_ticks + 2 * jump.rising +
                          2 * free_fall + depth / physics->max_fall;
    return (int32_t)min64(ticks, MOST_TICKS);
}
