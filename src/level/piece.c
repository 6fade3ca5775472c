#include "level/piece.h"

#include <stdio.h>

#define AT_POINT       \
    {                  \
        ROLE_X, ROLE_Y \
    }
#define IN_BOX                                       \
    {                                                \
        ROLE_LEFT, ROLE_RIGHT, ROLE_TOP, ROLE_BOTTOM \
    }

const PieceInfo piece_kinds[PIECE_KIND_COUNT] = {
    [PIECE_ISLAND] = {"island",
                      "island LEFT RIGHT TOP",
                      3,
                      3,
                      {ROLE_LEFT, ROLE_RIGHT, ROLE_Y},
                      MAX_PIECES,
                      .can_move = true,
                      .can_crumble = true},
    [PIECE_ROCK] = {"rock", "rock LEFT RIGHT TOP BOTTOM", 4, 4, IN_BOX, MAX_PIECES,
                    .can_move = true},
    [PIECE_SLOPE] = {"slope",
                     "slope LEFT RIGHT LEFT_TOP RIGHT_TOP",
                     4,
                     4,
                     {ROLE_LEFT, ROLE_RIGHT, ROLE_Y, ROLE_Y},
                     .limit = MAX_PIECES},
    [PIECE_CRATE] = {"crate", "crate X Y", 2, 2, AT_POINT, .limit = MAX_CRATES},
    [PIECE_SPRING] = {"spring",
                      "spring X Y [HEIGHT]",
                      2,
                      3,
                      {ROLE_X, ROLE_Y, ROLE_HEIGHT},
                      MAX_PIECES,
                      .can_move = true},
    [PIECE_THORNS] = {"thorns",
                      "thorns LEFT RIGHT Y",
                      3,
                      3,
                      {ROLE_LEFT, ROLE_RIGHT, ROLE_Y},
                      MAX_PIECES,
                      .can_move = true},
    [PIECE_BEE] = {"bee", "bee X Y", 2, 2, AT_POINT, MAX_PIECES, .can_move = true},
    [PIECE_PIT] = {"pit", "pit LEFT RIGHT TOP BOTTOM", 4, 4, IN_BOX, .limit = MAX_PIECES},
    [PIECE_WIND] = {"wind",
                    "wind LEFT RIGHT TOP BOTTOM DX DY",
                    6,
                    6,
                    {ROLE_LEFT, ROLE_RIGHT, ROLE_TOP, ROLE_BOTTOM, ROLE_SPEED, ROLE_SPEED},
                    .limit = MAX_PIECES},
    [PIECE_FISH] = {"fish", "fish X Y", 2, 2, AT_POINT, MAX_FISH, .can_move = true},
    [PIECE_SIGN] = {"sign", "sign X Y TEXT", 2, 2, AT_POINT, MAX_PIECES, .has_text = true},
    [PIECE_FLAG] = {"flag", "flag X Y", 2, 2, AT_POINT, .limit = MAX_FLAGS},
    [PIECE_START] = {"start", "start X Y", 2, 2, AT_POINT, .limit = 1},
    [PIECE_WINDMILL] = {"windmill", "windmill X Y", 2, 2, AT_POINT, .limit = 1},
};

static Box written_box(const PieceLine *written)
{
    const PieceInfo *info = &piece_kinds[written->kind];
    Box box = {INT64_MAX, INT64_MIN, INT64_MAX, INT64_MIN};
    for (int i = 0; i < info->most; i++) {
        const Length value = length_from_milli(written->values[i]);
        const ValueRole role = info->roles[i];
        if (role_is_x(role)) {
            box.left = min64(box.left, value);
            box.right = max64(box.right, value);
        } else if (role_is_y(role)) {
            box.bottom = min64(box.bottom, value);
            box.top = max64(box.top, value);
        }
    }
    return box;
}

static Point travel(const PieceLine *written)
{
    return (Point){length_from_milli(written->move.dx), length_from_milli(written->move.dy)};
}

Piece piece_from_line(const PieceLine *written, int32_t line)
{
    Piece piece = {.written = *written, .line = line, .box = written_box(written)};
    piece.range = box_union(piece.box, box_moved(piece.box, travel(written)));
    piece.period = ticks_from_milli(written->move.seconds);
    piece.rest = ticks_from_milli(written->move.rest);
    piece.phase = (int32_t)round_div((int64_t)piece.period * written->move.phase, MILLI_ONE);
    return piece;
}

Box piece_outline(const PieceLine *written)
{
    /* In hundredths of a unit: to each side, down and up. */
    static const int margins[PIECE_KIND_COUNT][3] = {
        [PIECE_ISLAND] = {0, 60, 0},    [PIECE_CRATE] = {50, 0, 100}, [PIECE_SPRING] = {50, 0, 55},
        [PIECE_THORNS] = {0, 0, 60},    [PIECE_BEE] = {45, 35, 45},   [PIECE_FISH] = {45, 45, 45},
        [PIECE_SIGN] = {45, 0, 100},    [PIECE_FLAG] = {45, 0, 170},  [PIECE_START] = {50, 0, 100},
        [PIECE_WINDMILL] = {90, 0, 320}};
    const int *margin = margins[written->kind];
    return box_grown(written_box(written), margin[0] * UNIT / 100, margin[1] * UNIT / 100,
                     margin[2] * UNIT / 100);
}

WordText piece_mention(const Piece *piece)
{
    WordText mention;
    snprintf(mention.text, sizeof mention.text, "the %s on line %d",
             piece_kinds[piece_kind(piece)].name, piece->line);
    return mention;
}

Point piece_offset(const Piece *piece, int64_t clock)
{
    if (!piece_moves(piece))
        return (Point){0, 0};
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
    const Point by = travel(&piece->written);
    return (Point){by.x ? mul_div(by.x, eased, whole) : 0, by.y ? mul_div(by.y, eased, whole) : 0};
}

static Length slope_rise(const Piece *slope)
{
    return length_from_milli((Milli)slope->written.values[3] - slope->written.values[2]);
}

Length piece_top_at(const Piece *piece, Length x)
{
    const Box box = piece->box;
    if (piece_kind(piece) != PIECE_SLOPE)
        return box.top;
    /* Measured from the low end, so that a slope and its mirror image round alike. */
    x = clamp64(x, box.left, box.right);
    const Length along = slope_rise(piece) > 0 ? x - box.left : box.right - x;
    return box.bottom + mul_div(along, box.top - box.bottom, box.right - box.left);
}

Grade piece_grade(const Piece *piece)
{
    if (piece_kind(piece) != PIECE_SLOPE)
        return 0;
    return mul_div(slope_rise(piece), GRADE_ONE, piece->box.right - piece->box.left);
}
