/* Where the cat begins. In the simulation it also stands for the cat's body. */
#include "level/piece.h"

const PieceType start_type = {
    .name = "start",
    .usage = "start X Y",
    .numbers = {{.role = ROLE_X}, {.role = ROLE_Y}},
    .limit = 1,
    .required = "start 0 0",
    .traits = TRAIT_START,
    .outline = {500 * MILLI_UNIT, 0, 1000 * MILLI_UNIT},
    .stands = true,
    .tools = {{"start", "Moves the start.", .line = "start 0 0"}},
};
