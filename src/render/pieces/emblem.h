/* Draws a signal's symbol. */
#ifndef HOP_RENDER_PIECES_EMBLEM_H
#define HOP_RENDER_PIECES_EMBLEM_H

#include "render/pieces/signal_look.h"

void emblem_draw(const Pen *pen, Vec at, double radius, SignalLook look, Colour colour);

/* On a disc: dark on the signal's colour if it is `bright`, and otherwise the other way round. */
void emblem_draw_badge(const Pen *pen, Vec at, double radius, SignalLook look, bool bright);

/* A ring of which that share is lit. It empties clockwise from the top. */
void emblem_draw_dial(const Pen *pen, Vec at, double radius, SignalLook look, double share);

#endif
