/* An unseen source that is on from when the cat enters it. */
#include "sim/signals.h"

static void enter(World *world, const Group *triggers)
{
    signals_mark_touched(world, triggers);
}

const PieceType trigger_type = {
    .name = "trigger",
    .usage = "trigger LEFT RIGHT TOP BOTTOM NAME",
    .numbers = {{.role = ROLE_LEFT},
                {.role = ROLE_RIGHT},
                {.role = ROLE_TOP},
                {.role = ROLE_BOTTOM}},
    .limit = 256,
    .names_signal = true,
    .numbers_before_name = 4,
    .traits = TRAIT_SIGNALS,
    .touch_by = TOUCH_BY_MIDDLE,
    .unseen = true,
    .state = STATE_MARK,
    .rules = {[ON_TOUCH] = enter, [ON_SIGNAL] = signals_give_marked},
    .turn_on = state_mark,
    .has_changed = state_is_marked,
    .tools = {{"trigger", "An unseen box that turns its signal on when the cat enters.",
               .line = "trigger -1 1 3 0 violet"}},
};
