/* An ending: the piece circles its written place, from the right. */
#include "pieces/motion.h"

#define MILLI_TURN 6283 /* radians in a circle */

static bool is_possible(const PieceLine *written, const Scanner *scanner, Word where)
{
    const Milli length = (Milli)written->numbers[ORBIT_RADIUS] * MILLI_TURN / MILLI_ONE;
    return motion_is_slow_enough(scanner, where, "orbit",
                                 length * TICKS_PER_SECOND /
                                     round_ticks(written->numbers[ORBIT_SECONDS]));
}

static Point offset_at(const Piece *piece, int64_t clock)
{
    const int32_t *numbers = piece->written.numbers;
    const Length radius = length_from_milli(numbers[ORBIT_RADIUS]);
    const int64_t period = round_ticks(numbers[ORBIT_SECONDS]);
    /* In quarter ticks, so that the cosine is the sine of a whole number of them later. */
    const int64_t time = 4 * round_time(clock, period, numbers[ORBIT_PHASE]);
    const Length up = exact_sine(radius, time, 4 * period);
    return (Point){exact_sine(radius, time + period, 4 * period),
                   numbers[ORBIT_CLOCKWISE] ? -up : up};
}

static void prepare(Piece *piece)
{
    const int32_t *numbers = piece->written.numbers;
    const Length radius = length_from_milli(numbers[ORBIT_RADIUS]);
    piece_add_motion(piece, (Box){-radius, radius, -radius, radius}, numbers[ORBIT_SECONDS],
                     numbers[ORBIT_PHASE]);
}

static Round round_of(const Piece *piece)
{
    const int32_t ticks = round_ticks(piece->written.numbers[ORBIT_SECONDS]);
    const Speed speed =
        length_from_milli(piece->written.numbers[ORBIT_RADIUS]) * MILLI_TURN / MILLI_ONE / ticks;
    return (Round){ticks, {speed, speed}, false};
}

/* It still begins at the right, so its left is half a round on. */
static void mirror(PieceLine *written)
{
    written->numbers[ORBIT_CLOCKWISE] ^= 1;
    written->numbers[ORBIT_PHASE] =
        (int32_t)((written->numbers[ORBIT_PHASE] + MILLI_ONE / 2) % MILLI_ONE);
}

const PieceType orbit_type = {
    .name = "orbit",
    .usage = "orbit RADIUS SECONDS [phase 0..1] [clockwise]",
    .numbers = {{ROLE_RADIUS, 1, 1000 * MILLI_ONE, "an orbit's radius", .sample = 2500},
                {ROLE_SECONDS, SHORTEST_ROUND, LONGEST_ROUND, "an orbit's seconds", .sample = 6000},
                PHASE_NUMBER,
                {ROLE_SWITCH, 0, 1, .word = "clockwise"}},
    .first_number = ORBIT_NUMBERS,
    .check = is_possible,
    .traits = TRAIT_MOVES | TRAIT_TIMED,
    .prepare = prepare,
    .motion = offset_at,
    .round = round_of,
    .toggle = "Orbits",
    .toggle_tip = "It circles the place where it is written.",
    .mirror = mirror,
};
