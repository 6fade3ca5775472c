/* A trigger is unseen in play, so this is for makers. */
#ifndef HOP_RENDER_PIECES_TRIGGER_H
#define HOP_RENDER_PIECES_TRIGGER_H

#include "render/pieces/signal_look.h"

void trigger_draw_box(const Pen *pen, const Piece *trigger, SignalLook look, bool on);

#endif
