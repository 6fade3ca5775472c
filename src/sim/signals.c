#include "sim/signals.h"

#include "sim/surface.h"
#include "sim/touch.h"

/* An absent body keeps its place, and comes back only when nothing is there. */
static void settle_bodies(World *world)
{
    const Stage *stage = world->stage;
    SimState *state = world->state;
    for (size_t slot = 0; slot < stage->loose.count; slot++) {
        if (!state_allows(state, stage_piece(stage, stage->loose.items[slot])))
            state->absent_bodies |= 1U << slot;
    }
    for (size_t i = 0; state->absent_bodies && i < stage->loose.count; i++) {
        const PieceId id = world_body_id(world, i);
        const Piece *piece = stage_piece(stage, id);
        Body *body = world_body(world, id);
        Surface solid;
        if (!world_lacks(world, piece))
            continue;
        *body = (Body){body->at, 0, NO_PIECE};
        if (state_allows(state, piece) && !surface_around(world, id, body->at, &solid))
            state->absent_bodies &= ~(1U << piece->slot);
    }
}

void signals_settle(World *world)
{
    const Stage *stage = world->stage;
    world->signals = world->state->player.flipped ? signal_set(stage->signals.flip) : 0;
    world_run_rules(world, ON_SIGNAL);
    world->state->signals = world->signals;
    world->began = NULL;
    settle_bodies(world);
}

void signals_advance(const Stage *stage, SimState *state)
{
    for (SignalId signal = 1; signal <= stage->signals.count; signal++) {
        const size_t clock = signal_at(&stage->signals, signal)->clock;
        if (clock && state_has_signal(state, signal))
            state->pieces.clocks[stage->layout.first_clock + clock - 1]++;
    }
}

void signals_turn_on(const Stage *stage, SimState *state, SignalName name)
{
    const SignalId signal = signal_find(&stage->signals, name);
    state->player.flipped = state->player.flipped || !strcmp(name.text, FLIP_NAME);
    for (const Group *const *group = stage->ruled[ON_SIGNAL]; *group; group++) {
        for (size_t i = 0; (*group)->type->turn_on && i < (*group)->count; i++) {
            const Piece *source = stage_piece(stage, (*group)->items[i]);
            if (source->signals[SIGNAL_GIVEN] == signal) {
                source->type->turn_on(state, source);
                return;
            }
        }
    }
}

bool signals_mark_touched(World *world, const Group *sources)
{
    bool any = false;
    Touches touches = touches_of(world, sources, world->from);
    for (const Piece *source; (source = touches_next(&touches));) {
        any = any || !state_is_marked(world->state, source);
        state_mark(world->state, source);
    }
    return any;
}

void signals_give_marked(World *world, const Group *sources)
{
    const uint8_t *marks = state_marks(world->state, sources);
    for (size_t slot = 0; slot < sources->count; slot += marks[slot / 8] ? 1 : 8) {
        if (slot_is_set(marks, (int32_t)slot))
            world->signals |=
                signal_set(stage_piece(world->stage, sources->items[slot])->signals[SIGNAL_GIVEN]);
    }
}
