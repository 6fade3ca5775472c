/* A small hazard in the air. Only its middle hurts, so a close call goes the player's way. */
#include "level/piece.h"

const PieceType bee_type = {
    .name = "bee",
    .usage = "bee X Y",
    .numbers = {{.role = ROLE_X}, {.role = ROLE_Y}},
    .movable = true,
    .traits = TRAIT_HURTS,
    .area = {150 * MILLI_UNIT, 150 * MILLI_UNIT, 150 * MILLI_UNIT},
    .outline = {450 * MILLI_UNIT, 350 * MILLI_UNIT, 450 * MILLI_UNIT},
    .tools = {{"bee", "Touching it is a fall. Drag the round handle to set its path.",
               .line = "bee 0 0 move 0 3 3"}},
};
