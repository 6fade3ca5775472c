/* An ending: the piece goes out and back by the clock, easing, with a rest at each end. */
#include "pieces/motion.h"

static bool is_possible(const PieceLine *written, const Scanner *scanner, Word where)
{
    const int32_t *numbers = written->numbers;
    const Milli journey = ticks_to_milli(ticks_from_milli(numbers[MOVE_SECONDS]) -
                                         2 * (int64_t)ticks_from_milli(numbers[MOVE_REST]));
    if (journey <= 0)
        return scan_error(scanner, where,
                          "resting %s seconds at each end leaves none of the %s to move in; "
                          "shorten the rest or lengthen the move",
                          number_text(numbers[MOVE_REST]).text,
                          number_text(numbers[MOVE_SECONDS]).text);
    /* Two journeys share the time, and the easing peaks at 1.5 times their mean speed. */
    const Milli fastest =
        3 * max64(abs64(numbers[MOVE_DX]), abs64(numbers[MOVE_DY])) * MILLI_ONE / journey;
    return motion_is_slow_enough(scanner, where, "move", fastest);
}

static Point offset_at(const Piece *piece, int64_t clock)
{
    /* Counted in half ticks, so that an odd period splits evenly into out and back. Each half is
     * a rest and then a journey. */
    const int32_t *numbers = piece->written.numbers;
    const bool alone = piece->motion == offset_at; /* then its round is the piece's, ready made */
    const int64_t period = alone ? piece->period : round_ticks(numbers[MOVE_SECONDS]);
    const int64_t rest = 2 * (int64_t)ticks_from_milli(numbers[MOVE_REST]);
    const int64_t time = 2 * (alone ? round_time(clock + piece->phase, period, 0)
                                    : round_time(clock, period, numbers[MOVE_PHASE]));
    const bool returning = time >= period;
    const int64_t journey = period - rest;
    const int64_t gone = max64(time - (returning ? period : 0) - rest, 0);
    const int64_t out = returning ? journey - gone : gone;

    /* 3t^2 - 2t^3, which starts and ends at rest. */
    const int64_t eased = out * out * (3 * journey - 2 * out);
    const int64_t whole = journey * journey * journey;
    const Point by = line_offset(&piece->written, MOVE_DX);
    return (Point){by.x ? mul_div(by.x, eased, whole) : 0, by.y ? mul_div(by.y, eased, whole) : 0};
}

static void prepare(Piece *piece)
{
    const int32_t *numbers = piece->written.numbers;
    piece_add_motion(piece, box_between((Point){0, 0}, line_offset(&piece->written, MOVE_DX)),
                     numbers[MOVE_SECONDS], numbers[MOVE_PHASE]);
}

static Round round_of(const Piece *piece)
{
    const int32_t *numbers = piece->written.numbers;
    const int32_t ticks = round_ticks(numbers[MOVE_SECONDS]);
    const int64_t journeys = ticks - 2 * (int64_t)ticks_from_milli(numbers[MOVE_REST]);
    const Point by = line_offset(&piece->written, MOVE_DX);
    return (Round){ticks, {3 * abs64(by.x) / journeys, 3 * abs64(by.y) / journeys}, false};
}

const PieceType move_type = {
    .name = "move",
    .usage = "move DX DY SECONDS [phase 0..1] [rest SECONDS]",
    .numbers = {{ROLE_DX, .sample = 4000},
                {.role = ROLE_DY},
                {ROLE_SECONDS, SHORTEST_ROUND, LONGEST_ROUND, "a move's seconds", .sample = 4000},
                PHASE_NUMBER,
                {ROLE_SECONDS, 0, LONGEST_ROUND, "rest SECONDS", .sample = 500, .word = "rest"}},
    .first_number = MOVE_NUMBERS,
    .check = is_possible,
    .traits = TRAIT_MOVES,
    .prepare = prepare,
    .motion = offset_at,
    .round = round_of,
    .toggle = "Moves",
    .toggle_tip = "It goes out and back. M does the same as this button.",
};
