/* Which way each part of a line reads, by the implicit rules of Unicode's bidirectional algorithm.
 * The characters that embed or override a direction are ignored. */
#ifndef HOP_UI_DIRECTION_H
#define HOP_UI_DIRECTION_H

#include "base/word.h"
#include "ui/characters.h"

/* Of its first letter, and left to right if it has none. */
Flow text_flow(Word text);

/* To go after a user's words in a line of ours. It is invisible, and keeps their last punctuation
 * with them if they read from right to left. */
const char *text_closing_mark(Word text);

/* A level is odd where the text reads from right to left, and higher within a part that reads the
 * other way. `whole` is the flow of the paragraph. */
void direction_levels(const uint32_t *characters, size_t count, Flow whole, uint8_t *levels);

/* Gives the parts that have those levels in their order on the screen, from the left. */
void direction_order(const uint8_t *levels, size_t count, uint16_t *order);

#endif
