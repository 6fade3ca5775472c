/* An ending: the piece's clock runs only while a signal is on. */
#include "level/piece.h"

static bool has_motion(const PieceLine *written, const Scanner *scanner, Word where)
{
    for (TypeId id = written->kind; id < TYPE_COUNT; id = line_next_type(written, id)) {
        if (piece_types[id]->traits & (TRAIT_MOVES | TRAIT_TIMED))
            return true;
    }
    return scan_error(scanner, where,
                      "\"when\" runs a motion, and this %s has none; add a move, an orbit, a path "
                      "or a belt, or write \"if\" to make it come and go",
                      piece_types[written->kind]->name);
}

const PieceType when_type = {
    .name = "when",
    .usage = "when NAME",
    .ends = TRAITS_ALL,
    .spares = TRAITS_UNSWITCHED,
    .verb = "move",
    .names_signal = true,
    .signal_use = SIGNAL_WHEN,
    .check = has_motion,
    .toggle = "When",
    .toggle_tip = "Its motion runs only while a signal is on.",
};
