/* The F1 overlay, and the reach outlines that it shares with the editor and the tuning panel. */
#ifndef HOP_RENDER_VIEWS_JUMP_PREVIEW_H
#define HOP_RENDER_VIEWS_JUMP_PREVIEW_H

#include "render/views/annotations.h"
#include "screens/app.h"

void jump_preview_draw(const Sheet *sheet, const App *app, double blend);
void jump_preview_draw_reach(const Sheet *sheet, const Reach *reach);

/* Names the outlines, from the bottom left corner at that point. */
void jump_preview_draw_legend(const Ui *ui, const Stage *stage, Vec corner);

/* The world's coordinates, beside the pointer. */
void jump_preview_draw_pointer(const Ui *ui, ScreenPoint pointer, Position position);

#endif
