/* An ending: the piece is there only while a signal is off. */
#include "level/piece.h"

const PieceType unless_type = {
    .name = "unless",
    .usage = "unless NAME",
    .ends = TRAITS_ALL,
    .spares = TRAITS_UNSWITCHED,
    .verb = "come and go",
    .names_signal = true,
    .signal_use = SIGNAL_UNLESS,
    .traits = TRAIT_VANISHES | TRAIT_SWITCHED,
    .toggle = "Unless",
    .toggle_tip = "It is there only while a signal is off.",
};
