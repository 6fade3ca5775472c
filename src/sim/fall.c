#include "sim/fall.h"

#include "sim/walk.h"

bool body_rise(World *world, PieceId mover, Length distance, Surface *ceiling)
{
    Body *body = world_body(world, mover);
    const Point from = body->at;
    bool clear = true;
    body->at.y += distance;
    if (!(world->stage->traits & TRAITS_BLOCKING))
        return true;
    SurfaceQuery query;
    surface_query(&query, world, mover, box_between(from, body->at), TRAIT_SOLID);
    for (const Surface *surface; (surface = surface_next(&query));) {
        if (!surface_spans(surface, from.x) || surface->underside < from.y)
            continue;
        if (surface->underside < body->at.y || (!clear && surface->underside == body->at.y &&
                                                piece_precedes(surface->piece, ceiling->piece))) {
            body->at.y = surface->underside;
            *ceiling = *surface;
            clear = false;
        }
    }
    return clear;
}

/* Whether the feet were at or above a top that they are now at or below. */
static bool was_above(const World *world, PieceId mover, const Surface *surface, Length top,
                      Length began)
{
    const Body *body = world_body(world, mover);
    if (surface->solid || !piece_moves(surface->piece))
        return body->at.y >= top;
    if (body->floor == surface->id && body->at.y == top)
        return true;
    if (began < top - state_step(world->state, surface->piece, THIS_TICK).y)
        return false;
    /* A rising floor lifts the body, unless that would put it into a ceiling. */
    Surface ceiling;
    return body->at.y >= top || !surface_around(world, mover, (Point){body->at.x, top}, &ceiling);
}

/* Of two tops at one height, firm ground wins over steep. */
static bool is_better_floor(const World *world, const Surface *surface, const Surface *best,
                            Length x)
{
    const bool steep = surface_is_steep(world, surface, x);
    return steep == surface_is_steep(world, best, x) ? surface_wins_tie(world, surface, best, x)
                                                     : !steep;
}

/* Moves the body down to `goal`, or to the highest top that it crosses on the way. */
static bool land(World *world, PieceId mover, Length goal, Length began, Surface *floor)
{
    Body *body = world_body(world, mover);
    const Length x = body->at.x;
    bool landed = false;
    const Box path = box_union(box_between(body->at, (Point){x, goal}), box_at((Point){x, began}));
    SurfaceQuery query;
    surface_query(&query, world, mover, path, TRAITS_GROUND);
    for (const Surface *surface; (surface = surface_next(&query));) {
        if (!surface_spans(surface, x))
            continue;
        const Length top = surface_top(surface, x);
        if (top < goal || !was_above(world, mover, surface, top, began) ||
            (landed && top == goal && !is_better_floor(world, surface, floor, x)))
            continue;
        goal = top;
        *floor = *surface;
        landed = true;
    }
    body->at.y = goal;
    body->floor = landed ? floor->id : NO_PIECE;
    return landed;
}

void body_descend(World *world, PieceId mover, Length distance, Length began)
{
    Body *body = world_body(world, mover);
    const Length goal = body->at.y - distance;
    Surface floor;
    if (!land(world, mover, goal, began, &floor) || !surface_is_steep(world, &floor, body->at.x))
        return;

    /* The rest of the fall goes downhill. */
    const Body wedged = *body;
    const Grade grade = surface_grade(&floor, body->at.x);
    const Length rest = max64(body->at.y - goal, SEAM);
    body->floor = NO_PIECE;
    body_walk(world, mover, -sign64(grade) * (mul_div(rest, GRADE_ONE, abs64(grade)) + 1),
              (Gait){.level = true});
    const bool landed = land(world, mover, wedged.at.y - rest, body->at.y, &floor);
    if (body->at.y >= wedged.at.y)
        *body = wedged; /* in a cleft, where it must be able to stand and jump */
    else if (landed && surface_is_steep(world, &floor, body->at.x))
        body->floor = NO_PIECE;
}

void body_meet_rising_floor(World *world, PieceId mover, Length began)
{
    if (!(world->stage->moving_traits & TRAIT_ONE_WAY))
        return;
    Body *body = world_body(world, mover);
    const Body risen = *body;
    Surface floor;
    if (land(world, mover, body->at.y, began, &floor) && !piece_moves(floor.piece))
        *body = risen;
}

void body_place(World *world, PieceId mover, Point at)
{
    Body *body = world_body(world, mover);
    Surface surface;
    body->at = at; /* so that a gate which is here waits for it */
    while (surface_around(world, mover, at, &surface))
        at.y = surface_top(&surface, at.x);

    /* Files give heights to three decimals, and those of tilted ground lie between those. */
    *body = (Body){at, 0, NO_PIECE};
    Surface floor = {.id = NO_PIECE};
    SurfaceQuery query;
    surface_query(&query, world, mover, box_grown(box_at(at), 0, MILLI_UNIT, 0), TRAITS_GROUND);
    for (const Surface *under; (under = surface_next(&query));) {
        if (!surface_spans(under, at.x))
            continue;
        const Length top = surface_top(under, at.x);
        const bool near = top <= at.y && top > at.y - MILLI_UNIT;
        if (near && (floor.id == NO_PIECE || top > body->at.y ||
                     (top == body->at.y && is_better_floor(world, under, &floor, at.x)))) {
            body->at.y = top;
            floor = *under;
        }
    }
    if (floor.id != NO_PIECE && !surface_is_steep(world, &floor, at.x))
        body->floor = floor.id;
}
