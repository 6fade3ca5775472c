#include "solver/keys.h"

#include <assert.h>

#include "base/hash.h"
#include "base/memory.h"
#include "solver/action.h"

enum { SHORTEST_PHASE = 3 /* ticks */ };

static const struct {
    Length cell;
    Speed speed;
    Length piece_travel; /* the most that a piece moves before its phase counts as another */
} grains[] = {
    [GRAIN_PLAIN] = {500 * MILLI_UNIT, 3 * UNIT / TICKS_PER_SECOND, 900 * MILLI_UNIT},
    [GRAIN_COARSE] = {800 * MILLI_UNIT, 4 * UNIT / TICKS_PER_SECOND, 1500 * MILLI_UNIT},
    [GRAIN_FINE] = {250 * MILLI_UNIT, 2 * UNIT / TICKS_PER_SECOND, 600 * MILLI_UNIT},
};

int64_t strip_at(const Piece *floor, Length x)
{
    return clamp64(x - floor->box.left, 0, max64(floor->box.right - floor->box.left - 1, 0)) / UNIT;
}

uint64_t strip_key(PieceId floor, int64_t strip)
{
    return hash_mix(hash_mix(1, (uint64_t)floor), (uint64_t)strip);
}

uint64_t spot_key(const Stage *stage, const SimState *state)
{
    const Body *body = &state->player.body;
    assert(body_is_standing(body));
    const Piece *floor = stage_piece(stage, body->floor);
    return strip_key(body->floor, strip_at(floor, body->at.x - state_offset(state, floor).x));
}

static int64_t pace_of(const Physics *physics, Speed speed)
{
    return round_div(3 * speed, max64(max64(physics->walk_speed, physics->run_speed / 2), 1));
}

uint64_t key_of_stance(const Stage *stage, const SimState *state)
{
    const Physics *physics = &stage->physics;
    const Player *cat = &state->player;
    const Piece *floor = stage_piece(stage, cat->body.floor);
    /* With quick acceleration a run-up takes no room, and the speed is not worth a state. */
    const bool sluggish = physics->acceleration < physics->walk_speed / 10 || cat->skating;
    const int64_t pace =
        sluggish ? pace_of(physics, cat->vx)
                 : (int64_t)sign64(cat->vx) * (1 + (abs64(cat->vx) > physics->walk_speed));
    const bool travels = piece_is(floor, TRAIT_MOVES | TRAIT_LOOSE);
    const int64_t flags = (cat->dash_cooldown > 0) | (state->won_frame > 0) << 1 |
                          (cat->pounce == POUNCE_SKID) << 2 | will_jump_again(cat) << 3;
    const int64_t values[] = {(int64_t)spot_key(stage, state),
                              pace,
                              pace_of(physics, cat->surge),
                              flags,
                              travels ? floor_div(cat->body.at.x, UNIT) : 0,
                              travels ? floor_div(cat->body.at.y, UNIT / 2) : 0};
    return hash_values(3, values, COUNT_OF(values));
}

/* A cat that goes only a little way in a jump needs cells as much smaller. */
static Point cell_of(const Physics *physics, Grain grain)
{
    const Length cell = grains[grain].cell;
    const Speed pace = max64(physics->walk_speed, physics->run_speed);
    const Speed usual = 3 * UNIT / TICKS_PER_SECOND;
    const Speed jump = max64(physics->jump_speed, physics->air_jumps ? physics->air_jump_speed : 0);
    const Length rise = jump * jump / (2 * physics->gravity);
    return (Point){pace && pace < usual ? max64(cell * pace / usual, cell / 32) : cell,
                   rise && rise < UNIT / 2 ? max64(cell * rise / (UNIT / 2), cell / 4) : cell};
}

uint64_t key_of_motion(const Facts *facts, const Player *cat, Grain grain)
{
    const Physics *physics = &facts->physics;
    const Point cell = cell_of(physics, grain);
    const bool instant = physics->acceleration >= physics->walk_speed || grain == GRAIN_COARSE;
    const bool bounces_high =
        (facts->stage->traits & TRAIT_BOUNCES) && player_holds(cat, BUTTON_JUMP);
    const int64_t flags =
        body_is_standing(&cat->body) | (cat->coyote > 0) << 1 | can_cut_jump(cat) << 2 |
        cat->dash_spent << 3 | (cat->dash_cooldown > 0) << 4 | (cat->wall_push > 0) << 5 |
        cat->pounce_spent << 6 | (cat->late_jump > 0) << 7 | (cat->late_pounce > 0) << 8 |
        bounces_high << 9 | cat->pounce << 10 | (int)grain << 13;
    const int64_t values[] = {
        floor_div(cat->body.at.x, cell.x),
        floor_div(cat->body.at.y, cell.y),
        floor_div(cat->body.vy, max64(grains[grain].speed, 3 * physics->gravity)),
        instant && !cat->pounce && !cat->skating ? 0 : pace_of(physics, cat->vx) / 2,
        pace_of(physics, cat->drift + cat->surge),
        min64(cat->air_jumps, 4),
        cat->dash * (int64_t)cat->facing / 3,
        flags};
    return hash_values(4, values, COUNT_OF(values));
}

uint64_t key_of_place(const Player *cat)
{
    const Length cell = grains[GRAIN_COARSE].cell;
    const int64_t values[] = {floor_div(cat->body.at.x, cell), floor_div(cat->body.at.y, cell),
                              cat->air_jumps > 0, player_steering(cat)};
    return hash_values(10, values, COUNT_OF(values));
}

uint64_t key_of_body(const SimState *state, size_t slot)
{
    const Point at = state->pieces.bodies[slot].at;
    const int64_t values[] = {floor_div(at.x, UNIT / 2), floor_div(at.y, UNIT / 2),
                              state->absent_bodies >> slot & 1};
    return hash_values(5, values, COUNT_OF(values));
}

/* For longer than a hop takes, so that all such times are alike. */
static bool will_rest(const Piece *piece, int64_t clock)
{
    const Point now = piece_offset(piece, clock);
    return !point_distance(now, piece_offset(piece, clock + TICKS_PER_SECOND)) &&
           !point_distance(now, piece_offset(piece, clock + 3 * (int64_t)TICKS_PER_SECOND));
}

uint64_t key_of_phase(const Facts *facts, const SimState *state, const Piece *piece, Grain grain)
{
    const Round *rounds = facts_of(facts, piece)->rounds;
    const int64_t clock = state_clock(state, piece);
    const bool rests =
        facts_of(facts, piece)->longest > 10 * TICKS_PER_SECOND && will_rest(piece, clock);
    uint64_t key = rests;
    for (const Round *round = rounds; round < rounds + MOST_MOTIONS && round->ticks; round++) {
        const Length travel = rests ? 0 : max64(round->fastest.x, round->fastest.y) * round->ticks;
        const int64_t phases = min64(max64(travel / grains[grain].piece_travel, LEAST_PHASES),
                                     max64(round->ticks / SHORTEST_PHASE, 1));
        const int64_t time = round->once ? min64(clock, round->ticks) : clock % round->ticks;
        key = hash_mix(key, (uint64_t)(time * phases / round->ticks));
    }
    return key;
}
