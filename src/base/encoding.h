/* Characters: UTF-8 inside the program, and whatever people's editors save outside it. */
#ifndef HOP_BASE_ENCODING_H
#define HOP_BASE_ENCODING_H

#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"

#define REPLACEMENT_CHARACTER 0xfffdU
#define BYTE_ORDER_MARK 0xfeffU
#define DOS_END_OF_FILE 0x1a

typedef enum { ENCODING_UTF8, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG } Encoding;

/* Reads one character and steps past it. A byte that is not part of a UTF-8 sequence is read as
 * Windows-1252, which also copes with a file that has been through two editors. */
uint32_t utf8_next(const char **at, const char *end);
void utf8_add(Buffer *buffer, uint32_t character);

bool utf8_is_valid(const char *text, size_t length);

static inline bool character_is_control(uint32_t character)
{
    return character < ' ' || (character >= 0x7f && character < 0xa0);
}

static inline char ascii_lower(char byte)
{
    return (char)(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte);
}

/* Adds text that is safe for a terminal: control characters become "?", and tabs spaces. */
void utf8_add_printable(Buffer *buffer, const char *text, size_t length);
/* The same as a new string, for the caller to free. */
char *printable_copy(const char *text);

Encoding encoding_detect(const char *bytes, size_t length);
uint32_t encoding_next(Encoding encoding, const char **at, const char *end);

/* In a file that has Windows-1252 accents, a character that has a byte there is written as that. */
void encoding_add(Buffer *buffer, Encoding encoding, bool windows_1252, uint32_t character);

/* Spaces of every width, and the invisible marks that come along when text is pasted. */
bool character_is_space(uint32_t character);

/* The ASCII character that a typographic dash, quote or full-width form stands for, in lower
 * case. Any other character is returned as it is. */
uint32_t character_plain(uint32_t character);

#endif
