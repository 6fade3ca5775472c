/* An ending: the piece is there only while a signal is on. */
#include "level/piece.h"

const PieceType if_type = {
    .name = "if",
    .usage = "if NAME",
    .ends = TRAITS_ALL,
    .spares = TRAITS_UNSWITCHED,
    .verb = "come and go",
    .names_signal = true,
    .signal_use = SIGNAL_IF,
    .traits = TRAIT_VANISHES | TRAIT_SWITCHED,
    .toggle = "If",
    .toggle_tip = "It is there only while a signal is on.",
};
