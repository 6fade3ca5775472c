/* The colour and the symbol that all the parts of a signal share. */
#ifndef HOP_RENDER_PIECES_SIGNAL_LOOK_H
#define HOP_RENDER_PIECES_SIGNAL_LOOK_H

#include "level/stage.h"
#include "render/gfx/pen.h"

/* No two signals of a stage have the same symbol, so colour is never needed to tell them apart. */
typedef struct {
    uint8_t colour, symbol;
} SignalLook;

typedef struct {
    Colour light, main, shade, dark;
} Paint;

/* Those whose only sources are triggers, which the player does not see. */
Signals signals_unseen(const Stage *stage);

/* By SignalId. */
void signal_looks_choose(SignalLook looks[MAX_SIGNALS + 1], const Stage *stage);

/* What a name would get if it were the only one. */
SignalLook signal_look_alone(SignalName name);

Paint signal_paint(SignalLook look);

/* Different for every look, and under 65,536. */
static inline int64_t signal_look_number(SignalLook look)
{
    return look.colour * 256 + look.symbol;
}

#endif
