/* A stage's signals: which there are, and which pieces give and use each. */
#ifndef HOP_LEVEL_SIGNALS_H
#define HOP_LEVEL_SIGNALS_H

#include "level/piece.h"
#include "level/signal_name.h"

typedef struct {
    SignalName name;
    PieceId source, user; /* the first of each in the file, or NO_PIECE */
    uint8_t clock;        /* its place among those that time a motion, from 1; or 0 */
} Signal;

/* Starts as {0}. */
typedef struct {
    Signal items[MAX_SIGNALS];
    int count, clock_count;
    SignalId flip; /* NO_SIGNAL unless something uses it */
    Signals shown; /* by scenery */
} SignalTable;

static inline const Signal *signal_at(const SignalTable *table, SignalId signal)
{
    return &table->items[signal - 1];
}

/* NO_SIGNAL if there is none. */
SignalId signal_find(const SignalTable *table, SignalName name);

/* The name that a word is likeliest a slip for, among those in the set or "flip"; or NULL. */
const char *signal_nearest(const SignalTable *table, Word word, Signals among);

/* Enters the names on a piece's line, and tells the piece their ids; or, after an error, none. */
bool signals_enter(SignalTable *table, Piece *piece, PieceId id, const Scanner *scanner);

/* Text runs to the end of its line, so "if NAME" there is a condition only if something gives that
 * signal. Call once every line has been entered. */
void signals_enter_text(SignalTable *table, Piece *piece, PieceId id);

/* Scenery only follows the signals that the stage has without it. */
void signals_enter_scenery(SignalTable *table, Piece *piece);
void signals_check_scenery(const SignalTable *table, const Piece *piece, const Source *source,
                           Diagnostics *diagnostics);

/* Warns of each name with no source or no user. */
void signals_check(const SignalTable *table, const Piece *pieces, const Source *source,
                   Diagnostics *diagnostics);

#endif
