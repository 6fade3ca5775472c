/* An ending: the piece goes through a row of offsets at one speed, and home again or only once. */
#include "pieces/motion.h"

/* Arrivals are kept in these parts of a tick, so that a short leg does not change the speed. */
#define TICK_PARTS 4096

static int leg_count(const PieceLine *written)
{
    return written->point_count + !written->numbers[PATH_ONCE];
}

/* Of the leg that ends at that point. */
static Milli leg_length(const PieceLine *written, int point)
{
    const Point from = path_point(written, point - 1);
    const Point to = path_point(written, point);
    const Milli across = (to.x - from.x) / MILLI_UNIT;
    const Milli up = (to.y - from.y) / MILLI_UNIT;
    return across && up ? exact_root(across * across + up * up) : abs64(across + up);
}

static Milli path_length(const PieceLine *written)
{
    Milli length = 0;
    for (int point = 1; point <= leg_count(written); point++)
        length += leg_length(written, point);
    return length;
}

static bool is_possible(const PieceLine *written, const Scanner *scanner, Word where)
{
    const int32_t ticks = round_ticks(written->numbers[PATH_SECONDS]);
    return motion_is_slow_enough(scanner, where, "path",
                                 path_length(written) * TICKS_PER_SECOND / ticks);
}

static Point offset_at(const Piece *piece, int64_t clock)
{
    const PieceLine *written = &piece->written;
    const int64_t period = round_ticks(written->numbers[PATH_SECONDS]);
    const Milli phase = written->numbers[PATH_PHASE];
    const int64_t time = TICK_PARTS * (written->numbers[PATH_ONCE]
                                           ? max64(clock, 0) + round_div(period * phase, MILLI_ONE)
                                           : round_time(clock, period, phase));
    int64_t left_at = 0;
    for (int leg = 0; leg < leg_count(written); left_at = piece->arrivals[leg++]) {
        if (time >= piece->arrivals[leg])
            continue;
        const Point from = path_point(written, leg);
        const Point to = path_point(written, leg + 1);
        const int64_t whole = piece->arrivals[leg] - left_at;
        return (Point){from.x + mul_div(to.x - from.x, time - left_at, whole),
                       from.y + mul_div(to.y - from.y, time - left_at, whole)};
    }
    return path_point(written, leg_count(written));
}

static void prepare(Piece *piece)
{
    const PieceLine *written = &piece->written;
    const int64_t period = TICK_PARTS * (int64_t)round_ticks(written->numbers[PATH_SECONDS]);
    const Milli length = max64(path_length(written), 1);
    Box offsets = {0};
    Milli gone = 0;
    for (int leg = 0; leg < leg_count(written); leg++) {
        gone += leg_length(written, leg + 1);
        piece->arrivals[leg] = (int32_t)mul_div(period, gone, length);
        offsets = box_union(offsets, box_at(path_point(written, leg + 1)));
    }
    piece_add_motion(piece, offsets, written->numbers[PATH_SECONDS], written->numbers[PATH_PHASE]);
}

static Round round_of(const Piece *piece)
{
    const PieceLine *written = &piece->written;
    const int32_t ticks = round_ticks(written->numbers[PATH_SECONDS]);
    const Speed speed = length_from_milli(path_length(written)) / ticks;
    const bool rises =
        piece->range.top != piece->box.top || piece->range.bottom != piece->box.bottom;
    return (Round){ticks, {speed, rises ? speed : 0}, written->numbers[PATH_ONCE] != 0};
}

const PieceType path_type = {
    .name = "path",
    .usage = "path SECONDS DX DY [DX DY ...] [phase 0..1] [once]",
    .numbers = {{ROLE_SECONDS, SHORTEST_ROUND, LONGEST_ROUND, "a path's seconds", .sample = 6000},
                PHASE_NUMBER,
                {ROLE_SWITCH, 0, 1, .word = "once"}},
    .verb = "follow a path",
    .first_number = PATH_NUMBERS,
    .has_points = true,
    .check = is_possible,
    .traits = TRAIT_MOVES | TRAIT_TIMED,
    .prepare = prepare,
    .motion = offset_at,
    .round = round_of,
    .toggle = "Path",
    .toggle_tip = "It goes through a row of points. Drag the round handles to move them.",
};
