/* A source that goes on and off by the clock. */
#include "pieces/beat.h"

#include "pieces/motion.h"

enum { ON_SECONDS, OFF_SECONDS, PHASE };

typedef struct {
    bool on;
    int32_t ticks_left;
} Moment;

static Moment moment_of(const SimState *state, const Piece *beat)
{
    const int32_t *numbers = beat->written.numbers;
    const int32_t on = round_ticks(numbers[ON_SECONDS]);
    const int32_t period = on + round_ticks(numbers[OFF_SECONDS]);
    const int32_t time = (int32_t)round_time(state_clock(state, beat), period, numbers[PHASE]);
    return (Moment){time < on, (time < on ? on : period) - time};
}

int32_t beat_ticks_to_change(const Stage *stage, const SimState *state, Signals signals)
{
    const Group *beats = &stage->groups[PIECE_BEAT];
    int32_t soonest = INT32_MAX;
    for (size_t i = 0; i < beats->count; i++) {
        const Piece *beat = stage_piece(stage, beats->items[i]);
        if ((signals & signal_set(beat->signals[SIGNAL_GIVEN])) && state_allows(state, beat) &&
            state_runs(state, beat))
            soonest = (int32_t)min64(soonest, moment_of(state, beat).ticks_left);
    }
    return soonest;
}

static void give(World *world, const Group *beats)
{
    for (size_t i = 0; i < beats->count; i++) {
        const Piece *beat = stage_piece(world->stage, beats->items[i]);
        if (state_allows(world->state, beat) && moment_of(world->state, beat).on)
            world->signals |= signal_set(beat->signals[SIGNAL_GIVEN]);
    }
}

static uint64_t key(const SimState *state, const Piece *beat, bool underfoot)
{
    (void)underfoot;
    const Moment moment = moment_of(state, beat);
    return 2 * countdown_key(moment.ticks_left - 1) + moment.on;
}

static Round round_of(const Piece *beat)
{
    const int32_t *numbers = beat->written.numbers;
    return (Round){.ticks = round_ticks(numbers[ON_SECONDS]) + round_ticks(numbers[OFF_SECONDS])};
}

const PieceType beat_type = {
    .name = "beat",
    .usage = "beat NAME ON_SECONDS OFF_SECONDS [phase 0..1]",
    .numbers = {{ROLE_SECONDS, SHORTEST_ROUND, LONGEST_ROUND, .what = "a beat's seconds"},
                {ROLE_SECONDS, SHORTEST_ROUND, LONGEST_ROUND, .what = "a beat's seconds"},
                PHASE_NUMBER},
    .limit = MAX_SIGNALS,
    .names_signal = true,
    .traits = TRAIT_SIGNALS | TRAIT_PLACELESS | TRAIT_TIMED,
    .rules[ON_SIGNAL] = give,
    .key = key,
    .round = round_of,
    .outline = {600 * MILLI_UNIT, 600 * MILLI_UNIT, 600 * MILLI_UNIT},
    .tools = {{"beat", "Turns its signal on and off by the clock. It is listed above the start.",
               .line = "beat pink 2 2"}},
};
