/* Where lines end. */
#ifndef HOP_RENDER_TEXT_WRAP_H
#define HOP_RENDER_TEXT_WRAP_H

#include "render/text/font.h"

/* As many whole words as fit in that many pixels, or as many letters of one that is too long by
 * itself. It is never empty unless the text is. */
Word wrap_first_line(Font *font, const char *text, int width, TextStyle style);

#endif
