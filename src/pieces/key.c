/* A source that is on from when the cat takes it. */
#include "sim/signals.h"

static void take(World *world, const Group *keys)
{
    world->events |= signals_mark_touched(world, keys) ? EVENT_KEY : 0;
}

const PieceType key_type = {
    .name = "key",
    .usage = "key X Y NAME",
    .numbers = {{.role = ROLE_X}, {.role = ROLE_Y}},
    .limit = 256,
    .movable = true,
    .names_signal = true,
    .numbers_before_name = 2,
    .traits = TRAIT_SIGNALS,
    .area = {400 * MILLI_UNIT, 400 * MILLI_UNIT, 400 * MILLI_UNIT},
    .state = STATE_MARK,
    .lasts = LASTS_FROM_FLAG,
    .rules = {[ON_TOUCH] = take, [ON_SIGNAL] = signals_give_marked},
    .turn_on = state_mark,
    .has_changed = state_is_marked,
    .outline = {500 * MILLI_UNIT, 400 * MILLI_UNIT, 400 * MILLI_UNIT},
    .tools = {{"key", "Turns its signal on when it is taken.", .line = "key 0 0 gold"},
              {"gate", "Rock that is there until a signal is on.", "rock -0.5 0.5 3 0 unless gold",
               .icon_width = 900}},
};
