/* The F1 overlay, and the reach outlines that it shares with the editor and the tuning panel. */
#ifndef HOP_RENDER_OVERLAY_H
#define HOP_RENDER_OVERLAY_H

#include "game/app.h"
#include "render/annotations.h"

void overlay_draw(const Sheet *sheet, const App *app, double blend);
void overlay_draw_reach(const Sheet *sheet, const Reach *reach);

/* Names the outlines, from the bottom left corner at that point. */
void overlay_draw_legend(const Ui *ui, const Stage *stage, Vec corner);

/* The world's coordinates, beside the pointer. */
void overlay_draw_pointer(const Ui *ui, ScreenPoint pointer, Position position);

#endif
