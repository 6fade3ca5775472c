#include "sim/crumble.h"

void crumble_advance(const Stage *stage, SimState *state)
{
    for (size_t slot = 0; slot < stage->groups[ENDING_CRUMBLE].count; slot++) {
        if (!state->crumble_ages[slot])
            continue;
        state->crumble_ages[slot]++;
        if (crumble_ticks_gone(state,
                               stage_piece(stage, stage->groups[ENDING_CRUMBLE].items[slot])) >
            CRUMBLE_RETURN_TICKS)
            state->crumble_ages[slot] = 0;
    }
}

void crumble_under_cat(const Stage *stage, SimState *state)
{
    if (!body_is_standing(&state->player.body))
        return;
    const Piece *floor = stage_piece(stage, state->player.body.floor);
    if (piece_is(floor, TRAIT_VANISHES) && !state->crumble_ages[floor->slot])
        state->crumble_ages[floor->slot] = 1;
}
