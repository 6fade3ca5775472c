#include "base/encoding.h"

#include <string.h>

static uint32_t from_windows_1252(uint8_t byte)
{
    static const uint16_t differing[32] = {
        0x20ac, 0xfffd, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xfffd, 0x017d, 0xfffd, 0xfffd, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
        0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0xfffd, 0x017e, 0x0178};
    return byte >= 0x80 && byte < 0xa0 ? differing[byte - 0x80] : byte;
}

static bool is_surrogate(uint32_t character)
{
    return character >= 0xd800 && character <= 0xdfff;
}

uint32_t utf8_next(const char **at, const char *end)
{
    static const uint32_t smallest[4] = {0, 0x80, 0x800, 0x10000};
    const uint8_t lead = (uint8_t) * *at;
    const char *rest = ++*at;
    if (lead < 0xc2 || lead > 0xf4)
        return from_windows_1252(lead);

    int more = 1 + (lead >= 0xe0) + (lead >= 0xf0);
    uint32_t character = lead & (0x3fU >> more);
    for (int i = 0; i < more; i++) {
        if (rest + i >= end || ((uint8_t)rest[i] & 0xc0) != 0x80)
            return from_windows_1252(lead);
        character = character << 6 | ((uint8_t)rest[i] & 0x3fU);
    }
    if (character < smallest[more] || character > 0x10ffff || is_surrogate(character))
        return from_windows_1252(lead);
    *at += more;
    return character;
}

void utf8_add(Buffer *buffer, uint32_t character)
{
    static const uint32_t lead[4] = {0, 0xc0, 0xe0, 0xf0};
    int more = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    buffer_add_char(buffer, (char)(lead[more] | character >> (6 * more)));
    while (more-- > 0)
        buffer_add_char(buffer, (char)(0x80 | (character >> (6 * more) & 0x3f)));
}

void utf8_add_printable(Buffer *buffer, const char *text, size_t length)
{
    for (const char *end = text + length; text < end;) {
        uint32_t character = utf8_next(&text, end);
        if (character == '\t')
            character = ' ';
        utf8_add(buffer, character_is_control(character) ? '?' : character);
    }
}

char *printable_copy(const char *text)
{
    Buffer buffer = {0};
    utf8_add_printable(&buffer, text, strlen(text));
    return buffer_take(&buffer);
}

Encoding encoding_detect(const char *bytes, size_t length)
{
    if (length < 2)
        return ENCODING_UTF8;
    const uint8_t first = (uint8_t)bytes[0];
    const uint8_t second = (uint8_t)bytes[1];
    /* Without a mark, UTF-16 shows by the zero half of its first character, which is ASCII. */
    if ((first == 0xff && second == 0xfe) || (first != 0 && second == 0))
        return ENCODING_UTF16_LITTLE;
    if ((first == 0xfe && second == 0xff) || (first == 0 && second != 0))
        return ENCODING_UTF16_BIG;
    return ENCODING_UTF8;
}

static uint32_t utf16_unit(Encoding encoding, const char *at)
{
    bool big = encoding == ENCODING_UTF16_BIG;
    return (uint32_t)(uint8_t)at[!big] << 8 | (uint8_t)at[big];
}

uint32_t encoding_next(Encoding encoding, const char **at, const char *end)
{
    if (encoding == ENCODING_UTF8)
        return utf8_next(at, end);
    if (end - *at < 2) {
        *at = end;
        return REPLACEMENT_CHARACTER;
    }
    uint32_t first = utf16_unit(encoding, *at);
    *at += 2;
    if (!is_surrogate(first))
        return first;
    uint32_t second = end - *at >= 2 ? utf16_unit(encoding, *at) : 0;
    if (first >= 0xdc00 || second < 0xdc00 || second > 0xdfff)
        return REPLACEMENT_CHARACTER;
    *at += 2;
    return 0x10000 + ((first - 0xd800) << 10) + (second - 0xdc00);
}

bool utf8_is_valid(const char *text, size_t length)
{
    for (const char *end = text + length; text < end;) {
        const char *before = text;
        if (utf8_next(&text, end) >= 0x80 && text == before + 1)
            return false;
    }
    return true;
}

static void utf16_add(Buffer *buffer, Encoding encoding, uint32_t unit)
{
    const bool big = encoding == ENCODING_UTF16_BIG;
    buffer_add_char(buffer, (char)(big ? unit >> 8 : unit));
    buffer_add_char(buffer, (char)(big ? unit : unit >> 8));
}

void encoding_add(Buffer *buffer, Encoding encoding, bool windows_1252, uint32_t character)
{
    if (encoding != ENCODING_UTF8) {
        if (character >= 0x10000)
            utf16_add(buffer, encoding, 0xd800 + ((character - 0x10000) >> 10));
        utf16_add(buffer, encoding,
                  character >= 0x10000 ? 0xdc00 + (character & 0x3ff) : character);
        return;
    }
    for (uint32_t byte = 0x80; windows_1252 && character >= 0x80 && byte <= 0xff; byte++) {
        if (from_windows_1252((uint8_t)byte) == character) {
            buffer_add_char(buffer, (char)byte);
            return;
        }
    }
    utf8_add(buffer, character);
}

bool character_is_space(uint32_t character)
{
    if (character < 0x80)
        return character == ' ' || character == '\t' || character == '\f' || character == '\v';
    return character == 0xa0 || (character >= 0x2000 && character <= 0x200b) ||
           character == 0x200e || character == 0x200f || character == 0x202f ||
           character == 0x205f || character == 0x2060 || character == 0x3000 ||
           character == BYTE_ORDER_MARK;
}

uint32_t character_plain(uint32_t character)
{
    if (character >= 0xff01 && character <= 0xff5e)
        character -= 0xff01 - '!';
    if (character >= 'A' && character <= 'Z')
        return character - 'A' + 'a';
    if (character == 0x2212 || (character >= 0x2010 && character <= 0x2015))
        return '-';
    if (character >= 0x201c && character <= 0x201e)
        return '"';
    return character;
}
