#include "sim/state.h"

#include "base/hash.h"
#include "base/memory.h"

void state_note_flag(const Stage *stage, SimState *state)
{
    uint8_t *flagged = state->pieces.marks + stage->layout.fresh_size;
    memcpy(flagged + stage->layout.flagged_size, flagged, stage->layout.flagged_size);
}

void state_recall_flag(const Stage *stage, SimState *state)
{
    uint8_t *flagged = state->pieces.marks + stage->layout.fresh_size;
    memcpy(flagged, flagged + stage->layout.flagged_size, stage->layout.flagged_size);
}

bool state_lacks(const Stage *stage, const SimState *state, const Piece *piece)
{
    if (piece_is(piece, TRAIT_LOOSE))
        return state->absent_bodies >> piece->slot & 1;
    if (!state_allows(state, piece))
        return true;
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
static uint64_t hash_group(uint64_t hash, const SimState *state, const Group *group, size_t shift)
{
    const StateForm form = group->type->state;
    for (size_t i = 0; i < group->cell_count; i++) {
        if (form == STATE_BODY)
            hash = hash_body(hash, &state->pieces.bodies[group->first_cell + i]);
        else if (form == STATE_TIMER)
            hash = hash_mix(hash,
                            state->pieces.timers[shift / sizeof(uint16_t) + group->first_cell + i]);
        else if (i % 8 == 0)
            hash = hash_mix(hash, state_marks(state, group)[shift + i / 8]);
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
    const int64_t more[] = {cat->surge,        cat->surge_ticks, cat->hill_speed,     cat->hill,
                            cat->skid,         cat->late_jump,   cat->late_pounce,    cat->pounce,
                            cat->pounce_spent, cat->scrambling,  cat->skating,        cat->belt,
                            cat->flipped,      state->sparks,    state->absent_bodies};
    hash = hash_mix(hash_values(hash, more, COUNT_OF(more)), state->signals);
    const StateLayout *layout = &stage->layout;
    for (size_t i = 0; i < layout->clock_count; i++)
        hash = hash_mix(hash, (uint64_t)state->pieces.clocks[layout->first_clock + i]);
    for (int i = layout->count; i-- > 0;) {
        const Group *group = &stage->groups[layout->order[i]];
        hash = hash_group(hash, state, group, 0);
        if (group->type->lasts == LASTS_FROM_FLAG)
            hash = hash_group(hash, state, group, layout->flagged_size);
    }
    return hash;
}
