#include "level/signal_name.h"

#include <string.h>

#include "base/encoding.h"

SignalName signal_name(Word word)
{
    SignalName name = {{0}};
    size_t length = 0;
    for (const char *at = word.text, *end = at + word.length; at < end;) {
        const char *first = at;
        const uint32_t plain = character_plain(utf8_next(&at, end));
        const size_t size = plain < 0x80 ? 1 : (size_t)(at - first);
        if (length + size > LONGEST_SIGNAL_NAME)
            return (SignalName){{0}};
        memcpy(name.text + length, first, size);
        if (plain < 0x80)
            name.text[length] = (char)(plain == '_' ? '-' : plain);
        length += size;
    }
    return name;
}

bool signal_name_read(Word *name, Scanner *scanner, const char *usage)
{
    *name = scan_word(scanner);
    if (word_starts_number(*name))
        return scan_error(scanner, *name,
                          "\"%s\" is where the signal's name belongs; write \"%s\", with a word "
                          "such as \"red\" for NAME",
                          word_text(*name).text, usage);
    if (!name->length || *name->text == '<' || *name->text == '>')
        return scan_error(scanner, *name, "the signal's name is missing; write \"%s\"", usage);
    return *signal_name(*name).text ||
           scan_error(scanner, *name,
                      "this name is too long for a signal; use at most %d bytes, which is one for "
                      "each plain letter",
                      LONGEST_SIGNAL_NAME);
}
