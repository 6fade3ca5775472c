#include "solver/detour.h"

/* In states, each way. */
#define DETOUR_BUDGET 400000

/* Returns false if there are none. `aim` becomes the place of the nearest. */
static bool list_flags_left(FlagSet *left, Point *aim, const Stage *stage, const SimState *state)
{
    Length least = INT64_MAX;
    *left = (FlagSet){{0}};
    for (size_t slot = 0; slot < stage->flags.count; slot++) {
        const Piece *flag = stage_piece(stage, stage->flags.items[slot]);
        const Length distance = point_distance(piece_point(flag), state->player.body.at);
        if (state_is_marked(state, flag))
            continue;
        slot_set(left->slots, flag->slot);
        *aim = distance < least ? piece_point(flag) : *aim;
        least = min64(least, distance);
    }
    return least != INT64_MAX;
}

bool detour_find(Recording *buttons, Inquiry *inquiry, const SimState *from, PieceId changer)
{
    const Stage *stage = inquiry->stage;
    FlagSet left;
    Point aim = {0, 0};
    if (!list_flags_left(&left, &aim, stage, from))
        return false;
    aim = piece_point(stage_piece(stage, changer));
    const Box nowhere = {1, 0, 1, 0}; /* so that standing on brittle rock does not count */
    const SearchOptions there = {GOAL_REACH,      DETOUR_BUDGET,       SHARED_BYTES,
                                 .aim = &aim,     .shuns_flags = true, .piece = changer,
                                 .place = nowhere};
    if (inquiry_ask(inquiry, stage, from, there, buttons) != SEARCH_FOUND)
        return false;
    SimState state;
    state_copy(stage, &state, from);
    recording_play(buttons, stage, &state);
    list_flags_left(&left, &aim, stage, &state);
    const SearchOptions back = {.budget = DETOUR_BUDGET, SHARED_BYTES, .flags = &left, .aim = &aim};
    return inquiry_ask(inquiry, stage, &state, back, buttons) == SEARCH_FOUND;
}
