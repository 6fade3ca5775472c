/* The order of a tick. */
#include "sim/world.h"

#include <string.h>

#include "level/zones.h"
#include "sim/carry.h"
#include "sim/crates.h"
#include "sim/crumble.h"
#include "sim/fall.h"
#include "sim/player.h"
#include "sim/touch.h"

static void bounce_on_spring(World *world, Point from)
{
    const Physics *physics = &world->stage->physics;
    Player *cat = &world->state->player;
    const Piece *spring = touch_spring(world, from);
    if (!spring)
        return;
    const Length base = spring->box.bottom + piece_offset(spring, world->state->clock).y;
    Surface ceiling;
    if (cat->body.at.y < base && from.y > cat->body.at.y) /* it fell through within the tick */
        body_rise(world, world->stage->start, min64(base, from.y) - cat->body.at.y, &ceiling);
    const Speed speed = physics_launch_speed(
        physics->gravity,
        base + length_from_milli(piece_number(spring, ROLE_HEIGHT)) - cat->body.at.y);
    if (cat->body.vy < speed - SEAM)
        player_launch(world, speed);
}

static void touch_flags(World *world)
{
    const Stage *stage = world->stage;
    SimState *state = world->state;
    const Point at = state->player.body.at;
    int32_t taken = 0;
    PieceQuery query =
        stage_query(stage, box_grown(box_at(at), ZONE_REACH, stage->physics.flag_reach, ZONE_REACH),
                    TRAIT_CHECKPOINT);
    for (const Piece *flag; (flag = index_next(&query));) {
        const bool takes_over = stage->physics.flag_order == FLAGS_IN_FILE_ORDER
                                    ? flag->slot >= state->checkpoint
                                    : !slot_is_set(state->flags_touched, flag->slot);
        if (takes_over && box_holds(touch_zone(flag, &stage->physics), at)) {
            slot_set(state->flags_touched, flag->slot);
            taken = (int32_t)max64(taken, flag->slot + 1);
        }
    }
    if (taken) {
        state->checkpoint = taken;
        world->events |= EVENT_FLAG;
    }
}

static void reach_windmill(World *world)
{
    SimState *state = world->state;
    const Box zone =
        touch_zone(stage_piece(world->stage, world->stage->windmill), &world->stage->physics);
    if (body_is_standing(&state->player.body) && box_holds(zone, state->player.body.at)) {
        state->won_frame = state->frame;
        world->events |= EVENT_WON;
    }
}

static void respawn(World *world)
{
    SimState *state = world->state;
    state->clock = 0;
    memset(state->crumble_ages, 0,
           world->stage->groups[ENDING_CRUMBLE].count * sizeof state->crumble_ages[0]);
    crates_reset(world);
    player_respawn(world->stage, state);
}

static void fall(World *world)
{
    world->state->falls++;
    world->events |= EVENT_FELL;
    respawn(world);
}

/* All of a tick but its buttons. */
static void run_tick(World *world)
{
    const Stage *stage = world->stage;
    SimState *state = world->state;
    const Point from = state->player.body.at;
    Length crates_began[MAX_LOOSE];
    for (size_t slot = 0; slot < stage->loose.count; slot++)
        crates_began[slot] = state->crates[slot].at.y;

    state->clock++;
    crumble_advance(stage, state);
    if (!carry_bodies(world)) {
        fall(world);
        return;
    }
    player_move(world, from.y);
    crates_fall(world, crates_began);
    crumble_under_cat(stage, state);
    const Traits near = touch_hint(world, from);
    if (near & TRAIT_LAUNCHES)
        bounce_on_spring(world, from);
    if (near & TRAIT_PRIZE)
        touch_fish(world, from);
    if (near & TRAIT_CHECKPOINT)
        touch_flags(world);
    if (state->player.body.at.y < stage->abyss ||
        ((near & TRAIT_HURTS) && touch_hazard(world, from)))
        fall(world);
    else
        reach_windmill(world);
}

/* Looks ahead with the real rules, on a copy. */
static bool lands_within(const World *world, int ticks)
{
    if (ticks == 0 || world->state->player.body.vy > 0)
        return false;
    SimState copy;
    state_copy(world->stage, &copy, world->state);
    World future = {.stage = world->stage, .state = &copy};
    while (ticks-- > 0 && !(future.events & (EVENT_LANDED | EVENT_FELL | EVENT_LAUNCHED)))
        run_tick(&future);
    return (future.events & (EVENT_LANDED | EVENT_FELL)) == EVENT_LANDED;
}

SimEvents world_tick(const Stage *stage, SimState *state, TickInput input)
{
    World world = {.stage = stage, .state = state};
    state->frame++;
    if (state->won_frame) {
        state->player.vx = 0;
    } else if (player_take_buttons(&world, input, lands_within)) {
        fall(&world);
    } else {
        player_use_remembered_press(&world);
        run_tick(&world);
    }
    return world.events;
}

void world_start(const Stage *stage, SimState *state)
{
    memset(state, 0, sizeof *state);
    respawn(&(World){.stage = stage, .state = state});
}
