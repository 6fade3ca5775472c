/* Something to collect. It is taken from well outside its picture, and kept after a fall. */
#include "sim/touch.h"

static void take(World *world, const Group *all)
{
    Touches touches = touches_of(world, all, world->from);
    for (const Piece *fish; (fish = touches_next(&touches));) {
        if (state_is_marked(world->state, fish))
            continue;
        state_mark(world->state, fish);
        world->state->fish++;
        world->events |= EVENT_FISH;
    }
}

const PieceType fish_type = {
    .name = "fish",
    .usage = "fish X Y",
    .numbers = {{.role = ROLE_X}, {.role = ROLE_Y}},
    .limit = MAX_FISH,
    .plural = "fish",
    .movable = true,
    .traits = TRAIT_PRIZE,
    .area = {400 * MILLI_UNIT, 400 * MILLI_UNIT, 400 * MILLI_UNIT},
    .state = STATE_MARK,
    .lasts = LASTS_THE_RUN,
    .rules[ON_TOUCH] = take,
    .outline = {450 * MILLI_UNIT, 450 * MILLI_UNIT, 450 * MILLI_UNIT},
    .tools = {{"fish", "Something to collect.", .line = "fish 0 0"}},
};
