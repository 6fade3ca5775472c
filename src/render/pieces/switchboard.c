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
        SignalTiming *timing = &board->timings[signal];
        const bool changed = ((board->on ^ state->signals) & own) != 0;
        *timing = (SignalTiming){.age = changed ? 0 : (int32_t)min64(timing->age + 1, LONG_AGO),
                                 .to_change = to_beat == INT32_MAX ? 0 : to_beat,
                                 .foreseen = changed ? timing->to_change == 1 : timing->foreseen};
    }
    board->on = state->signals;

    const Group *bells = &stage->groups[PIECE_BELL];
    for (size_t i = 0; i < bells->count; i++) {
        const Piece *bell = stage_piece(stage, bells->items[i]);
        const SignalId signal = bell->signals[SIGNAL_GIVEN];
        SignalTiming *timing = &board->timings[signal];
        if (!(held & signal_set(signal)) && state_timer(state, bell) > timing->to_change)
            *timing = (SignalTiming){timing->age, state_timer(state, bell), bell_ticks(bell),
                                     timing->foreseen};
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
    const int32_t whole = timing->countdown_of ? timing->countdown_of : BEAT_WARNING_TICKS;
    return timing->to_change && timing->to_change <= whole && !art->as_written
               ? unit_clamp((timing->to_change + 1 - art->blend) / whole)
               : 0;
}

static bool is_allowed(const Piece *piece, Signals on)
{
    const Signals needed = signal_set(piece->signals[SIGNAL_IF]);
    return (on & needed) == needed && !(on & signal_set(piece->signals[SIGNAL_UNLESS]));
}

/* Whether it would have to, with those signals on. */
static bool waits_for_room(const Art *art, const Piece *piece, Signals on)
{
    if (piece_is(piece, TRAIT_LOOSE))
        return on == art->play->state.signals && state_lacks(art->stage, &art->play->state, piece);
    if (!piece_is(piece, TRAIT_SOLID))
        return false;
    SimState state;
    state_copy(art->stage, &state, &art->play->state);
    state.signals = on;
    return surface_is_away(&(World){.stage = art->stage, .state = &state}, piece);
}

static void warn(Presence *presence, const Piece *piece, double due)
{
    const double gone = 1 - due / BEAT_WARNING_TICKS;
    const bool shakes = presence->there || piece_is(piece, TRAIT_HURTS);
    presence->due = due;
    presence->urgency = gone;
    presence->pulse = mix(0.75, 1, gone) * (0.5 - 0.5 * cos(gone * 2.5 * TURN));
    presence->shiver = shakes ? 0.075 * gone * sin(gone * 8 * TURN) : 0;
}

Presence presence_of(const Art *art, const Piece *piece)
{
    if (art->as_written)
        return presence_steady(is_allowed(piece, art->scrubbed ? art->scrubbed->signals : 0));
    const Switchboard *board = switchboard_of(art);
    const Signals on = art->play->state.signals;
    const bool allowed = is_allowed(piece, on);
    const bool waiting = allowed && waits_for_room(art, piece, on);
    Presence presence = presence_steady(allowed && !waiting);
    presence.waiting = waiting;
    for (SignalUse use = SIGNAL_IF; use <= SIGNAL_UNLESS; use++) {
        const SignalId signal = piece->signals[use];
        const SignalTiming *timing = &board->timings[signal];
        /* One that would make no difference neither warns nor moves it. */
        if (is_allowed(piece, on ^ signal_set(signal)) == allowed)
            continue;
        presence.rhythmic = presence.rhythmic || (board->rhythmic & signal_set(signal));
        if (!waiting && timing->age + art->blend < presence.age) {
            presence.age = timing->age + art->blend;
            presence.foreseen = timing->foreseen;
        }
        presence.countdown = fmax(presence.countdown, switchboard_countdown(art, signal));
        if (!timing->to_change || timing->to_change > BEAT_WARNING_TICKS)
            continue;
        warn(&presence, piece, fmin(presence.due, timing->to_change - art->blend));
        if (!allowed && waits_for_room(art, piece, on ^ signal_set(signal)))
            presence.waiting = true;
    }
    presence.shiver = art->calm ? 0 : presence.shiver;
    return presence;
}
