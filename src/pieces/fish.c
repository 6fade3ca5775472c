/* Something to collect. It is taken from well outside its picture, and kept after a fall. */
#include "level/piece.h"

const PieceType fish_type = {
    .name = "fish",
    .usage = "fish X Y",
    .numbers = {{.role = ROLE_X}, {.role = ROLE_Y}},
    .limit = MAX_FISH,
    .plural = "fish",
    .traits = TRAIT_PRIZE | TRAIT_MOVABLE,
    .area = {400 * MILLI_UNIT, 400 * MILLI_UNIT, 400 * MILLI_UNIT},
    .outline = {450 * MILLI_UNIT, 450 * MILLI_UNIT, 450 * MILLI_UNIT},
    .tools = {{"fish", "Something to collect.", .line = "fish 0 0"}},
};
