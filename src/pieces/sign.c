/* Shows its text when the cat is near. */
#include "level/piece.h"

const PieceType sign_type = {
    .name = "sign",
    .usage = "sign X Y TEXT",
    .numbers = {{.role = ROLE_X}, {.role = ROLE_Y}},
    .traits = TRAIT_SPEAKS | TRAIT_DRESSING,
    .outline = {450 * MILLI_UNIT, 0, 1000 * MILLI_UNIT},
    .stands = true,
    .tools = {{"sign", "Shows its text when the cat is near.", .line = "sign 0 0 Hello!"}},
};
