/* A picture from a file of its own. */
#include "level/piece.h"

static bool has_one_depth(const PieceLine *written, const Scanner *scanner, Word where)
{
    return !written->numbers[PROP_FAR] || !written->numbers[PROP_FRONT] ||
           scan_error(scanner, where, "a prop cannot be both far and in front; remove one");
}

static void mirror(PieceLine *written)
{
    written->numbers[PROP_MIRROR] ^= 1;
}

const PieceType prop_type = {
    .name = "prop",
    .usage = "prop NAME X Y [size N] [mirror] [far|front]",
    .names_picture = true,
    .numbers = {{.role = ROLE_X},
                {.role = ROLE_Y},
                {ROLE_LENGTH, 100, 8000, "a prop's size", .usual = 1000, .step = 100,
                 .word = "size"},
                {ROLE_SWITCH, 0, 1, .word = "mirror"},
                {ROLE_SWITCH, 0, 1, .word = "far"},
                {ROLE_SWITCH, 0, 1, .word = "front"}},
    .check = has_one_depth,
    .movable = true,
    .traits = TRAITS_OF_SCENERY,
    .outline = {500 * MILLI_UNIT, 0, UNIT},
    .stands = true,
    .tools = {{"prop", "A picture, which changes nothing in play.", .line = "prop sunflower 0 0"}},
    .mirror = mirror,
};
