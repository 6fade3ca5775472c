/* An ending: the piece goes out and back by the clock, easing, with a rest at each end. */
#include "level/feel.h"
#include "level/piece.h"

#define LONGEST (3600 * MILLI_ONE)

enum { DX = MOVE_NUMBERS, DY, SECONDS, PHASE, REST };

static bool is_possible(const PieceLine *written, const Scanner *scanner, Word where)
{
    const int32_t *numbers = written->numbers;
    const Milli journey = ticks_to_milli(ticks_from_milli(numbers[SECONDS]) -
                                         2 * (int64_t)ticks_from_milli(numbers[REST]));
    if (journey <= 0)
        return scan_error(scanner, where,
                          "resting %s seconds at each end leaves none of the %s to move in; "
                          "shorten the rest or lengthen the move",
                          number_text(numbers[REST]).text, number_text(numbers[SECONDS]).text);
    /* Two journeys share the time, and the easing peaks at 1.5 times their mean speed. */
    const Milli fastest = 3 * max64(abs64(numbers[DX]), abs64(numbers[DY])) * MILLI_ONE / journey;
    return fastest <= MAX_SPEED ||
           scan_error(scanner, where,
                      "this move reaches %s units/s, over the limit of %s; give it more seconds",
                      number_text(fastest).text, number_text(MAX_SPEED).text);
}

static Point travel(const Piece *piece)
{
    return (Point){length_from_milli(piece->written.numbers[DX]),
                   length_from_milli(piece->written.numbers[DY])};
}

static Point offset_at(const Piece *piece, int64_t clock)
{
    /* Counted in half ticks, so that an odd period splits evenly into out and back. Each half is
     * a rest and then a journey. */
    const int64_t period = piece->period;
    const int64_t time = (clock + piece->phase + period) % period * 2;
    const bool returning = time >= period;
    const int64_t journey = period - 2 * (int64_t)piece->rest;
    const int64_t gone = max64(time - (returning ? period : 0) - 2 * (int64_t)piece->rest, 0);
    const int64_t out = returning ? journey - gone : gone;

    /* 3t^2 - 2t^3, which starts and ends at rest. */
    const int64_t eased = out * out * (3 * journey - 2 * out);
    const int64_t whole = journey * journey * journey;
    const Point by = travel(piece);
    return (Point){by.x ? mul_div(by.x, eased, whole) : 0, by.y ? mul_div(by.y, eased, whole) : 0};
}

static void prepare(Piece *piece)
{
    const int32_t *numbers = piece->written.numbers;
    piece->motion = offset_at;
    piece->range = box_union(piece->box, box_moved(piece->box, travel(piece)));
    piece->period = ticks_from_milli(numbers[SECONDS]);
    piece->rest = ticks_from_milli(numbers[REST]);
    piece->phase = (int32_t)round_div((int64_t)piece->period * numbers[PHASE], MILLI_ONE);
}

const PieceType move_type = {
    .name = "move",
    .usage = "move DX DY SECONDS [phase 0..1] [rest SECONDS]",
    .numbers = {{ROLE_DX, .sample = 4000},
                {.role = ROLE_DY},
                {ROLE_SECONDS, 100, LONGEST, "a move's seconds", .sample = 4000},
                {ROLE_SHARE, 0, MILLI_ONE, "phase 0..1", .word = "phase"},
                {ROLE_SECONDS, 0, LONGEST, "rest SECONDS", .sample = 500, .word = "rest"}},
    .first_number = MOVE_NUMBERS,
    .check = is_possible,
    .traits = TRAIT_MOVES,
    .prepare = prepare,
    .toggle = "Moves",
    .toggle_tip = "M gives it a path, or takes that away.",
    .steppers = {{"secs", SECONDS, 500, 500}, {"rest", REST, 250, 0}, {"phase", PHASE, 250, 0}},
};
