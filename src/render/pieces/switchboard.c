#include "render/pieces/switchboard.h"

#include "pieces/beat.h"
#include "pieces/bell.h"
#include "sim/surface.h"

static void start_afresh(Switchboard *board, const Play *play)
{
    const Stage *stage = play->stage;
    const Group *beats = &stage->groups[PIECE_BEAT];
    signal_looks_choose(board->looks, stage);
    board->on = play->state.signals;
    board->unseen = signals_unseen(stage);
    board->rhythmic = signal_set(stage->signals.flip);
    for (size_t i = 0; i < beats->count; i++)
        board->rhythmic |= signal_set(stage_piece(stage, beats->items[i])->signals[SIGNAL_GIVEN]);
    for (int signal = 0; signal <= MAX_SIGNALS; signal++)
        board->timings[signal] = (SignalTiming){.age = LONG_AGO};
}

/* Those that a source keeps on with no end in sight. */
static Signals signals_held(const Stage *stage, const SimState *state)
{
    Signals held = 0;
    for (const Group *const *group = stage->ruled[ON_SIGNAL]; *group; group++) {
        const StateForm form = (*group)->type->state;
        for (size_t i = 0; form != STATE_NONE && i < (*group)->count; i++) {
            const Piece *source = stage_piece(stage, (*group)->items[i]);
            if (form == STATE_MARK ? state_is_marked(state, source)
                                   : state_timer(state, source) && !bell_ticks(source))
                held |= signal_set(source->signals[SIGNAL_GIVEN]);
        }
    }
    return held;
}

void switchboard_animate(void *memory, const Play *play, bool cut)
{
    Switchboard *board = memory;
    const Stage *stage = play->stage;
    const SimState *state = &play->state;
    if (cut)
        start_afresh(board, play);
    if (!stage->signals.count)
        return;
    const Signals held = signals_held(stage, state);
    for (SignalId signal = 1; signal <= stage->signals.count; signal++) {
        const Signals own = signal_set(signal);
        const int32_t to_beat = beat_ticks_to_change(stage, state, own & ~held);
        const int32_t age = (int32_t)min64(board->timings[signal].age + 1, LONG_AGO);
        board->timings[signal] = (SignalTiming){(board->on ^ state->signals) & own ? 0 : age,
                                                to_beat == INT32_MAX ? 0 : to_beat, 0};
    }
    board->on = state->signals;

    const Group *bells = &stage->groups[PIECE_BELL];
    for (size_t i = 0; i < bells->count; i++) {
        const Piece *bell = stage_piece(stage, bells->items[i]);
        const SignalId signal = bell->signals[SIGNAL_GIVEN];
        SignalTiming *timing = &board->timings[signal];
        if (!(held & signal_set(signal)) && state_timer(state, bell) > timing->to_change)
            *timing = (SignalTiming){timing->age, state_timer(state, bell), bell_ticks(bell)};
    }
}

const Switchboard *switchboard_of(const Art *art)
{
    return art->memories[ENDING_IF];
}

SignalLook switchboard_look(const Art *art, const Piece *piece, SignalUse use)
{
    return art->memories ? switchboard_of(art)->looks[piece->signals[use]]
                         : signal_look_alone(signal_name(piece->written.signals[use]));
}

double switchboard_countdown(const Art *art, SignalId signal)
{
    const SignalTiming *timing = &switchboard_of(art)->timings[signal];
    return timing->countdown_of && !art->as_written
               ? unit_clamp((timing->to_change + 1 - art->blend) / timing->countdown_of)
               : 0;
}

static bool is_allowed(const Piece *piece, Signals on)
{
    const Signals needed = signal_set(piece->signals[SIGNAL_IF]);
    return (on & needed) == needed && !(on & signal_set(piece->signals[SIGNAL_UNLESS]));
}

static bool waits_for_room(const Art *art, const Piece *piece)
{
    if (piece_is(piece, TRAIT_LOOSE))
        return state_lacks(art->stage, &art->play->state, piece);
    if (!piece_is(piece, TRAIT_SOLID))
        return false;
    SimState state;
    state_copy(art->stage, &state, &art->play->state);
    return surface_is_away(&(World){.stage = art->stage, .state = &state}, piece);
}

Presence presence_of(const Art *art, const Piece *piece)
{
    if (art->as_written)
        return (Presence){.there = is_allowed(piece, 0), .age = LONG_AGO};
    const Switchboard *board = switchboard_of(art);
    const Signals on = art->play->state.signals;
    const bool allowed = is_allowed(piece, on);
    const bool waiting = allowed && waits_for_room(art, piece);
    Presence presence = {allowed && !waiting, waiting, .age = LONG_AGO};
    for (SignalUse use = SIGNAL_IF; use <= SIGNAL_UNLESS; use++) {
        const SignalId signal = piece->signals[use];
        const SignalTiming *timing = &board->timings[signal];
        /* One that would make no difference neither warns nor moves it. */
        if (is_allowed(piece, on ^ signal_set(signal)) == allowed)
            continue;
        presence.rhythmic = presence.rhythmic || (board->rhythmic & signal_set(signal));
        presence.age = waiting ? LONG_AGO : fmin(presence.age, timing->age + art->blend);
        presence.countdown = fmax(presence.countdown, switchboard_countdown(art, signal));
        if (!timing->to_change || timing->to_change > BEAT_WARNING_TICKS)
            continue;
        const double gone = 1 - (timing->to_change - art->blend) / BEAT_WARNING_TICKS;
        presence.warning = mix(0.6, 1, gone) * (0.5 - 0.5 * cos(gone * 2.5 * TURN));
        presence.shiver = presence.there ? 0.04 * gone * sin(gone * 7 * TURN) : 0;
    }
    return presence;
}
