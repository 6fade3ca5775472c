#include "sim/hills.h"

#include "sim/surface.h"

Grade hill_grade(const World *world)
{
    const Body *body = &world->state->player.body;
    if (!body_is_standing(body) || !(world->stage->traits & TRAIT_TILTED))
        return 0;
    const Surface floor = surface_of(world, world->stage->start, body->floor);
    return surface_grade(&floor, body->at.x);
}

Speed hill_pull(const World *world)
{
    const Grade grade = hill_grade(world);
    return grade ? mul_div(-world->stage->physics.gravity, grade,
                           GRADE_ONE + mul_div(grade, grade, GRADE_ONE))
                 : 0;
}

void hill_jump(World *world)
{
    if (stage_is_corrected(world->stage))
        world->state->player.hill = (int32_t)hill_grade(world);
}

/* Of the highest ground that a jump could be over; 0 if there is none, or it is too steep. */
static Grade grade_below(const World *world)
{
    const Physics *physics = &world->stage->physics;
    const Point at = world->state->player.body.at;
    Length highest = at.y - 2 * physics_rise(physics->gravity, physics->jump_speed) - UNIT;
    Grade grade = 0;
    SurfaceQuery query;
    surface_query(&query, world, world->stage->start, box_between(at, (Point){at.x, highest}),
                  TRAITS_GROUND);
    for (const Surface *ground; (ground = surface_next(&query));) {
        const Length top = surface_top(ground, at.x);
        const Grade own = surface_grade(ground, at.x);
        if (surface_spans(ground, at.x) && top <= at.y &&
            (top > highest || (top == highest && own > grade))) {
            highest = top;
            grade = own;
        }
    }
    return abs64(grade) <= physics->climb_grade ? grade : 0;
}

/* Adding the hill's rise to the jump's speed would throw the cat far above the hilltop. So the jump
 * is instead raised for as long as the hill goes on, and that dies away quickly where it ends. */
Length hill_lift(World *world, Point from)
{
    Player *cat = &world->state->player;
    const Grade grade = clamp64(grade_below(world), min64(cat->hill, 0), max64(cat->hill, 0));
    const Length rise = mul_div(cat->body.at.x - from.x, grade, GRADE_ONE);
    if (!grade && cat->surge && cat->hill_speed > max64(cat->body.vy, 0)) {
        /* The ramp would have launched it, and a jump must not come off worse. */
        cat->body.vy = cat->hill_speed;
        cat->hill_speed = cat->hill = 0;
    }
    cat->hill_speed = max64(max64(rise, 0), cat->hill_speed - 4 * world->stage->physics.gravity);
    /* Brushing the slope has raised it already. */
    return max64(cat->hill_speed - (cat->body.at.y - from.y), 0);
}
