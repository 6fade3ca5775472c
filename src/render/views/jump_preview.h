/* Dotted outlines of the jumps that the cat could make. */
#ifndef HOP_RENDER_VIEWS_JUMP_PREVIEW_H
#define HOP_RENDER_VIEWS_JUMP_PREVIEW_H

#include "editor/jump_reach.h"
#include "render/views/annotations.h"

void jump_preview_draw(const Markup *markup, const JumpReach *reach);

/* Names the outlines, from the bottom left corner at that point. */
void jump_preview_draw_legend(const Ui *ui, const Stage *stage, Vec corner);

/* Says what the line round a lift is, if there is one. */
void jump_preview_name_lifts_reach(const Markup *markup, const JumpReach *reach, Crowd *crowd);

#endif
