/* Which signal a piece gives or follows. A line that is returned may point into the stage. */
#ifndef HOP_EDITOR_WIRING_H
#define HOP_EDITOR_WIRING_H

#include "level/piece_line.h"
#include "level/stage.h"

/* For a new source: one that a piece is waiting for, or else a colour that is free. For a new user:
 * one that does nothing yet, or else the newest, or else a free colour too. */
SignalName signal_for_new(const Stage *stage, SignalUse use);

/* Goes on to the next of the stage's signals, or for -1 the last; for a source, also to new ones.
 */
PieceLine shape_renamed(PieceLine piece, SignalUse use, int direction, const Stage *stage);

/* The ending that uses a signal in that way. */
TypeId ending_of_use(SignalUse use);

/* Whether the piece can, as it is. */
bool shape_can_use(const PieceLine *piece, SignalUse use);

/* The same signal, used the other way. */
PieceLine shape_with_use(PieceLine piece, SignalUse from, SignalUse to);

/* What a wire to the piece would do: take over its ending, run its motion, open what is in the way,
 * or make anything else appear. SIGNAL_GIVEN if it can take none. */
SignalUse wire_use(const Piece *piece);

/* `text` is where the result keeps any new words. */
PieceLine shape_wired(const Piece *piece, Word signal, Buffer *text);

/* With that name wherever it has that signal. `text` is as for the last. */
PieceLine shape_following(const Piece *piece, SignalId signal, Word name, Buffer *text);

bool piece_has_signal(const Piece *piece, SignalId signal);

/* Whether it is the one source of a signal that is in use, whose wires must then keep its name. */
bool source_leads(const Stage *stage, const Piece *source);

/* The next colour, or for -1 the last, that is no signal's name; or the source's own. */
Word signal_next_free(const Stage *stage, const Piece *source, int direction);

#endif
