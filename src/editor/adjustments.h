/* The changes to a piece's numbers and endings that the editor makes with buttons. */
#ifndef HOP_EDITOR_ADJUSTMENTS_H
#define HOP_EDITOR_ADJUSTMENTS_H

#include "level/piece_line.h"
#include "level/stage.h"

/* Adds an ending that the piece can have, or takes it away. One that needs a signal has none yet.
 */
PieceLine shape_with_ending(PieceLine piece, TypeId ending, bool wanted);

/* With a material below 0, it is of the theme's. */
PieceLine shape_of_material(PieceLine piece, int material);
int shape_material(const PieceLine *piece);

static inline bool shape_takes_material(const PieceLine *piece)
{
    return kind_takes(piece->kind, ENDING_OF);
}

/* Whether a browser chooses it, and no button. */
static inline bool ending_is_material(TypeId ending)
{
    return piece_types[ending]->first_number == OF_NUMBERS;
}

/* Adds a point to its path, or for -1 takes the last away. */
PieceLine shape_repointed(PieceLine piece, int direction);

/* Moves a number by that many of its steps, as far as its range goes. A length's step is the grid.
 * A switch, a choice and a phase come round again. */
PieceLine shape_stepped(PieceLine piece, int number, int64_t steps, Milli grid);

/* What the manual calls one of a type's numbers, in lower case. */
WordText number_name(const PieceType *type, int which);

#endif
