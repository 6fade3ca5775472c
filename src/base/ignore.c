#include "base/ignore.h"

#include <string.h>

#include "base/encoding.h"

static uint32_t next_character(const char **at, const char *end)
{
    return *at < end ? character_plain(utf8_next(at, end)) : 0;
}

static bool is_letter(uint32_t character)
{
    return character >= 'a' && character <= 'z';
}

/* Steps past any spaces and then the word. */
static bool accept(const char **at, const char *end, const char *word)
{
    for (const char *next = *at; next < end && character_is_space(next_character(&next, end));)
        *at = next;
    while (*word && next_character(at, end) == (uint32_t)*word)
        word++;
    return !*word;
}

bool ignore_begins(const char *text, const char *end)
{
    return accept(&text, end, "check") && accept(&text, end, ":") && accept(&text, end, "ignore") &&
           !is_letter(next_character(&text, end));
}

bool ignore_is_on(const char *line)
{
    const char *end = line + strlen(line);
    bool in_word = false;
    for (const char *at = strchr(line, '#'); at && at < end;) {
        const char *here = at;
        const bool letter = is_letter(next_character(&at, end));
        if (letter && !in_word && ignore_begins(here, end))
            return true;
        in_word = letter;
    }
    return false;
}
