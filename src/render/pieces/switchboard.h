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
    bool foreseen;        /* whether its last change came when it was due */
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

/* The share that is left of a bell's time, or of a beat's warning; otherwise 0. */
double switchboard_countdown(const Art *art, SignalId signal);

/* Which of its signals a switched piece takes its colour from. */
static inline SignalUse switch_of(const Piece *piece)
{
    return piece->signals[SIGNAL_IF] != NO_SIGNAL ? SIGNAL_IF : SIGNAL_UNLESS;
}

/* How a switched piece stands. For a maker, that is as if every signal were off. */
struct Presence {
    bool there;
    bool waiting; /* it is due, or nearly, but the cat or a crate is in its way */
    bool rhythmic;
    bool foreseen;    /* it came or went when it was due */
    double age;       /* ticks since it came or went */
    double due;       /* ticks until it will; LONG_AGO until the warning begins */
    double countdown; /* as above, if the end of it will make the piece come or go */
    double urgency;   /* from 0 to 1 through the warning */
    double pulse;     /* from 0 to 1, in three swells, at the same time */
    double shiver;    /* sideways, likewise */
};

/* Of one that is not changing. */
static inline Presence presence_steady(bool there)
{
    return (Presence){.there = there, .age = LONG_AGO, .due = LONG_AGO};
}

Presence presence_of(const Art *art, const Piece *piece);

#endif
