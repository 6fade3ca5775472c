/* The symbols on keys and buttons, drawn as shapes so that they need no font. */
#ifndef HOP_RENDER_TEXT_SYMBOLS_H
#define HOP_RENDER_TEXT_SYMBOLS_H

#include "render/gfx/pen.h"

/* As a share of the text's size. */
#define SYMBOL_WIDTH 0.92

bool is_symbol(uint32_t character);

/* In white, in a square from 0 to 1 with y down. Any other character is an empty box. */
void symbol_draw(const Pen *pen, uint32_t character);

#endif
