/* Refills the cat in mid-air. One that would give nothing is left for when it is needed. */
#include "pieces/feather.h"

#include "sim/player.h"
#include "sim/touch.h"

static void refill(World *world, const Group *feathers)
{
    const Physics *physics = &world->stage->physics;
    Player *cat = &world->state->player;
    if (cat->air_jumps >= physics->air_jumps && !cat->dash_spent && !cat->pounce_spent)
        return;
    Touches touches = touches_of(world, feathers, world->from);
    for (const Piece *feather; (feather = touches_next(&touches));) {
        world->state->pieces.timers[feather->cells[0]] = FEATHER_RETURN_TICKS;
        player_refill(cat, physics);
        world->events |= EVENT_REFILLED;
    }
}

static bool is_gone(const SimState *state, const Piece *feather)
{
    return state_timer(state, feather) > 0;
}

const PieceType feather_type = {
    .name = "feather",
    .usage = "feather X Y",
    .numbers = {{.role = ROLE_X}, {.role = ROLE_Y}},
    .limit = 256,
    .movable = true,
    .traits = TRAIT_REFILLS | TRAIT_VANISHES,
    .area = {400 * MILLI_UNIT, 400 * MILLI_UNIT, 400 * MILLI_UNIT},
    .state = STATE_TIMER,
    .rules = {[ON_TIME] = world_count_down, [ON_TOUCH] = refill},
    .is_gone = is_gone,
    .outline = {450 * MILLI_UNIT, 450 * MILLI_UNIT, 450 * MILLI_UNIT},
    .tools = {{"feather", "Gives back the air jumps, dash and pounce in mid-air.",
               .line = "feather 0 0"}},
};
