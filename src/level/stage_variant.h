/* A stage as it would be with some of its lines changed, for asking "what if". */
#ifndef HOP_LEVEL_STAGE_VARIANT_H
#define HOP_LEVEL_STAGE_VARIANT_H

#include "level/stage.h"

/* Is given a copy of each piece's line to change, but not its signals' names. */
typedef void Alteration(PieceLine *written, const Piece *piece, const void *context);

/* It can only be played, and must not outlive the stage. Its pieces keep their line numbers and
 * ids, and a state of one stage is a state of the other. */
Stage *stage_variant(const Stage *stage, Alteration *alter, const void *context);

/* Takes off the ending that uses a signal in that way, if it has one. */
void line_drop_signal(PieceLine *written, SignalUse use);

/* Moves it under the abyss, which is as good as taking it out. */
void line_put_away(PieceLine *written, const Piece *piece, const Stage *stage);

/* Moves all of a line's coordinates. */
void line_move(PieceLine *written, Milli dx, Milli dy);

#endif
