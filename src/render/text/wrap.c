#include "render/text/wrap.h"

#include "base/encoding.h"
#include "render/text/runs.h"

/* A place between two letters. */
typedef struct {
    uint16_t before; /* bytes */
    bool between_words;
} Gap;

/* Thai and Lao write these before the consonant that they are said after. */
static bool is_leading_vowel(uint32_t character)
{
    return (character >= 0xe40 && character <= 0xe44) || (character >= 0xec0 && character <= 0xec4);
}

/* The last is at the end of the text, or of the longest line. */
static size_t find_gaps(const char *text, Gap gaps[LONGEST_LINE])
{
    const char *end = text;
    while (*end && end - text < (ptrdiff_t)LONGEST_LINE * 4)
        end++;
    size_t count = 0;
    const char *at = text;
    uint32_t last = utf8_next(&at, end);
    for (int read = 1; at < end && read < LONGEST_LINE; read++) {
        const uint16_t before = (uint16_t)(at - text);
        const uint32_t next = utf8_next(&at, end);
        if (!character_is_mark(next) && !is_leading_vowel(last))
            gaps[count++] = (Gap){before, characters_may_part(last, next)};
        last = next;
    }
    gaps[count++] = (Gap){(uint16_t)(at - text), !*at};
    return count;
}

Word wrap_first_line(Font *font, const char *text, int width, TextStyle style)
{
    if (!*text)
        return word_from(text);
    Gap gaps[LONGEST_LINE];
    size_t fitting = 0;
    size_t too_far = find_gaps(text, gaps);
    /* Most text fits, so all of it is tried first. */
    for (size_t gap = too_far - 1; gap > fitting; gap = (fitting + too_far) / 2) {
        if (font_measure(font, (Word){text, gaps[gap].before}, style) <= width)
            fitting = gap;
        else
            too_far = gap;
    }
    size_t chosen = fitting + 1;
    while (chosen && !gaps[chosen - 1].between_words)
        chosen--;
    Word line = {text, gaps[chosen ? chosen - 1 : fitting].before};
    while (line.length > 1 && text[line.length - 1] == ' ')
        line.length--;
    return line;
}
