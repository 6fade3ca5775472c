#include "solver/keys.h"

#include "base/hash.h"
#include "base/memory.h"
#include "solver/action.h"

/* Beyond this, moving pieces are left out of a key, and loose bodies are placed only roughly. */
#define NEARBY (12 * UNIT)

static const struct {
    Length cell;
    Speed speed;
    Length piece_travel; /* how far a piece moves, on average, before its phase counts as another */
} grains[] = {
    [GRAIN_PLAIN] = {500 * MILLI_UNIT, 3 * UNIT / TICKS_PER_SECOND, 600 * MILLI_UNIT},
    [GRAIN_COARSE] = {800 * MILLI_UNIT, 4 * UNIT / TICKS_PER_SECOND, 1000 * MILLI_UNIT},
    [GRAIN_FINE] = {250 * MILLI_UNIT, 2 * UNIT / TICKS_PER_SECOND, 400 * MILLI_UNIT},
};

static int64_t pace_of(const Physics *physics, Speed speed)
{
    return round_div(3 * speed, max64(physics->walk_speed, 1));
}

uint64_t key_of_stance(const Stage *stage, const SimState *state)
{
    const Player *cat = &state->player;
    const Piece *floor = stage_piece(stage, cat->body.floor);
    /* With quick acceleration a run-up takes no room, and the speed is not worth a state. */
    const bool sluggish = stage->physics.acceleration < stage->physics.walk_speed / 10;
    const int64_t pace =
        sluggish ? pace_of(&stage->physics, cat->vx)
                 : (int64_t)sign64(cat->vx) * (1 + (abs64(cat->vx) > stage->physics.walk_speed));
    const bool travels = piece_is(floor, TRAIT_MOVES | TRAIT_LOOSE);
    const int64_t values[] = {(int64_t)spot_key(stage, state),
                              pace,
                              cat->dash_cooldown > 0,
                              state->won_frame > 0,
                              travels ? floor_div(cat->body.at.x, UNIT) : 0,
                              travels ? floor_div(cat->body.at.y, UNIT / 2) : 0};
    return hash_values(3, values, COUNT_OF(values));
}

uint64_t key_of_motion(const Stage *stage, const Player *cat, Grain grain)
{
    const Physics *physics = &stage->physics;
    const Length cell = grains[grain].cell;
    const bool instant = physics->acceleration >= physics->walk_speed;
    const int64_t flags = body_is_standing(&cat->body) | (cat->coyote > 0) << 1 |
                          can_cut_jump(cat) << 2 | cat->dash_spent << 3 |
                          (cat->dash_cooldown > 0) << 4 | (cat->wall_push > 0) << 5 |
                          (int)grain << 6;
    const int64_t values[] = {
        floor_div(cat->body.at.x, cell),
        floor_div(cat->body.at.y, cell),
        floor_div(cat->body.vy, max64(grains[grain].speed, 3 * physics->gravity)),
        instant || grain == GRAIN_COARSE ? 0 : pace_of(physics, cat->vx) / 2,
        pace_of(physics, cat->drift),
        min64(cat->air_jumps, 4),
        cat->dash * (int64_t)cat->facing / 3,
        flags};
    return hash_values(4, values, COUNT_OF(values));
}

static uint64_t key_of_phase(const Piece *piece, int32_t clock, Grain grain)
{
    const Box sweep = piece_sweep(piece, (Box){0});
    const Length travel = max64(sweep.right - sweep.left, sweep.top - sweep.bottom);
    const int64_t phases =
        clamp64(2 * travel / grains[grain].piece_travel, 1, max64(piece->period / 3, 1));
    return (uint64_t)((clock + piece->phase) % piece->period * phases / piece->period);
}

/* On a lift it is all that the lift passes, or else each trip would get the same keys. */
Box neighbourhood(const Stage *stage, const Body *body)
{
    const Piece *floor = body_is_standing(body) ? stage_piece(stage, body->floor) : NULL;
    return box_grown(floor && piece_moves(floor) ? floor->range : box_at(body->at), NEARBY, NEARBY,
                     NEARBY);
}

uint64_t key_of_body(const SimState *state, size_t slot)
{
    const Point at = state->pieces.bodies[slot].at;
    const int64_t values[] = {(int64_t)slot, floor_div(at.x, UNIT / 2), floor_div(at.y, UNIT / 2)};
    return hash_values(5, values, COUNT_OF(values));
}

static uint64_t key_of_piece(const Stage *stage, const SimState *state, const Piece *piece,
                             bool underfoot)
{
    uint64_t key = 0;
    for (TypeId id = piece->written.kind; id < TYPE_COUNT;
         id = line_next_type(&piece->written, id)) {
        const PieceType *type = stage->groups[id].type;
        const uint64_t own = type->key ? type->key(state, piece, underfoot)
                                       : type->is_gone && type->is_gone(state, piece);
        key += own ? hash_mix(hash_mix(0, id), own) : 0;
    }
    return key;
}

uint64_t key_of_surroundings(Frontier *frontier, const SimState *state, Grain grain)
{
    const Stage *stage = frontier->stage;
    const Body *body = &state->player.body;
    const Box nearby = neighbourhood(stage, body);
    uint64_t key = state->signals ? hash_mix(7, state->signals)
                                  : 0; /* a sum, so that the order of the pieces does not matter */
    bool body_nearby = false;
    for (size_t slot = 0; slot < stage->loose.count; slot++) {
        const Point at = state->pieces.bodies[slot].at;
        const bool near = box_holds(nearby, at);
        key += near ? key_of_body(state, slot)
                    : hash_mix(hash_mix(slot, (uint64_t)floor_div(at.x, 8 * UNIT)),
                               (uint64_t)floor_div(at.y, 2 * UNIT));
        body_nearby = body_nearby || near;
    }
    PieceQuery query = stage_query(stage, nearby, TRAITS_CHANGING);
    for (const Piece *piece; (piece = index_next(&query));) {
        const PieceId id = stage_id_of(stage, piece);
        const bool underfoot = id == body->floor;
        const uint64_t own = key_of_piece(stage, state, piece, underfoot);
        if (!(own || piece_moves(piece)) ||
            !(underfoot || body_nearby || frontier_is_near(frontier, piece->range, 1)))
            continue;
        const uint64_t phase =
            piece_moves(piece) ? key_of_phase(piece, state_clock(state, piece), grain) : 0;
        key += hash_mix(hash_mix(hash_mix(6, (uint64_t)id), phase), own);
    }
    return key;
}

bool surroundings_matter(Frontier *frontier, const SimState *state)
{
    const Stage *stage = frontier->stage;
    const Box nearby = neighbourhood(stage, &state->player.body);
    for (size_t slot = 0; slot < stage->loose.count; slot++) {
        if (box_holds(nearby, state->pieces.bodies[slot].at) &&
            frontier_is_near(frontier, nearby, 2))
            return true;
    }
    PieceQuery query = stage_query(stage, nearby, TRAITS_CHANGING);
    for (const Piece *piece; (piece = index_next(&query));) {
        if (frontier_is_near(frontier, piece->range, 1))
            return true;
    }
    return false;
}
