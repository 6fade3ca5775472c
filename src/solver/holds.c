#include "solver/holds.h"

#include "level/zones.h"

/* A kick works from this far off a wall, and more than that. */
#define WALL_REACH (300 * MILLI_UNIT)

static bool may_be_there(Signals possible, const Piece *piece)
{
    return !(signal_set(piece->signals[SIGNAL_IF]) & ~possible);
}

/* The offsets that it can have. */
static Box sweep_of(Signals possible, const Piece *piece)
{
    return signal_set(piece->signals[SIGNAL_WHEN]) & ~possible ? box_at(piece_offset(piece, 0))
                                                               : piece_sweep(piece, (Box){0});
}

static Length shoulder_drop(const Piece *piece)
{
    return mul_div(CAT_HALF_WIDTH, max64(piece->shoulders[0], piece->shoulders[1]), GRADE_ONE);
}

static Box solid_zone(const Piece *piece)
{
    return box_grown(piece->box, CAT_HALF_WIDTH - 1, CAT_HEIGHT, 0);
}

/* The most that the cat moves in a tick. */
static Point stride_of(const Facts *facts)
{
    const Physics *physics = &facts->physics;
    const Stage *stage = facts->stage;
    const Speed air = stage->traits & TRAIT_BLOWS ? UNIT / 4 : 0;
    const Speed fall = exact_root(2 * physics->fall_gravity *
                                  min64(facts->bounds.top - stage->abyss, 9000 * UNIT));
    return (Point){
        max64(facts->utmost.speed, physics->dash ? physics->dash_speed : 0) + air,
        max64(min64(fall, physics->max_fall), physics->pounce ? physics->pounce_dive : 0) + air};
}

/* A solid waits to appear for as long as a body that was put down in it stays. */
static bool surely_appears(const Stage *stage, Signals certain, const Piece *piece)
{
    PieceQuery query = stage_query(stage, box_grown(piece->range, UNIT / 2, BOUNDLESS, 0),
                                   TRAIT_START | TRAIT_CHECKPOINT | TRAIT_LOOSE);
    return (signal_set(piece->signals[SIGNAL_IF]) & certain) && !index_next(&query);
}

bool hold_obstacle(const Facts *facts, Signals possible, Signals certain, const Piece *piece,
                   Box *obstacle)
{
    const bool breaks = piece_is(piece, TRAIT_BREAKS) && facts_of(facts, piece)->bit;
    if (!piece_is(piece, TRAIT_SOLID | TRAIT_HURTS) ||
        piece_is(piece, TRAIT_TILTED | TRAIT_BOUNCES) || breaks ||
        (piece->signals[SIGNAL_IF] != NO_SIGNAL && !surely_appears(facts->stage, certain, piece)) ||
        (signal_set(piece->signals[SIGNAL_UNLESS]) & possible))
        return false;
    /* A tick goes sideways and then up, but is hurt along the straight way, and so cuts corners. */
    const Box zone = piece_is(piece, TRAIT_SOLID)
                         ? box_grown(solid_zone(piece), 0, 0, -shoulder_drop(piece))
                         : box_grown(touch_zone(piece, &facts->physics), -stride_of(facts).x, 0, 0);
    /* Of a moving piece, only what it covers all the time. */
    const Box sweep = sweep_of(possible, piece);
    *obstacle = (Box){zone.left + sweep.right, zone.right + sweep.left, zone.bottom + sweep.top,
                      zone.top + sweep.bottom};
    return obstacle->left <= obstacle->right && obstacle->bottom < obstacle->top;
}

/* Loose bodies can be stacked on ground, and stand out from its ends. */
static Length stack_height(const Facts *facts, const Piece *piece)
{
    return facts_of(facts, piece)->stack * LOOSE_SIZE;
}

/* The lowest that a body falls from where it is written. */
static Length resting_height(const Stage *stage, const Piece *body)
{
    Length height = stage->abyss;
    PieceQuery query = stage_query(stage, box_grown(body->box, 0, BOUNDLESS, 0), TRAITS_GROUND);
    for (const Piece *ground; (ground = index_next(&query));) {
        if (!piece_is(ground, TRAITS_CHANGING | TRAIT_TILTED))
            height = max64(height, ground->box.top);
    }
    return min64(height, body->box.bottom);
}

static Box top_of(const Facts *facts, const Piece *piece)
{
    const Stage *stage = facts->stage;
    const Length stack = stack_height(facts, piece);
    const Length feet = piece_is(piece, TRAIT_ONE_WAY) ? facts->physics.feet : CAT_HALF_WIDTH;
    Box top = piece->box;
    top.bottom = piece_is(piece, TRAIT_TILTED) ? top.bottom : top.top - shoulder_drop(piece);
    /* A body that falls by itself can be met in the air. */
    const Box over = box_grown(top, stack + UNIT, 0, stack);
    PieceQuery lifts = stage_query(stage, over, stack ? TRAIT_LIFT : 0);
    if (piece_is(piece, TRAIT_LOOSE))
        top.bottom = resting_height(stage, piece);
    else if (stack &&
             (piece_is(piece, TRAIT_CONVEYS | TRAIT_VANISHES | TRAIT_TILTED) || index_next(&lifts)))
        top.bottom = min64(top.bottom, stage->abyss);
    return box_grown(top, stack ? max64(feet, stack + LOOSE_SIZE / 2) : feet, 0, stack);
}

bool hold_place(const Facts *facts, Signals possible, const Piece *piece, HoldKind kind, Box *place)
{
    const Traits touched =
        TRAITS_BOOSTING | TRAIT_PRIZE | TRAIT_CHECKPOINT | TRAIT_FINISH | TRAIT_SIGNALS;
    if (!may_be_there(possible, piece) || piece_is(piece, TRAIT_PLACELESS))
        return false;
    if (kind == HOLD_TOP && piece_is(piece, TRAITS_GROUND | TRAIT_LOOSE)) {
        *place = top_of(facts, piece);
    } else if (kind == HOLD_SIDE && piece_is(piece, TRAIT_SOLID) &&
               (facts->physics.wall_jump || piece_moves(piece))) {
        *place = box_grown(solid_zone(piece), WALL_REACH + stack_height(facts, piece), 0, 0);
    } else if (kind == HOLD_ZONE && piece_is(piece, TRAIT_BOUNCES)) {
        *place = box_grown(piece->box, ZONE_REACH, ZONE_REACH, ZONE_REACH);
    } else if (kind == HOLD_ZONE && piece_is(piece, touched)) {
        /* It can be touched in the very tick that ends in a fall. */
        const Point stride =
            piece_is(piece, TRAIT_PRIZE | TRAIT_CHECKPOINT) ? stride_of(facts) : (Point){0, 0};
        *place = box_grown(touch_zone(piece, &facts->physics), stride.x, 0, stride.y);
    } else {
        return false;
    }
    const Box sweep = sweep_of(possible, piece);
    *place = (Box){place->left + sweep.left, place->right + sweep.right,
                   place->bottom + sweep.bottom, place->top + sweep.top};
    return true;
}

Box hold_in_room(const Facts *facts, const Piece *piece, HoldKind kind, Box place, Box room)
{
    Box part = {max64(place.left, room.left), min64(place.right, room.right), place.bottom,
                place.top};
    if (kind == HOLD_TOP && piece_is(piece, TRAIT_TILTED) && !stack_height(facts, piece)) {
        const Length left = piece_top_at(piece, part.left);
        const Length right = piece_top_at(piece, part.right);
        part.bottom = min64(left, right) - shoulder_drop(piece);
        part.top = max64(left, right);
    }
    part.bottom = max64(part.bottom, room.bottom);
    part.top = min64(part.top, room.top);
    return part;
}

/* A jump from a slope is raised for as long as there are slopes under it. */
static Length rise_of_hills(const Facts *facts, const Piece *piece)
{
    const Stage *stage = facts->stage;
    if (!stage_is_corrected(stage) && !facts->physics.momentum_ticks)
        return 0;
    Length rise = 0;
    PieceQuery query = stage_query(
        stage, box_grown(piece->range, facts->leap.x, facts->leap.y, BOUNDLESS), TRAIT_TILTED);
    for (const Piece *slope; (slope = index_next(&query));)
        rise += slope == piece ? 0 : slope->box.top - slope->box.bottom;
    const Grade grade =
        min64(max64(abs64(piece_grade(piece)), max64(piece->shoulders[0], piece->shoulders[1])),
              facts->physics.climb_grade);
    const Speed speed =
        min64(mul_div(facts->ground_speed, grade, GRADE_ONE), 2000 * UNIT / TICKS_PER_SECOND);
    return rise + physics_rise(facts->physics.gravity, speed);
}

/* Winds that overlap add up. */
static Speed updraught_at(const Facts *facts, const Piece *wind)
{
    Speed sum = 0;
    PieceQuery query = stage_query(facts->stage, wind->range, TRAIT_BLOWS);
    for (const Piece *other; (other = index_next(&query));)
        sum += max64(speed_from_milli(piece_number(other, ROLE_SPEED_Y)), 0);
    return min64(sum, speed_from_milli(MAX_SPEED));
}

bool hold_takeoff(const Facts *facts, const Piece *piece, HoldKind kind, Takeoff *takeoff)
{
    const Physics *physics = &facts->physics;
    const Point own = facts_of(facts, piece)->fastest;
    const Speed jump = max64(physics->jump_speed, physics->pounce ? physics->leap_rise : 0) + 1;
    const Speed kick = physics->wall_jump ? physics->wall_jump_speed : 0;
    *takeoff = (Takeoff){.air_jumps = physics->air_jumps, .speed = facts->ground_speed + own.x};
    if (kind == HOLD_TOP) {
        const bool hilly = piece_is(piece, TRAIT_TILTED) || shoulder_drop(piece);
        takeoff->jump = jump + own.y;
        takeoff->y = hilly ? rise_of_hills(facts, piece) : 0;
        return true;
    }
    /* The cat may bring the speed of a lift or of a kick to anything in the air. */
    takeoff->speed = max64(
        facts_takeoff_from(facts, box_grown(piece->range, facts->leap.x, 0, facts->leap.y)).speed,
        physics->wall_jump ? physics->wall_jump_push + own.x + 1 : 0);
    if (kind == HOLD_SIDE) {
        takeoff->jump = max64(jump, kick) + own.y;
    } else if (piece_is(piece, TRAIT_LAUNCHES | TRAIT_BOUNCES)) {
        const Length above = touch_zone(piece, physics).top - piece->box.top;
        takeoff->vy = physics_launch_speed(physics->gravity, facts_throw(facts, piece) + UNIT);
        takeoff->y = -above - UNIT / 2;
    } else if (piece_is(piece, TRAIT_REFILLS)) {
        takeoff->vy = max64(max64(jump, kick), physics->air_jump_speed);
    } else if (piece_number(piece, ROLE_SPEED_Y) > 0) {
        takeoff->vy = updraught_at(facts, piece);
        takeoff->jump = jump;
    } else {
        return false;
    }
    return true;
}

Box hold_respawn(const Facts *facts, const Piece *checkpoint)
{
    Box place = box_at(piece_point(checkpoint));
    for (Length before = INT64_MIN; place.top != before;) {
        before = place.top;
        PieceQuery query =
            stage_query(facts->stage, box_grown(place, CAT_HALF_WIDTH, 0, CAT_HEIGHT), TRAIT_SOLID);
        for (const Piece *solid; (solid = index_next(&query));)
            place.top = max64(place.top, solid->range.top);
    }
    return box_grown(place, 0, 0, (Length)facts->stage->loose.count * LOOSE_SIZE);
}
