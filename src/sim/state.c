#include "sim/state.h"

#include <string.h>

#include "base/hash.h"
#include "base/memory.h"

enum { PARTS = 4 };

typedef struct {
    size_t offsets[PARTS], sizes[PARTS];
} UsedParts;

static UsedParts used_parts(const Stage *stage)
{
    return (UsedParts){{0, offsetof(SimState, fish_taken), offsetof(SimState, crumble_ages),
                        offsetof(SimState, crates)},
                       {offsetof(SimState, flags_touched) + (stage->flags.count + 7) / 8,
                        (stage->fish.count + 7) / 8,
                        stage->groups[ENDING_CRUMBLE].count * sizeof(uint16_t),
                        stage->loose.count * sizeof(Body)}};
}

void state_copy(const Stage *stage, SimState *to, const SimState *from)
{
    const UsedParts used = used_parts(stage);
    for (int i = 0; i < PARTS; i++)
        memcpy((char *)to + used.offsets[i], (const char *)from + used.offsets[i], used.sizes[i]);
}

size_t state_packed_size(const Stage *stage)
{
    const UsedParts used = used_parts(stage);
    return used.sizes[0] + used.sizes[1] + used.sizes[2] + used.sizes[3];
}

void state_pack(const Stage *stage, char *packed, const SimState *state)
{
    const UsedParts used = used_parts(stage);
    for (int i = 0; i < PARTS; packed += used.sizes[i++])
        memcpy(packed, (const char *)state + used.offsets[i], used.sizes[i]);
}

void state_unpack(const Stage *stage, SimState *state, const char *packed)
{
    const UsedParts used = used_parts(stage);
    for (int i = 0; i < PARTS; packed += used.sizes[i++])
        memcpy((char *)state + used.offsets[i], packed, used.sizes[i]);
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
    for (size_t i = 0; i < stage->groups[ENDING_CRUMBLE].count; i++)
        hash = hash_mix(hash, state->crumble_ages[i]);
    for (size_t i = 0; i < stage->loose.count; i++)
        hash = hash_body(hash, &state->crates[i]);
    return hash;
}
