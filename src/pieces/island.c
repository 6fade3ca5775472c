/* Ground that can be jumped up through. */
#include "level/piece.h"

const PieceType island_type = {
    .name = "island",
    .usage = "island LEFT RIGHT TOP",
    .numbers = {{.role = ROLE_LEFT}, {.role = ROLE_RIGHT}, {.role = ROLE_Y}},
    .movable = true,
    .traits = TRAIT_ONE_WAY,
    .outline = {0, 600 * MILLI_UNIT, 0},
    .tools = {{"island", "Ground that can be jumped up through. Click, or drag to set its width.",
               "island -1.5 1.5 0", .icon_margins.down = 900 * MILLI_UNIT},
              {"lift", "A moving island. Drag the round handle to set its path.",
               "island -1.5 1.5 0 move 4 0 4 rest 0.5", .icon_margins.down = 400 * MILLI_UNIT},
              {"crumble", "An island that drops soon after the cat lands.",
               .line = "island -1 1 0 crumble 0.5"}},
};
