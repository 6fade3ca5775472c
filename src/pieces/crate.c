/* A box that falls, and goes back to where it is written when it is lost. */
#include "level/piece.h"

const PieceType crate_type = {
    .name = "crate",
    .usage = "crate X Y",
    .numbers = {{.role = ROLE_X}, {.role = ROLE_Y}},
    .limit = MAX_LOOSE,
    .traits = TRAIT_LOOSE,
    .area = {LOOSE_SIZE / 2, 0, LOOSE_SIZE},
    .outline = {LOOSE_SIZE / 2, 0, LOOSE_SIZE},
    .stands = true,
    .tools = {{"crate", "A box to push and to stand on.", .line = "crate 0 0"}},
};
