#include "solver/era.h"

#include "base/hash.h"
#include "base/memory.h"
#include "solver/keys.h"

static Era with_changes(const Facts *facts, const SimState *state)
{
    Era era = {.state = state};
    for (size_t i = 0; i < facts->changers.count; i++) {
        const PieceId id = facts->changers.items[i];
        if (piece_has_changed(facts->stage, state, stage_piece(facts->stage, id))) {
            era.key += hash_mix(14, i);
            era.changes |= facts->pieces[id].bit;
        }
    }
    return era;
}

uint64_t key_of_changes(const Facts *facts, const SimState *state)
{
    return with_changes(facts, state).key;
}

uint64_t safe_spot_key(const Facts *facts, const SimState *state)
{
    return hash_mix(spot_key(facts->stage, state), key_of_changes(facts, state));
}

/* Bodies are all alike, so it does not matter which lies where. */
static uint64_t key_of_whereabouts(const Stage *stage, const Body *body)
{
    if (!body_is_standing(body) || piece_moves(stage_piece(stage, body->floor)))
        return hash_mix(15, (uint64_t)body->floor);
    const int64_t cell[] = {floor_div(body->at.x, 8 * UNIT), floor_div(body->at.y, 2 * UNIT)};
    return hash_values(16, cell, COUNT_OF(cell));
}

Era era_of(const Facts *facts, const SimState *state)
{
    const Stage *stage = facts->stage;
    Era era = with_changes(facts, state);
    for (size_t slot = 0; slot < stage->loose.count; slot++)
        era.key += key_of_whereabouts(stage, &state->pieces.bodies[slot]);
    for (size_t i = 0; i < facts->parked.count; i++) {
        const Piece *piece = stage_piece(stage, facts->parked.items[i]);
        if (!state_runs(state, piece))
            era.key += hash_mix(hash_mix(17, i), key_of_phase(facts, state, piece, GRAIN_COARSE));
    }
    for (size_t i = 0; i < facts->races.count; i++) {
        /* One that was set off by a signal is as far behind as the flag that it then waited at. */
        const Piece *piece = stage_piece(stage, facts->races.items[i]);
        if (piece_is(piece, TRAIT_PURSUES) && piece->signals[SIGNAL_WHEN] != NO_SIGNAL &&
            state_runs(state, piece))
            era.key += hash_mix(hash_mix(18, i), state_timer(state, piece));
    }
    era.key |= facts->changers.count || stage->loose.count;
    return era;
}

int32_t race_ticks(const Facts *facts, const SimState *state)
{
    int32_t ticks = 0;
    for (size_t i = 0; i < facts->races.count; i++) {
        const Piece *piece = stage_piece(facts->stage, facts->races.items[i]);
        ticks += piece->type->race(state, piece);
    }
    return ticks;
}

bool race_is_on(const Facts *facts, const SimState *state)
{
    for (size_t i = 0; i < facts->races.count; i++) {
        const Piece *piece = stage_piece(facts->stage, facts->races.items[i]);
        if (piece->type->race(state, piece) &&
            (!piece_is(piece, TRAIT_PURSUES) || state_allows(state, piece)))
            return true;
    }
    return false;
}
