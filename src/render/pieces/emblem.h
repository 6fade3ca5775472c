/* Draws a signal's symbol. */
#ifndef HOP_RENDER_PIECES_EMBLEM_H
#define HOP_RENDER_PIECES_EMBLEM_H

#include "render/pieces/signal_look.h"

void emblem_draw(const Pen *pen, Vec at, double radius, SignalLook look, Colour colour);

/* On a disc: dark on the signal's colour if it is `bright`, and otherwise the other way round. */
void emblem_draw_badge(const Pen *pen, Vec at, double radius, SignalLook look, bool bright);

/* Likewise on a flat card at the pen's origin. It points down, or if `tied` along a string
 * to its lower left. */
void emblem_draw_tag(const Pen *pen, double radius, SignalLook look, bool bright, bool tied);

/* On a dark face at the pen's origin, inside a dial. */
void emblem_draw_timer(const Pen *pen, double radius, SignalLook look, double share);

/* A ring of which that share is lit. It empties clockwise from the top. */
void emblem_draw_dial(const Pen *pen, Vec at, double radius, SignalLook look, double share);

#endif
