/* An ending: the ground shakes from the cat's landing, drops, and comes back. */
#include "pieces/crumble.h"

static void grow_older(World *world, const Group *group)
{
    uint16_t *ages = world->state->pieces.timers + group->first_cell;
    for (size_t i = 0; i < group->count; i++) {
        if (!ages[i])
            continue;
        ages[i]++;
        if (crumble_ticks_gone(world->state, stage_piece(world->stage, group->items[i])) >
            CRUMBLE_RETURN_TICKS)
            ages[i] = 0;
    }
}

static void start_under_cat(World *world, const Group *group)
{
    (void)group;
    SimState *state = world->state;
    if (!body_is_standing(&state->player.body))
        return;
    const Piece *floor = stage_piece(world->stage, state->player.body.floor);
    if (line_has(&floor->written, ENDING_CRUMBLE) && !crumble_age(state, floor))
        state->pieces.timers[floor->cells[cell_number(ENDING_CRUMBLE)]] = 1;
}

static bool is_gone(const SimState *state, const Piece *piece)
{
    return crumble_ticks_gone(state, piece) > 0;
}

/* Underfoot, the time left matters. Elsewhere only being gone does. */
static uint64_t key(const SimState *state, const Piece *piece, bool underfoot)
{
    const int32_t left = -crumble_ticks_gone(state, piece);
    return underfoot && crumble_age(state, piece) && left >= 0 ? 1 + countdown_key(left)
                                                               : is_gone(state, piece);
}

const PieceType crumble_type = {
    .name = "crumble",
    .usage = "crumble SECONDS",
    .numbers = {{ROLE_SECONDS, 0, 600 * MILLI_ONE, "crumble SECONDS", .sample = 500, .step = 100}},
    .limit = 256,
    .plural = "crumbling islands",
    .ends = TRAIT_ONE_WAY,
    .first_number = CRUMBLE_NUMBERS,
    .traits = TRAIT_VANISHES,
    .state = STATE_TIMER,
    .rules = {[ON_TIME] = grow_older, [ON_MOVED] = start_under_cat},
    .is_gone = is_gone,
    .key = key,
    .toggle = "Crumbles",
    .toggle_tip = "It drops this many seconds after the cat lands.",
};
