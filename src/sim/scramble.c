#include "sim/scramble.h"

#include "sim/pounce.h"
#include "sim/surface.h"
#include "sim/touch.h"

/* It rises this far above the top, which gives it time to move onto it. */
#define CLEARANCE (120 * MILLI_UNIT)
/* How far short of a solid's side the cat may be, and how far in under an island's end. */
#define PAW_REACH (100 * MILLI_UNIT)
#define ISLAND_END (600 * MILLI_UNIT)

static bool is_safe_way_up(const World *world, Point above, Point onto)
{
    const PieceId id = world->stage->start;
    const Point at = world->state->player.body.at;
    const int side = player_steering(&world->state->player);
    const Point peak = {above.x, above.y + CLEARANCE};
    Surface solid;
    return !surface_around(world, id, above, &solid) && !surface_around(world, id, onto, &solid) &&
           !touch_hurts(world, at, peak) &&
           !touch_hurts(world, peak, (Point){onto.x + side * CAT_HALF_WIDTH, onto.y});
}

/* How far the cat is under that top, if it can claw its way there; or 0. */
static Length shortfall(const World *world, const Surface *ledge)
{
    const Point at = world->state->player.body.at;
    const int side = player_steering(&world->state->player);
    const Length end = side > 0 ? ledge->left : ledge->right;
    const Length past = (at.x - end) * side;
    const Point onto = {ledge->solid ? end : at.x, surface_top(ledge, end)};
    const bool at_end = ledge->solid ? past < 0 && past >= -PAW_REACH
                                     : surface_spans(ledge, at.x) && past <= ISLAND_END;
    const Length lack = onto.y - at.y;
    return at_end && lack > 0 && lack <= world->stage->physics.scramble &&
                   abs64(piece_grade(ledge->piece)) <= world->stage->physics.climb_grade &&
                   is_safe_way_up(world, (Point){at.x, onto.y}, onto)
               ? lack
               : 0;
}

void scramble_try(World *world)
{
    const Physics *physics = &world->stage->physics;
    Player *cat = &world->state->player;
    cat->scrambling = cat->scrambling && cat->body.vy > 0;
    if (cat->body.vy > 0 || body_is_standing(&cat->body) || !player_steering(cat) || cat->dash ||
        cat->pounce == POUNCE_DIVE)
        return;
    Length lack = 0;
    SurfaceQuery query;
    surface_query(&query, world, world->stage->start,
                  box_grown(box_at(cat->body.at), PAW_REACH, 0, physics->scramble), TRAITS_GROUND);
    for (const Surface *ledge; (ledge = surface_next(&query));)
        lack = max64(lack, shortfall(world, ledge));
    if (!lack)
        return;
    pounce_end(world);
    cat->body.vy = physics_launch_speed(physics->gravity, lack + CLEARANCE) - physics->gravity;
    cat->jumping = false;
    cat->scrambling = true;
    world->events |= EVENT_SCRAMBLED;
}
