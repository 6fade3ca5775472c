/* Warnings about a stage's words that only the fonts can give. */
#ifndef HOP_RENDER_VIEWS_TEXT_CHECK_H
#define HOP_RENDER_VIEWS_TEXT_CHECK_H

#include "level/stage.h"
#include "render/views/ui.h"

/* Of a character that no font has, and of a sign that is too long to show. With no font at all it
 * says nothing. */
void text_check_stage(const Ui *ui, const Stage *stage, Diagnostics *diagnostics);

#endif
