/* The order of a tick. */
#include "sim/world.h"

#include <assert.h>

#include "sim/carry.h"
#include "sim/player.h"
#include "sim/signals.h"
#include "sim/touch.h"

static void put_bodies_down(World *world)
{
    world_run_rules(world, ON_RESPAWN);
    player_respawn(world->stage, world->state);
    world->from = world->state->player.body.at;
}

static void respawn(World *world)
{
    const Stage *stage = world->stage;
    SimState *state = world->state;
    const SimEvents events = world->events;
    world->began = NULL;
    state->clock = 0;
    state->signals = state->absent_bodies = 0;
    memset(&state->pieces, 0, stage->layout.fresh_size);
    state_recall_flag(stage, state);
    put_bodies_down(world);
    if (stage->signals.count) {
        /* Signals decide where there is ground to stand on, and what stands there decides some. */
        signals_settle(world);
        put_bodies_down(world);
        signals_settle(world);
    }
    world->events = events;
}

static void fall(World *world)
{
    world->state->falls++;
    world->events |= EVENT_FELL;
    respawn(world);
}

static void find_air(World *world)
{
    const Speed fastest = speed_from_milli(MAX_SPEED);
    world->air = (Point){0, 0};
    world_run_rules(world, ON_AIR);
    world->air =
        (Point){clamp64(world->air.x, -fastest, fastest), clamp64(world->air.y, -fastest, fastest)};
}

Point world_air(const Stage *stage, SimState *state)
{
    World world = {.stage = stage, .state = state};
    find_air(&world);
    return world.air;
}

/* Lets whatever the cat has touched act on it. Returns false if that is a fall. */
static bool touch_pieces(World *world)
{
    const Traits near = touch_traits_near(world);
    for (const Group *const *group = world->stage->ruled[ON_TOUCH]; *group; group++) {
        if (near & (*group)->type->traits)
            (*group)->type->rules[ON_TOUCH](world, *group);
    }
    if (world->events & EVENT_FLAG)
        state_note_flag(world->stage, world->state);
    const Point at = world->state->player.body.at;
    if ((near & TRAIT_HURTS) && touch_hurts(world, world->from, at))
        world->events |= EVENT_HURT;
    return at.y >= world->stage->abyss && !(world->events & (EVENT_HURT | EVENT_CAUGHT));
}

/* All of a tick but its buttons. */
static void run_tick(World *world)
{
    SimState *state = world->state;
    Point began[MAX_LOOSE];
    for (size_t slot = 0; slot < world->stage->loose.count; slot++)
        began[slot] = state->pieces.bodies[slot].at;
    world->began = began;
    world->from = state->player.body.at;

    state->clock++;
    if (world->stage->signals.clock_count)
        signals_advance(world->stage, state);
    world_run_rules(world, ON_TIME);
    bool safe = !(world->stage->traits & TRAIT_LIFT) || carry_bodies(world);
    if (safe) {
        world_run_rules(world, ON_CARRIED);
        find_air(world);
        player_move(world);
        world_run_rules(world, ON_MOVED);
        safe = touch_pieces(world);
    }
    if (safe)
        world_run_rules(world, ON_SURVIVED);
    else
        fall(world);
    if (safe && world->stage->signals.count)
        signals_settle(world);
    world->began = NULL;
}

/* Looks ahead with the real rules, on a copy. */
static SimEvents foresee(const World *world, int ticks)
{
    if (ticks == 0 || world->state->player.body.vy > 0)
        return 0;
    SimState copy;
    state_copy(world->stage, &copy, world->state);
    World future = {.stage = world->stage, .state = &copy};
    while (ticks-- > 0 &&
           !(future.events & (EVENT_LANDED | EVENT_FELL | EVENT_LAUNCHED | EVENT_BOUNCED)))
        run_tick(&future);
    return future.events & EVENT_FELL ? 0 : future.events;
}

SimEvents world_tick(const Stage *stage, SimState *state, TickInput input)
{
    World world = {.stage = stage, .state = state};
    state->frame++;
    if (state->won_frame) {
        state->player.vx = 0;
    } else if (player_take_buttons(&world, input, foresee)) {
        fall(&world);
    } else {
        player_use_remembered_press(&world);
        run_tick(&world);
    }
    assert(state->player.air_jumps >= 0 && abs64(state->player.facing) == 1);
    assert(state->player.body.floor >= NO_PIECE &&
           state->player.body.floor < (PieceId)stage->pieces.count);
    return world.events;
}

void world_start(const Stage *stage, SimState *state)
{
    memset(state, 0, sizeof *state);
    respawn(&(World){.stage = stage, .state = state});
}
