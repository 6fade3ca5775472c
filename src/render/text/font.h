/* Lines of text. Each run is shaped and drawn once at each size, and then copied. */
#ifndef HOP_RENDER_TEXT_FONT_H
#define HOP_RENDER_TEXT_FONT_H

#include "render/gfx/draw_list.h"
#include "ui/direction.h"

typedef struct Font Font;

typedef struct {
    int size; /* in pixels */
    Colour colour;
    bool even_digits; /* so that a running clock does not wobble */
    Flow flow;        /* of the paragraph that it is a line of; if neutral, its own */
} TextStyle;

/* A character comes from the first of the files that has it. If none of them is a font, no text is
 * drawn, and the first try says so on stderr. */
Font *font_open(char *const *paths, size_t count);
void font_close(Font *font);

bool font_is_usable(Font *font);
bool font_can_draw(Font *font, uint32_t character);

void font_draw(Font *font, DrawList *list, int left, int baseline, Word text, TextStyle style);
int font_measure(Font *font, Word text, TextStyle style);

/* How far from the text's left end a cursor is that follows that many bytes. */
int font_cursor(Font *font, Word text, size_t before, TextStyle style);

#endif
