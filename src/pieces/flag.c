/* A checkpoint. */
#include "sim/player.h"
#include "sim/touch.h"

/* Of several at once, all are marked as touched and the last in the file is the checkpoint. */
static void take_over(World *world, const Group *flags)
{
    SimState *state = world->state;
    int32_t taken = 0;
    Touches touches = touches_of(world, flags, state->player.body.at);
    for (const Piece *flag; (flag = touches_next(&touches));) {
        if (world->stage->physics.flag_order == FLAGS_IN_FILE_ORDER ? flag->slot < state->checkpoint
                                                                    : state_is_marked(state, flag))
            continue;
        state_mark(state, flag);
        taken = (int32_t)max64(taken, flag->slot + 1);
    }
    if (taken) {
        player_set_checkpoint(world->stage, state, taken);
        world->events |= EVENT_FLAG;
    }
}

const PieceType flag_type = {
    .name = "flag",
    .usage = "flag X Y",
    .numbers = {{.role = ROLE_X}, {.role = ROLE_Y}},
    .limit = MAX_FLAGS,
    .traits = TRAIT_CHECKPOINT,
    /* The rules say "under" each distance, which is a step short of it. The feel adds the top. */
    .area = {600 * MILLI_UNIT - 1, UNIT - 1, -1},
    .touch_by = TOUCH_BY_FEET,
    .state = STATE_MARK,
    .lasts = LASTS_THE_RUN,
    .rules[ON_TOUCH] = take_over,
    .outline = {450 * MILLI_UNIT, 0, 1700 * MILLI_UNIT},
    .stands = true,
    .tools = {{"flag", "A checkpoint.", .line = "flag 0 0"}},
};
