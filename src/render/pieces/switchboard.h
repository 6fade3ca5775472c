/* What the pictures remember of each signal, and what follows from that for a piece. Nothing is
 * kept for the pieces themselves, of which there can be any number. */
#ifndef HOP_RENDER_PIECES_SWITCHBOARD_H
#define HOP_RENDER_PIECES_SWITCHBOARD_H

#include "render/pieces/art.h"
#include "render/pieces/signal_look.h"

/* Ticks after which every animation of a change has ended. */
enum { LONG_AGO = 600 };

typedef struct {
    int32_t age;          /* ticks since it changed */
    int32_t to_change;    /* until a beat or a timed bell changes it; 0 if none will */
    int32_t countdown_of; /* the whole of that bell's ticks; 0 for a beat */
} SignalTiming;

typedef struct {
    SignalLook looks[MAX_SIGNALS + 1];
    SignalTiming timings[MAX_SIGNALS + 1];
    Signals on, unseen;
    Signals rhythmic; /* they change so often that no animation may linger */
} Switchboard;

void switchboard_animate(void *memory, const Play *play, bool cut);

/* Not for an icon. */
const Switchboard *switchboard_of(const Art *art);

/* Of the signal that it uses in that way. It is for icons too. */
SignalLook switchboard_look(const Art *art, const Piece *piece, SignalUse use);

/* The share that is left of the time for which a bell has turned it on; 0 if none has. */
double switchboard_countdown(const Art *art, SignalId signal);

/* Which of its signals a switched piece takes its colour from. */
static inline SignalUse switch_of(const Piece *piece)
{
    return piece->signals[SIGNAL_IF] != NO_SIGNAL ? SIGNAL_IF : SIGNAL_UNLESS;
}

/* How a switched piece stands. For a maker, that is as if every signal were off. */
struct Presence {
    bool there;
    bool waiting; /* it will be there once the cat or a crate is out of its way */
    bool rhythmic;
    double age;       /* ticks since it came or went */
    double countdown; /* as above, if the end of it will make the piece come or go */
    double warning;   /* from 0 to 1, in swells, when it is about to */
    double shiver;    /* sideways, at the same time */
};

Presence presence_of(const Art *art, const Piece *piece);

#endif
