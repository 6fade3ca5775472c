/* A piece's line, read and written. */
#include "level/piece.h"

#include <string.h>

#include "base/memory.h"
#include "level/feel.h"

#define MOVE_USAGE "move DX DY SECONDS [phase 0..1] [rest SECONDS]"
#define LONGEST_MOVE (3600 * MILLI_ONE)
#define LONGEST_CRUMBLE (600 * MILLI_ONE)

typedef struct {
    PieceLine *written;
    PieceSpans *spans;
} Reading;

static int32_t *number_in(PieceLine *written, int number)
{
    int32_t *const others[] = {&written->move.dx,      &written->move.dy,
                               &written->move.seconds, &written->move.phase,
                               &written->move.rest,    &written->crumble_seconds};
    return number < MAX_PIECE_VALUES ? &written->values[number] : others[number - MAX_PIECE_VALUES];
}

Milli piece_number(const PieceLine *written, int number)
{
    PieceLine copy = *written;
    return *number_in(&copy, number);
}

void piece_set_number(PieceLine *written, int number, Milli value)
{
    *number_in(written, number) = (int32_t)value;
}

static void keep(Reading reading, int which, Number number)
{
    piece_set_number(reading.written, which, number.value);
    reading.spans->numbers[which] = number.word;
}

static bool value_in_range(const Scanner *scanner, Number number, ValueRole role)
{
    if (role == ROLE_HEIGHT)
        return scan_in_range(scanner, number, 100, 1000 * MILLI_ONE, "a spring's height");
    if (role == ROLE_SPEED)
        return scan_in_range(scanner, number, -MAX_SPEED, MAX_SPEED, "a wind's speed");
    return scan_in_range(scanner, number, -MAX_COORDINATE, MAX_COORDINATE, "a coordinate");
}

/* LEFT comes just before RIGHT, and TOP just before BOTTOM, in every line that has them. */
static bool value_in_order(const Scanner *scanner, const Number *number, ValueRole role)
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

static bool read_values(Reading reading, Scanner *scanner)
{
    const PieceInfo *info = &piece_kinds[reading.written->kind];
    Number numbers[MAX_PIECE_VALUES];
    const int count = scan_numbers(scanner, numbers, info->least, info->most, info->usage);
    bool good = count >= 0;
    for (int i = 0; i < count; i++) {
        if (value_in_range(scanner, numbers[i], info->roles[i]) &&
            value_in_order(scanner, &numbers[i], info->roles[i]))
            keep(reading, i, numbers[i]);
        else
            good = false;
    }
    return good;
}

static bool read_amount(Reading reading, Scanner *scanner, int which, Milli high, const char *usage)
{
    Number number;
    if (!scan_number(scanner, &number, usage) || !scan_in_range(scanner, number, 0, high, usage))
        return false;
    keep(reading, which, number);
    return true;
}

static bool read_move(Reading reading, Scanner *scanner)
{
    Number numbers[3];
    if (scan_numbers(scanner, numbers, 3, 3, MOVE_USAGE) < 0 ||
        !value_in_range(scanner, numbers[0], ROLE_X) ||
        !value_in_range(scanner, numbers[1], ROLE_Y) ||
        !scan_in_range(scanner, numbers[2], 100, LONGEST_MOVE, "a move's seconds"))
        return false;
    for (int i = 0; i < 3; i++)
        keep(reading, NUMBER_DX + i, numbers[i]);
    return true;
}

static bool move_is_possible(const PieceLine *written, const Scanner *scanner, Word where)
{
    const Milli journey = ticks_to_milli(ticks_from_milli(written->move.seconds) -
                                         2 * (int64_t)ticks_from_milli(written->move.rest));
    if (journey <= 0)
        return scan_error(scanner, where,
                          "resting %s seconds at each end leaves none of the %s to move in; "
                          "shorten the rest or lengthen the move",
                          number_text(written->move.rest).text,
                          number_text(written->move.seconds).text);
    /* Two journeys share the time, and the easing peaks at 1.5 times their mean speed. */
    const Milli distance = max64(abs64(written->move.dx), abs64(written->move.dy));
    const Milli fastest = 3 * distance * MILLI_ONE / journey;
    if (fastest > MAX_SPEED)
        return scan_error(
            scanner, where,
            "this move reaches %s units/s, over the limit of %s; give it more seconds",
            number_text(fastest).text, number_text(MAX_SPEED).text);
    return true;
}

typedef enum { ENDING_MOVE, ENDING_PHASE, ENDING_REST, ENDING_CRUMBLE, ENDING_COUNT } Ending;

static bool read_ending(Reading reading, Scanner *scanner, Ending ending, Word word)
{
    PieceLine *written = reading.written;
    const PieceInfo *info = &piece_kinds[written->kind];
    if (ending == ENDING_CRUMBLE) {
        if (!info->can_crumble)
            return scan_error(scanner, word, "only an island can crumble; remove this ending");
        written->crumbles = true;
        return read_amount(reading, scanner, NUMBER_CRUMBLE, LONGEST_CRUMBLE, "crumble SECONDS");
    }
    if (!info->can_move)
        return scan_error(scanner, word,
                          "a %s cannot move; only island, rock, bee, thorns, spring and fish can",
                          info->name);
    if (ending == ENDING_MOVE)
        return read_move(reading, scanner);
    if (!written->move.seconds)
        return scan_error(scanner, word, "\"%s\" belongs after a move; write \"" MOVE_USAGE "\"",
                          word_text(word).text);
    if (ending == ENDING_PHASE)
        return read_amount(reading, scanner, NUMBER_PHASE, MILLI_ONE, "phase 0..1");
    return read_amount(reading, scanner, NUMBER_REST, LONGEST_MOVE, "rest SECONDS");
}

static bool read_endings(Reading reading, Scanner *scanner)
{
    const PieceLine *written = reading.written;
    static const char *const words[ENDING_COUNT] = {"move", "phase", "rest", "crumble"};
    const Names names = NAMES_OF(words, ENDING_COUNT);
    Word seen[ENDING_COUNT] = {{0}};
    for (Word word = scan_peek(scanner); word.length; word = scan_peek(scanner)) {
        if (!word_nearest(word, names, NULL)) {
            const bool in_move = written->move.seconds != 0;
            return scan_end(scanner, in_move ? MOVE_USAGE : piece_kinds[written->kind].usage);
        }
        int ending;
        if (!scan_choice(scanner, names, "word", &ending))
            return false;
        if (seen[ending].length)
            return scan_error(scanner, word, "\"%s\" is on this line twice; remove one",
                              words[ending]);
        seen[ending] = word;
        if (!read_ending(reading, scanner, (Ending)ending, word))
            return false;
        reading.spans->endings.length = (size_t)(scanner->at - reading.spans->endings.text);
    }
    return !written->move.seconds || move_is_possible(written, scanner, seen[ENDING_MOVE]);
}

bool piece_read(PieceLine *written, PieceKind kind, Scanner *scanner, PieceSpans *spans)
{
    const Reading reading = {written, spans};
    *spans = (PieceSpans){0};
    *written = (PieceLine){.kind = kind};
    if (kind == PIECE_SPRING)
        written->values[2] = DEFAULT_SPRING_HEIGHT;
    if (!read_values(reading, scanner))
        return false;
    spans->endings.text = scanner->at + strspn(scanner->at, "])");
    if (!piece_kinds[kind].has_text)
        return read_endings(reading, scanner);
    written->text = scan_text(scanner);
    return written->text.length ||
           scan_error(scanner, written->text, "the text is missing; write \"%s\"",
                      piece_kinds[kind].usage);
}

void piece_write_endings(Buffer *out, const PieceLine *written)
{
    if (written->move.seconds) {
        buffer_format(out, " move %s %s %s", number_text(written->move.dx).text,
                      number_text(written->move.dy).text, number_text(written->move.seconds).text);
        if (written->move.phase)
            buffer_format(out, " phase %s", number_text(written->move.phase).text);
        if (written->move.rest)
            buffer_format(out, " rest %s", number_text(written->move.rest).text);
    }
    if (written->crumbles)
        buffer_format(out, " crumble %s", number_text(written->crumble_seconds).text);
}

void piece_write(Buffer *out, const PieceLine *written)
{
    const PieceInfo *info = &piece_kinds[written->kind];
    const bool usual_spring =
        written->kind == PIECE_SPRING && written->values[2] == DEFAULT_SPRING_HEIGHT;
    buffer_add_string(out, info->name);
    for (int i = 0; i < (usual_spring ? info->least : info->most); i++)
        buffer_format(out, " %s", number_text(written->values[i]).text);
    piece_write_endings(out, written);
    if (info->has_text) {
        buffer_add_char(out, ' ');
        buffer_add(out, written->text.text, written->text.length);
    }
}
