#include "sim/state.h"

#include <string.h>

#include "base/hash.h"
#include "base/memory.h"

void state_copy(const Stage *stage, SimState *to, const SimState *from)
{
    memcpy(to, from, offsetof(SimState, fish_taken));
    memcpy(to->fish_taken, from->fish_taken, (stage->fish.count + 7) / 8);
    memcpy(to->crumble_ages, from->crumble_ages, stage->crumbling.count * sizeof(uint16_t));
    memcpy(to->crates, from->crates, stage->crates.count * sizeof(Body));
}

static uint64_t hash_values(uint64_t hash, const int64_t *values, size_t count)
{
    for (size_t i = 0; i < count; i++)
        hash = hash_mix(hash, (uint64_t)values[i]);
    return hash;
}

static uint64_t hash_body(uint64_t hash, const Body *body)
{
    const int64_t values[] = {body->at.x, body->at.y, body->vy, body->floor};
    return hash_values(hash, values, COUNT_OF(values));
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
    for (size_t i = 0; i * 8 < stage->flags.count; i++)
        hash = hash_mix(hash, state->flags_touched[i]);
    for (size_t i = 0; i * 8 < stage->fish.count; i++)
        hash = hash_mix(hash, state->fish_taken[i]);
    for (size_t i = 0; i < stage->crumbling.count; i++)
        hash = hash_mix(hash, state->crumble_ages[i]);
    for (size_t i = 0; i < stage->crates.count; i++)
        hash = hash_body(hash, &state->crates[i]);
    return hash;
}
