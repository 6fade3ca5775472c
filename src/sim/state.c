#include "sim/state.h"

#include "base/hash.h"
#include "base/memory.h"

bool state_lacks(const Stage *stage, const SimState *state, const Piece *piece)
{
    for (TypeId id = piece->written.kind; id < TYPE_COUNT;
         id = line_next_type(&piece->written, id)) {
        const PieceType *type = stage->groups[id].type;
        if (type->is_gone && type->is_gone(state, piece))
            return true;
    }
    return false;
}

static uint64_t hash_body(uint64_t hash, const Body *body)
{
    const int64_t values[] = {body->at.x, body->at.y, body->vy, body->floor};
    return hash_values(hash, values, COUNT_OF(values));
}

/* By value and not by bytes, which differ between platforms. */
static uint64_t hash_group(uint64_t hash, const SimState *state, const Group *group)
{
    const StateForm form = group->type->state;
    for (size_t i = 0; i < group->count; i++) {
        if (form == STATE_BODY)
            hash = hash_body(hash, &state->pieces.bodies[group->first_cell + i]);
        else if (form == STATE_TIMER)
            hash = hash_mix(hash, state->pieces.timers[group->first_cell + i]);
        else if (i % 8 == 0)
            hash = hash_mix(hash, state_marks(state, group)[i / 8]);
    }
    return hash;
}

uint64_t state_hash(const Stage *stage, const SimState *state)
{
    const Player *cat = &state->player;
    const int64_t values[] = {
        cat->vx,      cat->drift,        cat->air_jumps,     cat->coyote,     cat->buffer,
        cat->grace,   cat->dash,         cat->dash_cooldown, cat->wall_push,  cat->held,
        cat->facing,  cat->wall_side,    cat->jumping,       cat->dash_spent, state->frame,
        state->clock, state->checkpoint, state->falls,       state->fish,     state->won_frame};
    uint64_t hash = hash_values(hash_body(0, &cat->body), values, COUNT_OF(values));
    const int64_t more[] = {cat->surge,        cat->surge_ticks, cat->hill_speed,  cat->hill,
                            cat->skid,         cat->late_jump,   cat->late_pounce, cat->pounce,
                            cat->pounce_spent, cat->scrambling};
    hash = hash_values(hash, more, COUNT_OF(more));
    for (int i = stage->layout.count; i-- > 0;)
        hash = hash_group(hash, state, &stage->groups[stage->layout.order[i]]);
    return hash;
}
