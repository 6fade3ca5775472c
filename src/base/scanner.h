/* The one line reader that every file format shares. It takes words, numbers and text as people
 * type them. A function that returns false has reported why. */
#ifndef HOP_BASE_SCANNER_H
#define HOP_BASE_SCANNER_H

#include "base/diagnostics.h"
#include "base/exact.h"
#include "base/word.h"

#define FORMAT_VERSION 1

typedef struct {
    const Source *source;
    Diagnostics *diagnostics;
    int32_t line;
    const char *start, *at, *end;
} Scanner;

typedef struct {
    Milli value;
    Word word;
} Number;

Scanner scanner_at(const Source *source, int32_t line, Diagnostics *diagnostics);

/* Goes on to the next line that says anything but the format. A reader starts at line 0. */
bool scan_next_line(Scanner *scanner);

Place scan_place(const Scanner *scanner, Word word);

/* Always returns false. */
bool scan_error(const Scanner *scanner, Word word, const char *format, ...) PRINTF_LIKE(3, 4);

/* Of a line that a file can have only one of, and has on line `first`. Always returns false. */
bool scan_report_repeat(const Scanner *scanner, Word word, const char *name, int32_t first);

/* Whether a word or a text that the line needs is not empty. */
bool scan_is_given(const Scanner *scanner, Word word, const char *usage);

/* The next word; it is empty at the end of the line or at a comment. */
Word scan_word(Scanner *scanner);
Word scan_peek(const Scanner *scanner);

/* Takes the next word only if it is `name`. */
bool scan_accept(Scanner *scanner, const char *name);
/* The same for any of `names`. Returns its row, or -1. */
int scan_accept_any(Scanner *scanner, Names names);

/* One of `names`, each of which is a `what`. */
bool scan_choice(Scanner *scanner, Names names, const char *what, int *row);

/* The rest of the line, up to a "#" with space on both sides, or one that begins IGNORE_COMMENT. */
Word scan_text(Scanner *scanner);

/* The same, less any quotes around it. */
Word scan_path(Scanner *scanner);

/* A word; or, between quotes, any text. */
Word scan_name(Scanner *scanner);

/* `usage` shows how the line is written, such as "island LEFT RIGHT TOP". */
bool scan_end(Scanner *scanner, const char *usage);

/* From `least` to `most` numbers. Returns how many, or -1 after an error. */
int scan_numbers(Scanner *scanner, Number *numbers, int least, int most, const char *usage);
bool scan_number(Scanner *scanner, Number *number, const char *usage);
bool scan_whole(Scanner *scanner, int64_t low, int64_t high, const char *usage, int64_t *value);
bool scan_in_range(const Scanner *scanner, Number number, Milli low, Milli high, const char *what);
bool scan_is_whole(const Scanner *scanner, Number number, const char *what);
bool word_starts_number(Word word);

/* Reports a file that could not be read, and checks its `format` lines. When it fails the rest is
 * best left unread, because a newer format's lines would only give misleading messages. */
bool scan_is_readable(const Source *source, int newest_format, Diagnostics *diagnostics);

#endif
