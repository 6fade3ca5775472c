#include "base/word.h"

#include <string.h>

#include "base/encoding.h"
#include "base/exact.h"

enum { LONGEST_NAME = 31 };

Word word_from(const char *string)
{
    return (Word){string, strlen(string)};
}

static uint32_t folded(uint32_t character)
{
    return character == '_' ? '-' : character_plain(character);
}

bool word_is(Word word, const char *name)
{
    const char *at = word.text;
    const char *end = at + word.length;
    if (at < end && *at >= 'a' && *at <= 'z' && *at != ascii_lower(*name)) /* most names, at once */
        return false;
    for (const char *name_end = name + strlen(name); name < name_end;) {
        if (at == end || folded(utf8_next(&at, end)) != folded(utf8_next(&name, name_end)))
            return false;
    }
    return at == end;
}

static const char *name_at(Names names, size_t row)
{
    return *(const char *const *)(const void *)((const char *)names.first + row * names.stride);
}

bool word_read_hex(Word word, size_t digits, uint64_t *value)
{
    *value = 0;
    for (size_t i = 0; i < word.length; i++) {
        const uint32_t digit = character_plain((uint8_t)word.text[i]);
        if ((digit < '0' || digit > '9') && (digit < 'a' || digit > 'f'))
            return false;
        *value = *value << 4 | (digit <= '9' ? digit - '0' : digit - 'a' + 10);
    }
    return word.length == digits;
}

int word_find(Word word, Names names)
{
    for (size_t row = 0; row < names.count; row++) {
        if (word_is(word, name_at(names, row)))
            return (int)row;
    }
    return -1;
}

/* How many letters must be added, dropped, changed or swapped with a neighbour. */
static int64_t slips_between(Word word, const char *name)
{
    const size_t length = strlen(name);
    if (word.length > LONGEST_NAME || length > LONGEST_NAME)
        return LONGEST_NAME;
    int64_t cost[LONGEST_NAME + 1][LONGEST_NAME + 1] = {{0}};
    for (size_t i = 0; i <= word.length; i++) {
        for (size_t j = 0; j <= length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = (int64_t)(i + j);
                continue;
            }
            const uint32_t typed = folded((uint8_t)word.text[i - 1]);
            const uint32_t meant = folded((uint8_t)name[j - 1]);
            cost[i][j] = min64(min64(cost[i - 1][j], cost[i][j - 1]) + 1,
                               cost[i - 1][j - 1] + (typed != meant));
            if (i > 1 && j > 1 && typed == folded((uint8_t)name[j - 2]) &&
                folded((uint8_t)word.text[i - 2]) == meant)
                cost[i][j] = min64(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[word.length][length];
}

const char *word_nearest(Word word, Names names, const char *rival)
{
    const int64_t too_many = word.length <= 4 ? 2 : 3;
    int64_t fewest = rival ? slips_between(word, rival) : too_many;
    for (size_t row = 0; row < names.count; row++) {
        int64_t slips = slips_between(word, name_at(names, row));
        if (slips < fewest) {
            fewest = slips;
            rival = name_at(names, row);
        }
    }
    return rival;
}

void word_add_list(Buffer *message, Names names, const char *before_last)
{
    for (size_t row = 0; row < names.count; row++) {
        if (row > 0)
            buffer_add_string(message, row + 1 == names.count ? before_last : ", ");
        buffer_add_string(message, name_at(names, row));
    }
}

char *word_advice(Word word, Names names)
{
    const char *nearest = word.length ? word_nearest(word, names, NULL) : NULL;
    if (nearest)
        return string_format("did you mean \"%s\"?", nearest);
    Buffer advice = {0};
    buffer_add_string(&advice, "use ");
    word_add_list(&advice, names, " or ");
    return buffer_take(&advice);
}

WordText word_text(Word word)
{
    WordText shown = {{0}};
    const size_t room = sizeof shown.text - sizeof "...";
    size_t length = word.length > room ? room : word.length;
    while (length > 0 && length < word.length && ((uint8_t)word.text[length] & 0xc0) == 0x80)
        length--;
    if (length)
        memcpy(shown.text, word.text, length);
    if (length < word.length)
        memcpy(shown.text + length, "...", sizeof "...");
    return shown;
}
