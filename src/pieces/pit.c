/* A storm cloud that ends a fall early. */
#include "level/piece.h"

const PieceType pit_type = {
    .name = "pit",
    .usage = "pit LEFT RIGHT TOP BOTTOM",
    .numbers = {{.role = ROLE_LEFT},
                {.role = ROLE_RIGHT},
                {.role = ROLE_TOP},
                {.role = ROLE_BOTTOM}},
    .movable = true,
    .traits = TRAIT_HURTS | TRAIT_SWALLOWS,
    .touch_by = TOUCH_BY_MIDDLE,
    .tools = {{"pit", "A storm cloud that ends a fall early.", .line = "pit -2.5 2.5 0 -1.5"}},
};
