#include "solver/reach.h"

#include "sim/world.h"

/* Farther than any stage is wide. */
#define BOUNDLESS (5000000 * UNIT)

typedef struct {
    int64_t ticks; /* before the fall begins in earnest */
    Length height;
} Climb;

static Climb climb_from(const Physics *physics, Speed speed, int64_t times)
{
    /* Floating adds to the time, on both sides of the top, and a little to the height. */
    const Speed floating = min64(speed, physics->apex_float);
    const int64_t ticks =
        (speed + floating) / physics->gravity + physics->apex_float / physics->fall_gravity + 2;
    const Length height =
        (speed * speed + floating * floating) / (2 * physics->gravity) + speed / 4;
    times = min64(times, 100000);
    return (Climb){ticks * times, min64(height, BOUNDLESS / max64(times, 1)) * times};
}

static Length dash_length(const Physics *physics)
{
    /* One begun on the ground leaves another for the air. */
    return physics->dash ? 2 * physics->dash_speed * physics->dash_ticks : 0;
}

static Speed top_speed(const Physics *physics)
{
    return max64(max64(physics->walk_speed, physics->run_speed), 1);
}

/* The least that the cat drops in that many ticks, from rest. */
static Length drop_in(const Physics *physics, int64_t ticks)
{
    const int64_t speeding = min64(min64(ticks, physics->max_fall / physics->fall_gravity), 100000);
    const Speed speed = speeding * physics->fall_gravity;
    return speed * speeding / 2 + speed * min64(ticks - speeding, 100000);
}

Point reach_limits(const Stage *stage)
{
    const Physics *physics = &stage->physics;
    const Climb first = climb_from(physics, physics->jump_speed, 1);
    const Climb others = climb_from(physics, physics->air_jump_speed, physics->air_jumps);
    const Length up = first.height + others.height + 2 * UNIT;
    const Length depth = min64(up + stage->extent.top - stage->abyss, 100 * UNIT + up);
    const int64_t falls = 1 + (int64_t)physics->air_jumps + (physics->coyote > 0);
    int64_t falling = 1;
    while (falling < 100000 && drop_in(physics, falling) < depth / falls)
        falling += 1 + falling / 8;
    const int64_t ticks =
        min64(first.ticks + others.ticks + falling * falls, BOUNDLESS / top_speed(physics));

    return (Point){ticks * top_speed(physics) + dash_length(physics) + 2 * UNIT,
                   min64(up, BOUNDLESS)};
}

int32_t reach_longest_flight(const Stage *stage)
{
    const Physics *physics = &stage->physics;
    const Climb jump = climb_from(
        physics,
        max64(max64(physics->jump_speed, physics->air_jump_speed), physics->wall_jump_speed), 1);
    const Length depth = jump.height + stage->extent.top - stage->abyss +
                         (stage->traits & TRAIT_LAUNCHES ? 1000 * UNIT : 0);
    /* Rising from a launch takes no longer than falling as far under the weaker gravity. */
    const int64_t free_fall =
        exact_root(2 * max64(depth, 0) / min64(physics->gravity, physics->fall_gravity));
    const int64_t ticks = 5 * (int64_t)TICKS_PER_SECOND + 2 * jump.ticks + 2 * free_fall +
                          max64(depth, 0) / physics->max_fall;
    return (int32_t)min64(ticks, 3600 * (int64_t)TICKS_PER_SECOND);
}

bool reach_allows(const Stage *stage, const Player *cat, Box target)
{
    const Physics *physics = &stage->physics;
    const Body *body = &cat->body;
    const bool standing = body_is_standing(body);
    if (standing && (stage->moving_traits & TRAITS_GROUND) &&
        world_is_riding(&(World){.stage = stage}, body))
        return true;
    const int ground_jumps = standing || cat->coyote;
    const Climb climbs[] = {
        climb_from(physics, clamp64(body->vy, 0, 1000 * UNIT / TICKS_PER_SECOND), 1),
        climb_from(physics, physics->jump_speed, ground_jumps),
        climb_from(physics, physics->air_jump_speed, cat->air_jumps)};
    /* A standing cat may first walk to the next place that the search starts from, uphill. */
    const Length stroll = standing ? 3 * UNIT / 2 : 0;
    const Length gap =
        max64(target.left - body->at.x, body->at.x - target.right) - dash_length(physics) - stroll;
    int64_t falling = gap / (top_speed(physics) + abs64(cat->drift));
    Length top = body->at.y + physics->step_height + (stage->traits & TRAIT_TILTED ? stroll : 0);
    top += physics_rise(4 * physics->gravity, cat->hill_speed);
    for (int i = 0; i < 3; i++) {
        falling -= climbs[i].ticks;
        top += climbs[i].height;
    }
    /* Each jump or dash ends a fall, and the least is lost when all the falls are equal. */
    const int64_t falls = 1 + ground_jumps + (int64_t)cat->air_jumps + (physics->dash ? 2 : 0);
    return top - falls * min64(drop_in(physics, max64(falling, 0) / falls), BOUNDLESS / falls) >=
           target.bottom;
}
