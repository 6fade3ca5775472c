#include "render/scrub.h"

#include "sim/world.h"

static Signals timed_signals(const Stage *stage, SimState *state)
{
    World world = {.stage = stage, .state = state};
    for (const Group *const *group = stage->ruled[ON_SIGNAL]; *group; group++) {
        if ((*group)->type->traits & TRAIT_TIMED)
            (*group)->type->rules[ON_SIGNAL](&world, *group);
    }
    return world.signals;
}

void scrub_to(SimState *state, const Stage *stage, int32_t ticks)
{
    *state = (SimState){.clock = ticks};
    for (size_t i = 0; i < stage->layout.clock_count; i++)
        state->pieces.clocks[stage->layout.first_clock + i] = ticks;
    /* One beat can switch another, which in play takes a tick. */
    for (int pass = 0; pass < stage->signals.count; pass++)
        state->signals = timed_signals(stage, state);
}
