/* What F1 shows over a run: the grid, collision shapes, line numbers and the cat's path. */
#ifndef HOP_RENDER_VIEWS_OVERLAY_H
#define HOP_RENDER_VIEWS_OVERLAY_H

#include "editor/shapes.h"
#include "render/views/annotations.h"
#include "run/run.h"

void overlay_draw(const Markup *markup, const Run *run, ScreenPoint pointer, double blend);

/* The world's coordinates, beside the pointer. */
void overlay_draw_pointer(const Ui *ui, ScreenPoint pointer, Position position);

#endif
