#include "base/scanner.h"

#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "base/ignore.h"

Scanner scanner_at(const Source *source, int32_t line, Diagnostics *diagnostics)
{
    const char *text = source_line(source, line);
    return (Scanner){source, diagnostics, line, text, text, text + strlen(text)};
}

bool scan_next_line(Scanner *scanner)
{
    while (scanner->line < source_line_count(scanner->source)) {
        *scanner = scanner_at(scanner->source, scanner->line + 1, scanner->diagnostics);
        const Word first = scan_peek(scanner);
        if (first.length && !word_is(first, "format"))
            return true;
    }
    return false;
}

Place scan_place(const Scanner *scanner, Word word)
{
    return (Place){scanner->source, scanner->line, (int32_t)(word.text - scanner->start)};
}

bool scan_error(const Scanner *scanner, Word word, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    diagnose_v(scanner->diagnostics, SEVERITY_ERROR, scan_place(scanner, word), format, arguments);
    va_end(arguments);
    return false;
}

bool scan_report_repeat(const Scanner *scanner, Word word, const char *name, int32_t first)
{
    return scan_error(scanner, word, "a second \"%s\"; the first is on line %d, so remove one",
                      name, first);
}

bool scan_is_given(const Scanner *scanner, Word word, const char *usage)
{
    return word.length || scan_error(scanner, word, "something is missing; write \"%s\"", usage);
}

static bool is_digit(uint32_t character)
{
    return character >= '0' && character <= '9';
}

static bool is_one_of(uint32_t character, const char *set)
{
    /* No set has a letter or a digit, and most characters are one. */
    const bool mark = character > 0 && character < 0x80 && !is_digit(character) &&
                      !(character >= 'a' && character <= 'z');
    return mark && strchr(set, (int)character);
}

/* The plain form of the character at `at`: a space for any space, and 0 at the end. */
static uint32_t character_at(const Scanner *scanner, const char *at, const char **next)
{
    if (at < scanner->end && *at >= ' ' && *at <= '~') {
        *next = at + 1;
        return (uint8_t)ascii_lower(*at);
    }
    uint32_t character = at < scanner->end ? utf8_next(&at, scanner->end) : 0;
    *next = at;
    return character_is_space(character) ? ' ' : character_plain(character);
}

static void skip_any_of(Scanner *scanner, const char *set)
{
    const char *next;
    while (is_one_of(character_at(scanner, scanner->at, &next), set))
        scanner->at = next;
}

Word scan_word(Scanner *scanner)
{
    static const char *const separators = " ,;:=[]()\"";
    skip_any_of(scanner, separators);
    const char *first = scanner->at;
    const char *next;
    if (is_one_of(character_at(scanner, first, &next), "<>")) {
        scanner->at = next;
        skip_any_of(scanner, "=");
        return (Word){first, (size_t)(scanner->at - first)};
    }
    for (uint32_t previous = 0;; scanner->at = next) {
        const uint32_t character = character_at(scanner, scanner->at, &next);
        const char *unused;
        /* A comma between digits stays in the word, for scan_numbers to judge. */
        const bool joins = character == ',' && is_digit(previous) &&
                           is_digit(character_at(scanner, next, &unused));
        if (!character || is_one_of(character, "#<>") ||
            (is_one_of(character, separators) && !joins))
            return (Word){first, (size_t)(scanner->at - first)};
        previous = character;
    }
}

Word scan_peek(const Scanner *scanner)
{
    Scanner ahead = *scanner;
    return scan_word(&ahead);
}

int scan_accept_any(Scanner *scanner, Names names)
{
    const int row = word_find(scan_peek(scanner), names);
    if (row >= 0)
        scan_word(scanner);
    return row;
}

bool scan_accept(Scanner *scanner, const char *name)
{
    return scan_accept_any(scanner, NAMES_OF(&name, 1)) == 0;
}

bool scan_choice(Scanner *scanner, Names names, const char *what, int *row)
{
    const Word word = scan_word(scanner);
    *row = word_find(word, names);
    if (*row >= 0)
        return true;
    char *advice = word_advice(word, names);
    if (word.length)
        scan_error(scanner, word, "unknown %s \"%s\"; %s", what, word_text(word).text, advice);
    else
        scan_error(scanner, word, "the %s is missing; %s", what, advice);
    free(advice);
    return false;
}

Word scan_text(Scanner *scanner)
{
    /* Punctuation that closes what came before is not text: "name: Foo", "sign [1, 2] Hello". */
    skip_any_of(scanner, "]),;:=");
    const char *before_space = scanner->at;
    skip_any_of(scanner, " ");
    const char *next;
    const char *unused;
    if (is_one_of(character_at(scanner, scanner->at, &next), ":=") &&
        character_at(scanner, next, &unused) == ' ') {
        scanner->at = next;
        skip_any_of(scanner, " ");
    }

    Word text = {scanner->at, 0};
    bool after_space = scanner->at > before_space;
    for (const char *at = text.text; at < scanner->end; at = next) {
        const uint32_t character = character_at(scanner, at, &next);
        const uint32_t following = character_at(scanner, next, &unused);
        const bool spaced = after_space && (following == ' ' || !following);
        if (*at == '#' && (spaced || ignore_begins(next, scanner->end)))
            break;
        after_space = character == ' ';
        if (!after_space)
            text.length = (size_t)(next - text.text);
    }
    scanner->at = scanner->end;
    return text;
}

Word scan_path(Scanner *scanner)
{
    Word path = scan_text(scanner);
    if (path.length >= 2 && path.text[0] == '"' && path.text[path.length - 1] == '"')
        return (Word){path.text + 1, path.length - 2};
    return path;
}

Word scan_name(Scanner *scanner)
{
    skip_any_of(scanner, " ,;:=[]()");
    const char *first;
    if (character_at(scanner, scanner->at, &first) != '"')
        return scan_word(scanner);
    for (const char *at = first, *next; at < scanner->end; at = next) {
        if (character_at(scanner, at, &next) == '"') {
            scanner->at = next;
            return (Word){first, (size_t)(at - first)};
        }
    }
    return scan_word(scanner);
}

bool scan_end(Scanner *scanner, const char *usage)
{
    const Word extra = scan_word(scanner);
    if (!extra.length)
        return true;
    if (word_starts_number(extra))
        return scan_error(scanner, extra, "too many numbers; write \"%s\"", usage);
    return scan_error(scanner, extra, "unexpected \"%s\"; write \"%s\", and put # before a comment",
                      word_text(extra).text, usage);
}

bool word_starts_number(Word word)
{
    if (!word.length)
        return false;
    const uint32_t first = character_plain(utf8_next(&word.text, word.text + word.length));
    return is_digit(first) || is_one_of(first, "+-.");
}
