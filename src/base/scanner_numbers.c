/* The scanner's numbers. The hard part is the comma, which some people type between numbers and
 * others inside them. */
#include "base/scanner.h"

#include <string.h>

#include "base/number.h"

static size_t count_in(Word word, char character)
{
    size_t count = 0;
    for (size_t i = 0; i < word.length; i++)
        count += word.text[i] == character;
    return count;
}

/* Whether anything but bare commas stands between the numbers ahead. */
static bool numbers_are_spaced(Scanner ahead)
{
    scan_word(&ahead);
    for (;;) {
        const char *gap = ahead.at;
        const Word word = scan_word(&ahead);
        if (!word_starts_number(word))
            return false;
        if (word.text != gap + 1 || *gap != ',')
            return true;
    }
}

/* As in 1,000 or 12,500, but not 0,125. */
static bool could_be_thousands(Word word)
{
    if (word.length < 5 || word.text[word.length - 4] != ',')
        return false;
    const size_t sign = word.text[0] == '-' || word.text[0] == '+';
    return word.length - sign <= 7 && word.text[sign] != '0';
}

static bool read_number(const Scanner *scanner, Word word, const char *usage, Number *number)
{
    const size_t commas = count_in(word, ',');
    if (commas > 1 || (commas == 1 && count_in(word, '.')))
        return scan_error(scanner, word,
                          "\"%s\" can be read two ways; put spaces between numbers, a point "
                          "before decimals and nothing between thousands",
                          word_text(word).text);
    if (word.text - scanner->start >= 2 && word.text[-1] == ',' && word.text[-2] == ' ')
        return scan_error(scanner, word,
                          "\",%s\" can be read two ways; write \"0.%s\", or drop the comma",
                          word_text(word).text, word_text(word).text);
    number->word = word;
    if (!number_parse(word.text, word.length, &number->value))
        return scan_error(scanner, word, "\"%s\" is not a number; write \"%s\"",
                          word_text(word).text, usage);
    if (could_be_thousands(word))
        diagnose(scanner->diagnostics, SEVERITY_WARNING, scan_place(scanner, word),
                 "\"%s\" can be read two ways and is taken as %s; write that, or drop the comma "
                 "if it marks thousands",
                 word_text(word).text, number_text(number->value).text);
    return true;
}

static void report_too_few(const Scanner *scanner, const Number *numbers, int count, int least,
                           const char *usage)
{
    for (int i = 0; i < count; i++) {
        if (count_in(numbers[i].word, ',')) {
            scan_error(scanner, numbers[i].word,
                       "\"%s\" can be read two ways, and as %s it leaves too few numbers; put a "
                       "space after a comma that separates, as in \"%s\"",
                       word_text(numbers[i].word).text, number_text(numbers[i].value).text, usage);
            return;
        }
    }
    scan_error(scanner, (Word){scanner->at, 0}, "expected %d number%s but found %d; write \"%s\"",
               least, plural(least), count, usage);
}

int scan_numbers(Scanner *scanner, Number *numbers, int least, int most, const char *usage)
{
    const bool commas_separate = most > 1 && !numbers_are_spaced(*scanner);
    int count = 0;
    while (count < most) {
        Word word = scan_peek(scanner);
        if (!word.length || (count >= least && !word_starts_number(word)))
            break;
        const char *comma = commas_separate ? memchr(word.text, ',', word.length) : NULL;
        if (comma && count + 1 == most) {
            scan_error(scanner, word,
                       "too many numbers, or a decimal comma: the line can be read two ways; put "
                       "spaces between the numbers, as in \"%s\"",
                       usage);
            return -1;
        }
        if (comma)
            word.length = (size_t)(comma - word.text);
        if (!read_number(scanner, word, usage, &numbers[count++]))
            return -1;
        scanner->at = word.text + word.length;
    }
    if (count >= least)
        return count;
    report_too_few(scanner, numbers, count, least, usage);
    return -1;
}

bool scan_number(Scanner *scanner, Number *number, const char *usage)
{
    return scan_numbers(scanner, number, 1, 1, usage) == 1;
}

bool scan_in_range(const Scanner *scanner, Number number, Milli low, Milli high, const char *what)
{
    if (number.value >= low && number.value <= high)
        return true;
    return scan_error(scanner, number.word, "%s is out of range for %s; use %s to %s",
                      word_text(number.word).text, what, number_text(low).text,
                      number_text(high).text);
}

bool scan_is_whole(const Scanner *scanner, Number number, const char *what)
{
    if (number.value % MILLI_ONE == 0 && !could_be_thousands(number.word))
        return true;
    return scan_error(scanner, number.word, "%s needs a whole number in plain digits, not \"%s\"",
                      what, word_text(number.word).text);
}

bool scan_whole(Scanner *scanner, int64_t low, int64_t high, const char *usage, int64_t *value)
{
    Number number = {0};
    if (!scan_number(scanner, &number, usage) || !scan_is_whole(scanner, number, usage) ||
        !scan_in_range(scanner, number, low * MILLI_ONE, high * MILLI_ONE, usage))
        return false;
    *value = number.value / MILLI_ONE;
    return true;
}

bool scan_is_readable(const Source *source, int newest_format, Diagnostics *diagnostics)
{
    if (source->problem)
        diagnose_unreadable(diagnostics, source, source->problem);
    for (int32_t line = 1; line <= source_line_count(source); line++) {
        Scanner scanner = scanner_at(source, line, diagnostics);
        if (!word_is(scan_word(&scanner), "format"))
            continue;
        const Word word = scan_peek(&scanner);
        int64_t version;
        if (!scan_whole(&scanner, 1, NUMBER_HUGE / MILLI_ONE, "format 1", &version))
            continue;
        if (version > newest_format)
            return scan_error(&scanner, word,
                              "format %s is newer than this game, which reads format %d; "
                              "update Island Hop",
                              word_text(word).text, newest_format);
        scan_end(&scanner, "format 1");
    }
    return !source->problem;
}
