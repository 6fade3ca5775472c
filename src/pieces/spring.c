/* Throws the cat up to a height above itself. */
#include "level/piece.h"

const PieceType spring_type = {
    .name = "spring",
    .usage = "spring X Y [HEIGHT]",
    .numbers = {{.role = ROLE_X},
                {.role = ROLE_Y},
                {ROLE_HEIGHT, 100, 1000 * MILLI_ONE, "a spring's height", .usual = 6 * MILLI_ONE}},
    .traits = TRAIT_LAUNCHES | TRAIT_MOVABLE,
    .area = {300 * MILLI_UNIT, 0, 400 * MILLI_UNIT},
    .outline = {500 * MILLI_UNIT, 0, 550 * MILLI_UNIT},
    .stands = true,
    .tools = {{"spring", "Launches the cat. Drag the handle above it to set how high.",
               .line = "spring 0 0"}},
};
