/* A row of spikes. They hurt well inside their picture, so a close call goes the player's way. */
#include "level/piece.h"

const PieceType thorns_type = {
    .name = "thorns",
    .usage = "thorns LEFT RIGHT Y",
    .numbers = {{.role = ROLE_LEFT}, {.role = ROLE_RIGHT}, {.role = ROLE_Y}},
    .movable = true,
    .traits = TRAIT_HURTS,
    .area = {-250 * MILLI_UNIT, 0, 300 * MILLI_UNIT},
    .outline = {0, 0, 600 * MILLI_UNIT},
    .stands = true,
    .tools = {{"thorns", "Touching them is a fall.", "thorns -0.5 0.5 0", .icon_width = 1100}},
};
