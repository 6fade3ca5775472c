/* A walk is cut into legs at every edge and corner, so along one leg each surface is a straight
 * line. That makes it exact at any speed: no wall is too thin and no stair too narrow. */
#include "sim/walk.h"

#include "sim/surface.h"
#include "sim/touch.h"

#define LONGEST_LEG (UNIT / 2)

typedef struct {
    World *world;
    PieceId mover;
    int direction;
    Length y;
    Length first, last; /* the x of its first and last step */
    Box region;         /* where its surfaces are */

    bool standing, on_solid;
    bool hilly;        /* it may meet another body on a slope */
    Length step, snap; /* the rise and the drop that it takes in its stride */

    Length entry_y; /* where the ground puts its first step */
    Length first_y, last_y;
    PieceId floor; /* at its end */
} Leg;

static Length rise_over(Length run, Grade grade)
{
    return grade > 0 ? mul_div(run, grade, GRADE_ONE) : 0;
}

static Leg begin_leg(World *world, PieceId mover, Length goal, Gait gait)
{
    const Stage *stage = world->stage;
    const Body *body = world_body(world, mover);
    Leg leg = {.world = world,
               .mover = mover,
               .direction = sign64(goal - body->at.x),
               .y = body->at.y,
               .standing = body_is_standing(body),
               .hilly = stage_is_corrected(stage) && (stage->traits & TRAIT_TILTED),
               .step = SEAM,
               .snap = SEAM};
    leg.first = body->at.x + leg.direction;
    leg.last = body->at.x + leg.direction * min64(abs64(goal - body->at.x), LONGEST_LEG);
    if (leg.standing) {
        const Surface floor = surface_of(world, mover, body->floor);
        leg.on_solid = floor.solid;
        /* Going uphill, the front of the body meets a step before the feet have risen to it. */
        if (mover == stage->start && !surface_is_steep(world, &floor, body->at.x))
            leg.step +=
                stage->physics.step_height +
                rise_over(CAT_HALF_WIDTH, leg.direction * surface_grade(&floor, body->at.x));
        if (!gait.level)
            leg.snap += stage->physics.snap;
    }
    const Length climb = stage->traits & TRAIT_TILTED
                             ? rise_over(LONGEST_LEG + CAT_HALF_WIDTH, stage->physics.climb_grade)
                             : 0;
    leg.region = box_grown(box_between(body->at, (Point){leg.last, leg.y}), 0,
                           leg.standing ? leg.snap + climb : 0, leg.step + climb);
    return leg;
}

static void query_leg(SurfaceQuery *query, const Leg *leg)
{
    surface_query(query, leg->world, leg->mover, leg->region,
                  leg->standing ? TRAITS_GROUND : TRAIT_SOLID);
}

static bool stands_on_terrain(const World *world, const Body *body)
{
    return body_is_standing(body) && !world_is_body(world, body->floor);
}

static Grade grade_under(const World *world, PieceId id)
{
    const Body *body = world_body(world, id);
    const Surface floor = surface_of(world, id, body->floor);
    return surface_grade(&floor, body->at.x);
}

/* Whether another body stands just up or down the hill that this one is walking on. */
static bool is_on_same_hill(const Leg *leg, const Surface *other)
{
    const Body *own = world_body(leg->world, leg->mover);
    const Body *body = world_body(leg->world, other->id);
    if (surface_spans(other, own->at.x) || !stands_on_terrain(leg->world, own) ||
        !stands_on_terrain(leg->world, body))
        return false;
    const Length run = body->at.x - own->at.x;
    const Length here = mul_div(run, grade_under(leg->world, leg->mover), GRADE_ONE);
    const Length there = mul_div(run, grade_under(leg->world, other->id), GRADE_ONE);
    const Length rise = body->at.y - own->at.y;
    return (here || there) && rise >= min64(min64(here, there), 0) - MILLI_UNIT &&
           rise <= max64(max64(here, there), 0) + MILLI_UNIT;
}

/* Bodies stay upright, so on a hill one would pass over or under the next. It is made a wall. */
static const Surface *next_on_leg(SurfaceQuery *query, const Leg *leg)
{
    const Surface *surface = surface_next(query);
    if (surface && leg->hilly && world_is_body(leg->world, surface->id) &&
        is_on_same_hill(leg, surface)) {
        query->found.underside = leg->region.bottom - UNIT;
        query->found.box.top = leg->region.top + UNIT;
    }
    return surface;
}

static void end_leg_at(Leg *leg, Length x)
{
    if ((x - leg->first) * leg->direction >= 0 && (leg->last - x) * leg->direction > 0)
        leg->last = x;
}

/* Returns whether there is anything near enough to matter. */
static bool shorten_leg(Leg *leg)
{
    bool any = false;
    SurfaceQuery query;
    query_leg(&query, leg);
    for (const Surface *surface; (surface = surface_next(&query)); any = true) {
        end_leg_at(leg, leg->direction > 0 ? surface->left - 1 : surface->left);
        end_leg_at(leg, leg->direction > 0 ? surface->right : surface->right + 1);
        end_leg_at(leg, surface->box.left);
        end_leg_at(leg, surface->box.right);
        if (surface_spans(surface, leg->first) &&
            surface_is_steep(leg->world, surface, leg->first)) {
            const Grade grade = leg->direction * surface_grade(surface, leg->first);
            const Length clearance = leg->y - surface_top(surface, leg->first);
            if (grade > 0 && clearance >= 0)
                end_leg_at(leg,
                           leg->first + leg->direction * mul_div(clearance, GRADE_ONE, grade + 1));
        }
    }
    return any;
}

static bool can_walk_onto(const Leg *leg, const Surface *surface, Length top)
{
    if (surface->solid)
        return top <= leg->y + leg->step && surface->underside < leg->y &&
               !surface_is_steep(leg->world, surface, leg->first);
    if (abs64(top - leg->y) <= SEAM)
        return true;
    /* Steps never act between two one-way floors, and one overhead is only met at its edge. */
    const bool at_edge = leg->first == (leg->direction > 0 ? surface->left : surface->right);
    return leg->on_solid && (top < leg->y || (at_edge && top <= leg->y + leg->step));
}

/* Finds the heights at which the leg starts and ends. */
static void follow_ground(Leg *leg, Gait gait)
{
    bool planted = false;
    Length first_y = INT64_MIN;
    Length last_y = INT64_MIN;
    Surface floor = {.id = NO_PIECE};
    SurfaceQuery query;
    query_leg(&query, leg);
    for (const Surface *surface; (surface = next_on_leg(&query, leg));) {
        if (!surface_spans(surface, leg->first))
            continue;
        const Length top = surface_top(surface, leg->first);
        if (!can_walk_onto(leg, surface, top))
            continue;
        /* Going downhill, the back of the body leaves a ledge after the ground has dropped away. */
        const Grade downhill = -leg->direction * surface_grade(surface, leg->first);
        planted = planted || top >= leg->y - leg->snap - rise_over(CAT_HALF_WIDTH, downhill);
        first_y = max64(first_y, top);
        const Length end = surface_top(surface, leg->last);
        if (end > last_y ||
            (end == last_y && surface_wins_tie(leg->world, surface, &floor, leg->last))) {
            last_y = end;
            floor = *surface;
        }
    }
    leg->entry_y = leg->first_y = leg->last_y = leg->y;
    leg->floor = NO_PIECE;
    const bool follows = leg->standing && planted && (!gait.level || last_y >= leg->y);
    if (follows || last_y > leg->y) {
        leg->entry_y = first_y;
        leg->first_y = max64(first_y, leg->y);
        leg->last_y = last_y;
        leg->floor = leg->standing ? floor.id : NO_PIECE;
    }
}

/* Whether a step or a snap would bring the cat, by the time that its middle is there, into a
 * hazard that the level way misses. */
static bool is_led_into_harm(const Leg *leg)
{
    const World *world = leg->world;
    if (abs64(leg->entry_y - leg->y) <= SEAM || leg->mover != world->stage->start ||
        !stage_is_corrected(world->stage))
        return false;
    const Point level = {leg->first, leg->y};
    return !touch_hurts(world, level, level) &&
           touch_hurts(world, (Point){leg->first, leg->entry_y},
                       (Point){leg->first + leg->direction * CAT_HALF_WIDTH, leg->entry_y});
}

/* What is in the way, or NO_PIECE. Terrain comes before a body, which could be pushed. */
static PieceId find_obstacle(const Leg *leg)
{
    PieceId obstacle = NO_PIECE;
    const Length highest = max64(leg->first_y, leg->last_y);
    SurfaceQuery query;
    surface_query(&query, leg->world, leg->mover, leg->region, TRAIT_SOLID);
    for (const Surface *surface; (surface = next_on_leg(&query, leg));) {
        if (!surface_spans(surface, leg->first) || surface->underside >= highest)
            continue;
        if (surface_top(surface, leg->first) <= leg->first_y &&
            surface_top(surface, leg->last) <= leg->last_y)
            continue;
        if (!world_is_body(leg->world, surface->id))
            return surface->id;
        if (obstacle == NO_PIECE)
            obstacle = surface->id;
    }
    return obstacle;
}

/* How whatever stands on a pushed body goes along with it in format 1. */
static void bring_riders(World *world, PieceId carrier, Length distance)
{
    for (size_t i = 0; i < world_body_count(world); i++) {
        const PieceId id = world_body_id(world, i);
        Body *rider = world_body(world, id);
        if (rider->floor != carrier)
            continue;
        rider->floor = NO_PIECE; /* it lands again later in the tick */
        bring_riders(world, id, body_walk(world, id, distance, (Gait){.level = true}));
    }
}

static bool move_if_free(World *world, PieceId id, Length y)
{
    Body *body = world_body(world, id);
    Surface solid;
    const bool free = !surface_around(world, id, (Point){body->at.x, y}, &solid);
    body->at.y = free ? y : body->at.y;
    return free;
}

static void raise_riders(World *world, PieceId carrier, Length rise)
{
    for (size_t i = 0; i < world_body_count(world); i++) {
        const PieceId id = world_body_id(world, i);
        if (world_body(world, id)->floor != carrier)
            continue;
        raise_riders(world, id, rise);
        move_if_free(world, id, world_body(world, id)->at.y + rise);
    }
}

static void set_riders_down(World *world, PieceId carrier, Length distance)
{
    for (size_t i = 0; i < world_body_count(world); i++) {
        const PieceId id = world_body_id(world, i);
        Body *rider = world_body(world, id);
        if (rider->floor != carrier)
            continue;
        rider->floor = NO_PIECE;
        const Length moved = body_walk(world, id, distance, (Gait){.level = true});
        const Surface back = surface_of(world, id, carrier);
        if (surface_spans(&back, rider->at.x) && move_if_free(world, id, back.box.top))
            rider->floor = carrier;
        set_riders_down(world, id, moved);
    }
}

/* On a hill its riders would be a ceiling to it, so they are lifted off while it moves. */
Length body_walk_laden(World *world, PieceId mover, Length distance, Gait gait)
{
    const Stage *stage = world->stage;
    if (stage->traits & TRAIT_TILTED)
        raise_riders(
            world, mover,
            min64(rise_over(abs64(distance), stage->physics.climb_grade) + SEAM, CAT_HEIGHT / 2));
    const Length moved = body_walk(world, mover, distance, gait);
    set_riders_down(world, mover, moved);
    return moved;
}

/* Returns how far the obstacle gave way. */
static Length push(World *world, PieceId mover, PieceId obstacle, Length distance, Gait gait)
{
    if (!distance || !world_is_body(world, obstacle))
        return 0;
    /* Only what is ahead: a body overhead is a ceiling. */
    if ((world_body(world, obstacle)->at.x - world_body(world, mover)->at.x) * sign64(distance) <
        CAT_HALF_WIDTH + LOOSE_SIZE / 2)
        return 0;
    const Gait pushed = {.push = gait.push, .level = world->carrying};
    if (world->carrying)
        return body_walk(world, obstacle, distance, pushed);
    const bool corrected = stage_is_corrected(world->stage);
    const Length moved =
        (corrected ? body_walk_laden : body_walk)(world, obstacle, distance, pushed);
    if (moved && !corrected)
        bring_riders(world, obstacle, moved);
    world->events |= moved ? EVENT_PUSHED : 0;
    return moved;
}

Length body_walk(World *world, PieceId mover, Length distance, Gait gait)
{
    Body *body = world_body(world, mover);
    const Length start = body->at.x;
    Length goal = start + distance;

    if (!(world->stage->traits & TRAITS_BLOCKING))
        body->at.x = goal;

    while (body->at.x != goal) {
        Leg leg = begin_leg(world, mover, goal, gait);
        leg.first_y = leg.last_y = leg.y;
        leg.floor = NO_PIECE;
        if (shorten_leg(&leg)) {
            follow_ground(&leg, gait);
            if (is_led_into_harm(&leg)) {
                leg.step = leg.snap = SEAM;
                follow_ground(&leg, (Gait){.level = true});
            }
            const PieceId obstacle = find_obstacle(&leg);
            if (obstacle != NO_PIECE) {
                const Length effort = clamp64(goal - body->at.x, -gait.push, gait.push);
                goal = body->at.x + push(world, mover, obstacle, effort, gait);
                continue;
            }
        }
        if (gait.downhill_only && leg.floor != NO_PIECE && leg.last_y >= leg.y &&
            leg.last != leg.first)
            break;
        if (world->carrying && leg.floor == NO_PIECE) {
            leg.floor = world_is_riding(world, body) ? body->floor
                                                     : NO_PIECE; /* this step cannot see a lift */
        } else if (mover != world->stage->start && leg.standing && leg.floor == NO_PIECE) {
            goal = leg.last = leg.first; /* so that it drops into a hole of its own width */
        }
        *body = (Body){{leg.last, leg.last_y}, body->vy, leg.floor};
    }
    return body->at.x - start;
}
