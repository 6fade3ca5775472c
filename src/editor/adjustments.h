/* The changes to a piece that the editor makes with buttons, and not with the pointer. */
#ifndef HOP_EDITOR_ADJUSTMENTS_H
#define HOP_EDITOR_ADJUSTMENTS_H

#include "level/piece_line.h"
#include "level/stage.h"

/* Adds an ending that the piece can have and has not, or takes it away. One that needs a signal
 * gets the stage's newest. The result may point into the stage. */
PieceLine shape_toggled(PieceLine piece, TypeId ending, const Stage *stage);

/* Gives a switch or a choice its next value. */
PieceLine shape_cycled(PieceLine piece, int number);

/* Goes on to the next of the stage's signals; for a source, also to a new one. */
PieceLine shape_renamed(PieceLine piece, SignalUse use, const Stage *stage);

/* Adds a point to its path, or for -1 takes the last away. */
PieceLine shape_repointed(PieceLine piece, int direction);

/* Presses the stepper for that number. `direction` is 1 or -1. */
PieceLine shape_stepped(PieceLine piece, int number, int direction);

#endif
