/* Text, through SDL_ttf. Each glyph is drawn once at each size and then copied. A glyph that the
 * first font lacks comes from the next one that has it. */
#ifndef HOP_RENDER_GFX_FONT_H
#define HOP_RENDER_GFX_FONT_H

#include <stdbool.h>
#include <stddef.h>

#include "base/word.h"
#include "render/gfx/draw_list.h"

typedef struct Font Font;

typedef struct {
    int size; /* in pixels */
    Colour colour;
    bool even_digits; /* so that a running clock does not wobble */
} TextStyle;

/* With no usable file among `paths` it says so once on stderr, and then draws nothing. */
Font *font_open(char *const *paths, size_t count);
void font_close(Font *font);

/* Both return the text's width. With no list, nothing is drawn. */
int font_draw(Font *font, DrawList *list, int left, int baseline, Word text, TextStyle style);
int font_measure(Font *font, Word text, TextStyle style);

#endif
