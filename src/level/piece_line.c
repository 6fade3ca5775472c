#include "level/piece_line.h"

#include <assert.h>
#include <string.h>

#include "base/number.h"

typedef struct {
    PieceLine *written;
    PieceSpans *spans;
    Scanner *scanner;
} Reading;

/* How many of a type's numbers come straight after its name. */
static int leading_numbers(const PieceType *type)
{
    int count = 0;
    while (count < MOST_TYPE_NUMBERS && type->numbers[count].role && !type->numbers[count].word)
        count++;
    return count;
}

static bool keep(Reading reading, const PieceType *type, int which, Number number)
{
    const NumberInfo info =
        type->numbers[which].role > ROLE_DY
            ? type->numbers[which]
            : (NumberInfo){.low = -MAX_COORDINATE, MAX_COORDINATE, "a coordinate"};
    if (!scan_in_range(reading.scanner, number, info.low, info.high, info.what))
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

static bool read_numbers(Reading reading, const PieceType *type)
{
    const int most = leading_numbers(type);
    int least = 0;
    for (int i = 0; i < most; i++) {
        reading.written->numbers[type->first_number + i] = type->numbers[i].usual;
        least += !type->numbers[i].usual;
    }
    Number numbers[MOST_TYPE_NUMBERS];
    const int count = scan_numbers(reading.scanner, numbers, least, most, type->usage);
    bool good = count >= 0;
    for (int i = 0; i < count; i++)
        good = keep(reading, type, i, numbers[i]) &&
               is_in_order(reading.scanner, &numbers[i], type->numbers[i].role) && good;
    return good;
}

/* --- Endings --- */

/* An ending's name, or the word before one of its numbers. */
typedef struct {
    const char *name;
    TypeId ending;
    int number; /* -1 for the name */
} EndingWord;

enum { MOST_ENDING_WORDS = (TYPE_COUNT - FIRST_ENDING) * (1 + MOST_TYPE_NUMBERS) };

static size_t list_ending_words(EndingWord words[MOST_ENDING_WORDS])
{
    size_t count = 0;
    for (TypeId ending = FIRST_ENDING; ending < TYPE_COUNT; ending++) {
        const PieceType *type = piece_types[ending];
        words[count++] = (EndingWord){type->name, ending, -1};
        for (int i = 0; i < MOST_TYPE_NUMBERS; i++) {
            if (type->numbers[i].word)
                words[count++] = (EndingWord){type->numbers[i].word, ending, i};
        }
    }
    return count;
}

static bool refuse_ending(const Scanner *scanner, Word word, TypeId kind, TypeId ending)
{
    const char *takers[FIRST_ENDING] = {""};
    size_t count = 0;
    for (TypeId other = 0; other < FIRST_ENDING; other++) {
        if (kind_takes(other, ending))
            takers[count++] = piece_words[other];
    }
    if (count == 1)
        return scan_error(scanner, word, "only %s %s can %s; remove this ending",
                          strchr("aeiou", *takers[0]) ? "an" : "a", takers[0], piece_words[ending]);
    Buffer list = {0};
    word_add_list(&list, NAMES_OF(takers, count), " and ");
    scan_error(scanner, word, "a %s cannot %s; only %s can", piece_words[kind], piece_words[ending],
               list.data);
    buffer_free(&list);
    return false;
}

static bool read_ending(Reading reading, EndingWord meaning, Word word)
{
    PieceLine *written = reading.written;
    const PieceType *type = piece_types[meaning.ending];
    if (!kind_takes(written->kind, meaning.ending))
        return refuse_ending(reading.scanner, word, written->kind, meaning.ending);
    if (meaning.number < 0) {
        line_toggle(written, meaning.ending);
        return read_numbers(reading, type);
    }
    if (!line_has(written, meaning.ending))
        return scan_error(reading.scanner, word, "\"%s\" belongs after a %s; write \"%s\"",
                          word_text(word).text, type->name, type->usage);
    Number number;
    return scan_number(reading.scanner, &number, type->numbers[meaning.number].what) &&
           keep(reading, type, meaning.number, number);
}

static bool read_endings(Reading reading)
{
    Scanner *scanner = reading.scanner;
    EndingWord words[MOST_ENDING_WORDS];
    const Names names = NAMES_IN(words, list_ending_words(words));
    Word seen[MOST_ENDING_WORDS] = {{0}};
    const char *usage = piece_types[reading.written->kind]->usage;
    for (Word word = scan_peek(scanner); word.length; word = scan_peek(scanner)) {
        if (word_find(word, names) < 0 && !word_nearest(word, names, NULL))
            return scan_end(scanner, usage);
        int row;
        if (!scan_choice(scanner, names, "word", &row))
            return false;
        if (seen[row].length)
            return scan_error(scanner, word, "\"%s\" is on this line twice; remove one",
                              words[row].name);
        seen[row] = word;
        if (!read_ending(reading, words[row], word))
            return false;
        reading.spans->endings.length = (size_t)(scanner->at - reading.spans->endings.text);
        /* A stray word after an ending that has more words was likely meant for one of those. */
        if ((size_t)row + 1 < names.count && words[row + 1].number >= 0)
            usage = piece_types[words[row].ending]->usage;
    }
    for (size_t row = 0; row < names.count; row++) {
        const PieceType *type = piece_types[words[row].ending];
        if (seen[row].length && words[row].number < 0 && type->check &&
            !type->check(reading.written, scanner, seen[row]))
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
    if (!read_numbers(reading, type))
        return false;
    spans->endings.text = scanner->at + strspn(scanner->at, "])");
    if (!(type->traits & TRAIT_SPEAKS))
        return !scan_peek(scanner).length || read_endings(reading);
    written->text = scan_text(scanner);
    return written->text.length ||
           scan_error(scanner, written->text, "the text is missing; write \"%s\"", type->usage);
}

/* --- Writing --- */

static void write_type(Buffer *out, const PieceLine *written, const PieceType *type)
{
    buffer_add_string(out, type->name);
    for (int i = 0; i < MOST_TYPE_NUMBERS && type->numbers[i].role; i++) {
        const NumberInfo *info = &type->numbers[i];
        const Milli value = written->numbers[type->first_number + i];
        if ((info->word || info->usual) && value == info->usual)
            continue;
        if (info->word)
            buffer_format(out, " %s", info->word);
        buffer_format(out, " %s", number_text(value).text);
    }
}

void piece_write_endings(Buffer *out, const PieceLine *written)
{
    for (TypeId id = written->kind; (id = line_next_type(written, id)) < TYPE_COUNT;) {
        buffer_add_char(out, ' ');
        write_type(out, written, piece_types[id]);
    }
}

void piece_write(Buffer *out, const PieceLine *written)
{
    write_type(out, written, piece_types[written->kind]);
    piece_write_endings(out, written);
    if (piece_types[written->kind]->traits & TRAIT_SPEAKS) {
        buffer_add_char(out, ' ');
        buffer_add(out, written->text.text, written->text.length);
    }
}

Piece piece_from_line(const PieceLine *written, int32_t line)
{
    const PieceType *kind = piece_types[written->kind];
    Box box = {INT64_MAX, INT64_MIN, INT64_MAX, INT64_MIN};
    for (int i = 0; i < MOST_TYPE_NUMBERS; i++) {
        const Length value = length_from_milli(written->numbers[i]);
        if (role_is_x(kind->numbers[i].role))
            box = (Box){min64(box.left, value), max64(box.right, value), box.bottom, box.top};
        else if (role_is_y(kind->numbers[i].role))
            box = (Box){box.left, box.right, min64(box.bottom, value), max64(box.top, value)};
    }
    Piece piece = {.range = box, .box = box, .line = line, .type = kind, .written = *written};
    for (TypeId id = written->kind; id < TYPE_COUNT; id = line_next_type(written, id)) {
        piece.traits |= piece_types[id]->traits;
        if (piece_types[id]->prepare)
            piece_types[id]->prepare(&piece);
    }
    piece.traits |= piece_moves(&piece) && piece_is(&piece, TRAITS_GROUND) ? TRAIT_LIFT : 0;
    return piece;
}
