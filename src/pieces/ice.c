/* An ending: ground with little grip. */
#include "level/piece.h"

const PieceType ice_type = {
    .name = "ice",
    .usage = "ice",
    .ends = TRAITS_GROUND,
    .verb = "be ice",
    .traits = TRAIT_SLIPPERY,
    .toggle = "Ice",
    .toggle_tip = "The cat is slow to start and to stop on it.",
};
