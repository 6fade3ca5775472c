/* An ending: the ground shakes from the cat's landing, drops, and comes back. */
#include "level/piece.h"

const PieceType crumble_type = {
    .name = "crumble",
    .usage = "crumble SECONDS",
    .numbers = {{ROLE_SECONDS, 0, 600 * MILLI_ONE, "crumble SECONDS", .sample = 500}},
    .limit = 256,
    .plural = "crumbling islands",
    .ends = TRAIT_ONE_WAY,
    .first_number = CRUMBLE_NUMBERS,
    .traits = TRAIT_VANISHES,
    .toggle = "Crumbles",
    .toggle_tip = "It drops this many seconds after the cat lands.",
    .steppers = {{"", CRUMBLE_NUMBERS, 100, 0}},
};
