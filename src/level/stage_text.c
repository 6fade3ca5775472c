#include "level/stage_text.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "level/piece_line.h"

/* A scanner over one line of text, whose messages nobody reads. */
static Scanner quiet_scanner(const char *line, Diagnostics *ignored)
{
    static const Source nowhere = {.path = ""};
    return (Scanner){&nowhere, ignored, 0, line, line, line + strlen(line)};
}

static bool read_piece(const char *line, PieceLine *piece, PieceSpans *spans)
{
    Diagnostics ignored = {0};
    Scanner scanner = quiet_scanner(line, &ignored);
    const int kind = word_find(scan_word(&scanner), KIND_NAMES);
    const bool read = kind >= 0 && piece_read(piece, (TypeId)kind, &scanner, spans);
    diagnostics_free(&ignored);
    return read;
}

bool stage_text_read_piece(const char *line, PieceLine *piece)
{
    PieceSpans spans;
    return read_piece(line, piece, &spans);
}

static bool says(const char *line, const PieceLine *piece)
{
    PieceLine read;
    if (!stage_text_read_piece(line, &read))
        return false;
    Buffer one = {0};
    Buffer other = {0};
    piece_write(&one, &read);
    piece_write(&other, piece);
    const bool same = buffer_equals(&one, &other);
    buffer_free(&one);
    buffer_free(&other);
    return same;
}

static char *with_replaced(const char *line, Word old, Word new)
{
    Buffer text = {0};
    buffer_add(&text, line, (size_t)(old.text - line));
    buffer_add(&text, new.text, new.length);
    buffer_add_string(&text, old.text + old.length);
    return buffer_take(&text);
}

/* Swaps the numbers and the text that differ, from the right, so that the spans stay true. */
static char *with_parts_swapped(const char *line, const PieceLine *old, PieceSpans spans,
                                const PieceLine *new)
{
    char *text =
        old->text.length ? with_replaced(line, old->text, new->text) : mem_copy_string(line);
    for (;;) {
        int last = -1;
        for (int i = 0; i < PIECE_NUMBERS; i++) {
            if (spans.numbers[i].length && old->numbers[i] != new->numbers[i] &&
                (last < 0 || spans.numbers[i].text > spans.numbers[last].text))
                last = i;
        }
        if (last < 0)
            return text;
        const Word span = {text + (spans.numbers[last].text - line), spans.numbers[last].length};
        char *swapped = with_replaced(text, span, word_from(number_text(new->numbers[last]).text));
        free(text);
        text = swapped;
        spans.numbers[last].length = 0;
    }
}

static char *with_new_endings(const char *line, const PieceLine *piece)
{
    PieceLine old;
    PieceSpans spans;
    if (!read_piece(line, &old, &spans))
        return mem_copy_string(line);
    Buffer endings = {0};
    piece_write_endings(&endings, piece);
    char *text = with_replaced(line, spans.endings, word_from(buffer_string(&endings)));
    buffer_free(&endings);
    return text;
}

/* From the spaces before the "#" that follows `last`; or the end of the line. */
static const char *comment_after(Word last)
{
    const char *end = last.text + last.length;
    const char *comment = end + strcspn(end, "#");
    while (comment > end && (comment[-1] == ' ' || comment[-1] == '\t'))
        comment--;
    return comment;
}

static const char *comment_of(const char *line)
{
    PieceLine piece;
    PieceSpans spans;
    if (!read_piece(line, &piece, &spans))
        return strchr(line, '\0');
    return comment_after(piece.text.length ? piece.text : spans.endings);
}

Word stage_text_note(const char *line)
{
    const char *note = comment_of(line);
    note += strspn(note, " \t");
    note += *note == '#';
    return word_from(note + strspn(note, " \t"));
}

char *stage_text_change_note(const char *line, const char *note)
{
    const char *comment = comment_of(line);
    const Word old = stage_text_note(line);
    if (*note && old.length)
        return with_replaced(line, old, word_from(note));
    return string_format("%.*s%s%s", (int)(comment - line), line, *note ? " # " : "", note);
}

static char *written_afresh(const char *line, const PieceLine *piece)
{
    Buffer text = {0};
    buffer_add(&text, line, strspn(line, " \t"));
    piece_write(&text, piece);
    buffer_add_string(&text, comment_of(line));
    return buffer_take(&text);
}

char *stage_text_change_piece(const char *line, const PieceLine *piece)
{
    PieceLine old;
    PieceSpans spans;
    if (!read_piece(line, &old, &spans))
        return NULL;
    /* Three ways, each changing more of the line. The reader is the judge of which is enough. */
    char *swapped = with_parts_swapped(line, &old, spans, piece);
    if (says(swapped, piece))
        return swapped;
    char *text = with_new_endings(swapped, piece);
    free(swapped);
    if (says(text, piece))
        return text;
    free(text);
    text = written_afresh(line, piece);
    /* A piece that breaks a limit is passed on, for the stage's reader to say what is wrong. */
    if (!piece->text.length || says(text, piece))
        return text;
    free(text);
    return NULL;
}

/* New headings go after the last one that comes before the first piece. */
static int32_t end_of_headings(const Source *source)
{
    int32_t last = 0;
    bool in_opening_comment = true;
    for (int32_t line = 1; line <= source_line_count(source); line++) {
        Scanner scanner = scanner_at(source, line, NULL);
        const Word word = scan_word(&scanner);
        if (word_find(word, KIND_NAMES) >= 0)
            break;
        in_opening_comment = in_opening_comment && !word.length && scanner.at < scanner.end;
        if (word.length || in_opening_comment)
            last = line;
    }
    return last;
}

/* Whether the line is that heading's. If so, `value` gets what it says. */
static bool read_heading(const Source *source, int32_t line, const char *word, const char *key,
                         Word *value)
{
    Scanner scanner = scanner_at(source, line, NULL);
    if (!scan_accept(&scanner, word) || (key && !scan_accept(&scanner, key)))
        return false;
    /* Only in text and in paths can a "#" be anything but a comment. */
    Scanner as_text = scanner;
    const Word text = scan_text(&as_text);
    const Word first = scan_word(&scanner);
    const bool is_text = !strcmp(word, "name") || !strcmp(word, "author");
    const bool alone = !scan_peek(&scanner).length && (first.text[first.length] != '#' || key);
    *value = alone && !is_text && text.text[0] != '"' ? first : text;
    return true;
}

int32_t stage_text_find_heading(const Source *source, const char *word, const char *key)
{
    int32_t line = source_line_count(source);
    for (Word value; line && !read_heading(source, line, word, key, &value);)
        line--;
    return line;
}

void stage_text_remove_heading(LineEdits *edits, const Source *source, const char *word,
                               const char *key)
{
    for (int32_t line = 1; line <= source_line_count(source); line++) {
        Word value;
        if (!read_heading(source, line, word, key, &value))
            continue;
        const char *comment = strchr(value.text + value.length, '#');
        line_edits_add(edits, line, comment ? LINE_REPLACE : LINE_REMOVE,
                       comment ? mem_copy_string(comment) : NULL);
    }
}

static void set_line(LineEdits *edits, const Source *source, const char *word, const char *key,
                     const char *value)
{
    const int32_t line = stage_text_find_heading(source, word, key);
    char *whole =
        string_format("%s%s%s%s%s", word, key ? " " : "", key ? key : "", *value ? " " : "", value);
    Word old = word_from("");
    if (!line) {
        line_edits_add(edits, end_of_headings(source), LINE_ADD_AFTER, whole);
        return;
    }
    read_heading(source, line, word, key, &old);
    line_edits_add(edits, line, LINE_REPLACE,
                   old.length ? with_replaced(source_line(source, line), old, word_from(value))
                              : string_format("%s%s%s", whole, *old.text ? " " : "", old.text));
    free(whole);
}

void stage_text_set_heading(LineEdits *edits, const Source *source, const char *word,
                            const char *value)
{
    set_line(edits, source, word, NULL, value);
}

void stage_text_set_feel_key(LineEdits *edits, const Source *source, FeelKey key, Milli value)
{
    set_line(edits, source, "set", feel_keys[key].name, feel_value_text(key, value).text);
}
