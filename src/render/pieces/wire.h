/* The dotted wires that show what a source works. */
#ifndef HOP_RENDER_PIECES_WIRE_H
#define HOP_RENDER_PIECES_WIRE_H

#include "render/pieces/sources.h"

/* For how long a pulse travels, however far that is. */
#define PULSE_TICKS 26.0

typedef enum {
    WIRE_BURIED, /* it runs under the ground */
    WIRE_SLUNG,  /* it hangs in the air */
    WIRE_FLOWN,  /* it is only the wake of its pulse, and fades */
} WireForm;

/* From every one of a group, to the nearest piece that uses its signal and the next few gates. */
void wires_draw(const Pen *pen, const Art *art, const Group *sources, WireForm form);

/* Where a flown pulse is on its way to the nearest. Returns false if there is no such piece. */
bool wire_find_pulse(const Art *art, const Piece *source, Vec *at);

#endif
