/* Reads a piece's line, by what its types say of it. */
#include "level/piece_line.h"

#include <assert.h>
#include <string.h>

#include "base/number.h"
#include "level/signal_name.h"

typedef struct {
    PieceLine *written;
    PieceSpans *spans;
    Scanner *scanner;
} Reading;

static bool keep(Reading reading, const PieceType *type, int which, Number number)
{
    NumberInfo info = type_number(type, which);
    if (info.role <= ROLE_DY)
        info = (NumberInfo){.low = -MAX_COORDINATE, MAX_COORDINATE, "a coordinate"};
    if (!scan_in_range(reading.scanner, number, info.low, info.high, info.what) ||
        (info.role == ROLE_COUNT && !scan_is_whole(reading.scanner, number, info.what)))
        return false;
    assert(type->first_number + which < PIECE_NUMBERS);
    reading.written->numbers[type->first_number + which] = (int32_t)number.value;
    reading.spans->numbers[type->first_number + which] = number.word;
    return true;
}

/* LEFT comes just before RIGHT, and TOP just before BOTTOM, in every line that has them. */
static bool is_in_order(const Scanner *scanner, const Number *number, NumberRole role)
{
    if (role != ROLE_RIGHT && role != ROLE_BOTTOM)
        return true;
    const bool sideways = role == ROLE_RIGHT;
    const Milli first = number[-1].value;
    if (sideways ? first < number->value : first > number->value)
        return true;
    return scan_error(
        scanner, number[-1].word, "%s (%s) must be %s (%s); %s", sideways ? "left" : "top",
        number_text(first).text, sideways ? "less than right" : "above bottom",
        number_text(number->value).text, first == number->value ? "move them apart" : "swap them");
}

static bool keep_points(Reading reading, const PieceType *type, const Number *numbers, int count)
{
    const Word next = scan_peek(reading.scanner);
    if (word_starts_number(next))
        return scan_error(reading.scanner, next,
                          "over the limit of %d points a %s; remove some of them", MOST_POINTS,
                          type->name);
    if (count % 2)
        return scan_error(reading.scanner, numbers[count - 1].word,
                          "this DX has no DY after it; write \"%s\"", type->usage);
    reading.written->point_count = count / 2;
    bool good = true;
    for (int i = 0; i < count; i++)
        good = keep(reading, type, type_number_count(type) + i, numbers[i]) && good;
    return good;
}

/* A type's numbers from `first` to before `end`, and its points if it has any. */
static bool read_numbers(Reading reading, const PieceType *type, int first, int end)
{
    if (first == end)
        return true;
    int least = type->has_points ? 2 : 0;
    for (int i = first; i < end; i++) {
        reading.written->numbers[type->first_number + i] = type->numbers[i].usual;
        least += !type->numbers[i].usual && !type->numbers[i].optional;
    }
    Number numbers[MOST_TYPE_NUMBERS + 2 * MOST_POINTS];
    const int own = end - first;
    const int count = scan_numbers(reading.scanner, numbers, least,
                                   own + (type->has_points ? 2 * MOST_POINTS : 0), type->usage);
    if (count < 0)
        return false;
    bool good = true;
    for (int i = 0; i < count && i < own; i++)
        good = keep(reading, type, first + i, numbers[i]) &&
               is_in_order(reading.scanner, &numbers[i], type->numbers[first + i].role) && good;
    return (!type->has_points || keep_points(reading, type, numbers + own, count - own)) && good;
}

static bool read_signal(Reading reading, const PieceType *type)
{
    Word *name = &reading.written->signals[type->signal_use];
    if (!signal_name_read(name, reading.scanner, type->usage))
        return false;
    return type->signal_use != SIGNAL_GIVEN || !word_is(*name, FLIP_NAME) ||
           scan_error(reading.scanner, *name,
                      "\"" FLIP_NAME "\" is built in, and only jumps change it; give this %s "
                      "another name",
                      type->name);
}

static bool read_picture(Reading reading, const PieceType *type)
{
    const Word name = reading.written->picture = scan_name(reading.scanner);
    Milli number;
    return (name.length && !number_parse(name.text, name.length, &number)) ||
           scan_error(reading.scanner, name, "the %s's name is missing; write \"%s\"", type->name,
                      type->usage);
}

/* All that comes straight after a type's name. */
static bool read_type(Reading reading, const PieceType *type)
{
    if (type->names_picture && !read_picture(reading, type))
        return false;
    for (int i = type_leading_numbers(type); i < type_number_count(type); i++)
        reading.written->numbers[type->first_number + i] = type->numbers[i].usual;
    int first = 0;
    if (type->numbers[0].role == ROLE_CHOICE) {
        int row;
        if (!scan_choice(reading.scanner, type->numbers[0].choices, type->numbers[0].what, &row))
            return false;
        reading.written->numbers[type->first_number + first++] = row;
    }
    if (type->names_signal) {
        if (!read_numbers(reading, type, first, type->numbers_before_name) ||
            !read_signal(reading, type))
            return false;
        first = type->numbers_before_name;
    }
    return read_numbers(reading, type, first, type_leading_numbers(type));
}

/* --- Endings --- */

/* An ending's name, or the word before one of a type's numbers. */
typedef struct {
    const char *name;
    TypeId type;
    int number; /* -1 for the name */
} EndingWord;

enum { MOST_ENDING_WORDS = (1 + TYPE_COUNT - FIRST_ENDING) * (1 + MOST_TYPE_NUMBERS) };

static size_t list_ending_words(EndingWord words[MOST_ENDING_WORDS], TypeId kind)
{
    size_t count = 0;
    for (TypeId id = kind; id < TYPE_COUNT; id = id == kind ? FIRST_ENDING : id + 1) {
        const PieceType *type = piece_types[id];
        if (id != kind)
            words[count++] = (EndingWord){type->name, id, -1};
        for (int i = 0; i < MOST_TYPE_NUMBERS; i++) {
            if (type->numbers[i].word)
                words[count++] = (EndingWord){type->numbers[i].word, id, i};
        }
    }
    return count;
}

/* Several motions have a "phase". It belongs to the one that was begun last on the line. */
static size_t latest_owner(const EndingWord *words, size_t count, size_t row,
                           const Word begun[TYPE_COUNT])
{
    for (size_t other = row + 1; other < count; other++) {
        const Word rival = begun[words[other].type];
        const Word own = begun[words[row].type];
        if (rival.length && !strcmp(words[other].name, words[row].name) &&
            (!own.length || rival.text > own.text))
            row = other;
    }
    return row;
}

static const char *article(const char *noun)
{
    return strchr("aeiou", *noun) ? "an" : "a";
}

static bool refuse_ending(const Scanner *scanner, Word word, TypeId kind, TypeId ending)
{
    const char *verb = piece_types[ending]->verb ? piece_types[ending]->verb : piece_words[ending];
    const char *name = piece_words[kind];
    const char *takers[FIRST_ENDING] = {""};
    size_t count = 0;
    for (TypeId other = 0; other < FIRST_ENDING; other++) {
        if (kind_takes(other, ending))
            takers[count++] = piece_words[other];
    }
    if (count == 1)
        return scan_error(scanner, word, "only %s %s can %s; remove this ending",
                          article(takers[0]), takers[0], verb);
    if (count > FIRST_ENDING / 2)
        return scan_error(scanner, word, "%s %s cannot %s; remove this ending", article(name), name,
                          verb);
    Buffer list = {0};
    word_add_list(&list, NAMES_OF(takers, count), " and ");
    scan_error(scanner, word, "%s %s cannot %s; only %s can", article(name), name, verb, list.data);
    buffer_free(&list);
    return false;
}

static bool read_ending(Reading reading, EndingWord meaning, Word word)
{
    PieceLine *written = reading.written;
    const PieceType *type = piece_types[meaning.type];
    if (meaning.type != written->kind && !kind_takes(written->kind, meaning.type))
        return refuse_ending(reading.scanner, word, written->kind, meaning.type);
    if (meaning.number < 0) {
        line_toggle(written, meaning.type);
        return read_type(reading, type);
    }
    if (!line_has(written, meaning.type))
        return scan_error(reading.scanner, word, "\"%s\" belongs after %s %s; write \"%s\"",
                          word_text(word).text, article(type->name), type->name, type->usage);
    if (type->numbers[meaning.number].role == ROLE_SWITCH) {
        written->numbers[type->first_number + meaning.number] = 1;
        return true;
    }
    Number number;
    return scan_number(reading.scanner, &number, type->numbers[meaning.number].what) &&
           keep(reading, type, meaning.number, number);
}

static bool read_endings(Reading reading)
{
    Scanner *scanner = reading.scanner;
    const PieceLine *written = reading.written;
    EndingWord words[MOST_ENDING_WORDS];
    const Names names = NAMES_IN(words, list_ending_words(words, written->kind));
    bool seen[MOST_ENDING_WORDS] = {false};
    Word begun[TYPE_COUNT] = {{0}};
    const char *usage = piece_types[written->kind]->usage;
    for (Word word = scan_peek(scanner); word.length; word = scan_peek(scanner)) {
        if (word_find(word, names) < 0 && !word_nearest(word, names, NULL))
            return scan_end(scanner, usage);
        int found;
        if (!scan_choice(scanner, names, "word", &found))
            return false;
        const size_t row = latest_owner(words, names.count, (size_t)found, begun);
        const PieceType *type = piece_types[words[row].type];
        if (seen[row])
            return scan_error(scanner, word, "\"%s\" is on this line twice; remove one",
                              words[row].name);
        seen[row] = true;
        if (!read_ending(reading, words[row], word))
            return false;
        if (words[row].number < 0 || words[row].type == written->kind)
            begun[words[row].type] = word;
        reading.spans->endings.length = (size_t)(scanner->at - reading.spans->endings.text);
        /* A stray word after an ending that has more words was likely meant for one of those. */
        if (type->names_signal || type_leading_numbers(type) < type_number_count(type))
            usage = type->usage;
    }
    for (TypeId id = written->kind; id < TYPE_COUNT; id = line_next_type(written, id)) {
        if (piece_types[id]->check && !piece_types[id]->check(written, scanner, begun[id]))
            return false;
    }
    return true;
}

bool piece_read(PieceLine *written, TypeId kind, Scanner *scanner, PieceSpans *spans)
{
    const PieceType *type = piece_types[kind];
    const Reading reading = {written, spans, scanner};
    *spans = (PieceSpans){0};
    *written = (PieceLine){.kind = kind};
    if (!read_type(reading, type))
        return false;
    spans->endings.text = scanner->at + strspn(scanner->at, "])");
    if (!(type->traits & TRAIT_SPEAKS))
        return !scan_peek(scanner).length || read_endings(reading);
    written->text = scan_text(scanner);
    return written->text.length ||
           scan_error(scanner, written->text, "the text is missing; write \"%s\"", type->usage);
}
