/* A checkpoint. */
#include "level/piece.h"

const PieceType flag_type = {
    .name = "flag",
    .usage = "flag X Y",
    .numbers = {{.role = ROLE_X}, {.role = ROLE_Y}},
    .limit = MAX_FLAGS,
    .traits = TRAIT_CHECKPOINT,
    /* The rules say "under" each distance, which is a step short of it. The feel adds the top. */
    .area = {600 * MILLI_UNIT - 1, UNIT - 1, -1},
    .touch_by = TOUCH_BY_FEET,
    .outline = {450 * MILLI_UNIT, 0, 1700 * MILLI_UNIT},
    .stands = true,
    .tools = {{"flag", "A checkpoint.", .line = "flag 0 0"}},
};
