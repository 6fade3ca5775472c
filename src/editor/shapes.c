#include "editor/shapes.h"

#define SMALLEST 100

/* A wind's arrow is as long as the air moves in a quarter of a second. */
#define WIND_PER_UNIT 4

#define A_PATH                                   \
    {                                            \
        .dx = 4000, .seconds = 4000, .rest = 500 \
    }

const Tool tools[TOOL_COUNT] = {
    {"island",
     "Ground that can be jumped up through. Click, or drag to set its width.",
     {.kind = PIECE_ISLAND, .values = {-1500, 1500}}},
    {"lift",
     "A moving island. Drag the round handle to set its path.",
     {.kind = PIECE_ISLAND, .values = {-1500, 1500}, .move = A_PATH}},
    {"crumble",
     "An island that drops soon after the cat lands.",
     {.kind = PIECE_ISLAND, .values = {-1000, 1000}, .crumbles = true, .crumble_seconds = 500}},
    {"rock",
     "Solid on all sides. Click, or drag out a box.",
     {.kind = PIECE_ROCK, .values = {-1500, 1500, 0, -2000}}},
    {"slope",
     "A solid wedge. Drag from one end of its top to the other.",
     {.kind = PIECE_SLOPE, .values = {0, 3000, 0, 1500}}},
    {"crate", "A box to push and to stand on.", {.kind = PIECE_CRATE}},
    {"spring",
     "Launches the cat. Drag the handle above it to set how high.",
     {.kind = PIECE_SPRING, .values = {0, 0, DEFAULT_SPRING_HEIGHT}}},
    {"thorns", "Touching them is a fall.", {.kind = PIECE_THORNS, .values = {-500, 500}}},
    {"bee",
     "Touching it is a fall. Drag the round handle to set its path.",
     {.kind = PIECE_BEE, .move = {.dy = 3000, .seconds = 3000}}},
    {"pit",
     "A storm cloud that ends a fall early.",
     {.kind = PIECE_PIT, .values = {-2500, 2500, 0, -1500}}},
    {"wind",
     "Air that carries the cat. Drag its arrow to set which way.",
     {.kind = PIECE_WIND, .values = {-1500, 1500, 3000, -3000, 0, 6000}}},
    {"fish", "Something to collect.", {.kind = PIECE_FISH}},
    {"sign", "Shows its text when the cat is near.", {.kind = PIECE_SIGN, .text = {"Hello!", 6}}},
    {"flag", "A checkpoint.", {.kind = PIECE_FLAG}},
    {"start", "Moves the start.", {.kind = PIECE_START}},
    {"windmill", "Moves the windmill.", {.kind = PIECE_WINDMILL}},
};

static int32_t coordinate(Milli value)
{
    return (int32_t)clamp64(value, -MAX_COORDINATE, MAX_COORDINATE);
}

PieceLine shape_moved(PieceLine piece, Position by)
{
    const PieceInfo *info = &piece_kinds[piece.kind];
    for (int i = 0; i < info->most; i++) {
        if (role_is_x(info->roles[i]) || role_is_y(info->roles[i]))
            piece.values[i] =
                coordinate(piece.values[i] + (role_is_x(info->roles[i]) ? by.x : by.y));
    }
    return piece;
}

PieceLine shape_drawn(const Tool *tool, Position from, Position to)
{
    const PieceInfo *info = &piece_kinds[tool->sample.kind];
    const bool has_width = info->roles[0] == ROLE_LEFT;
    PieceLine piece = shape_moved(tool->sample, has_width ? from : to);
    if (!has_width || from.x == to.x)
        return piece;
    const Position left = from.x < to.x ? from : to;
    const Position right = from.x < to.x ? to : from;
    piece.values[0] = coordinate(left.x);
    piece.values[1] = coordinate(right.x);
    if (piece.kind == PIECE_SLOPE && from.y != to.y) {
        piece.values[2] = coordinate(left.y);
        piece.values[3] = coordinate(right.y);
    } else if (info->roles[2] == ROLE_TOP && from.y != to.y) {
        piece.values[2] = coordinate(max64(from.y, to.y));
        piece.values[3] = coordinate(min64(from.y, to.y));
    }
    return piece;
}

PieceLine shape_grounded(PieceLine piece, const Stage *stage)
{
    const Kinds floating =
        KINDS_TERRAIN | KIND(PIECE_BEE) | KIND(PIECE_FISH) | KIND(PIECE_PIT) | KIND(PIECE_WIND);
    if (KIND(piece.kind) & floating)
        return piece;
    const Box own = piece_from_line(&piece, 0).box;
    const Point base = {(own.left + own.right) / 2, own.bottom};
    Length nearest = 800 * MILLI_UNIT;
    PieceQuery query =
        stage_query(stage, box_grown(box_at(base), 0, nearest, nearest), KINDS_TERRAIN);
    bool found = false;
    for (const Piece *ground; (ground = index_next(&query));) {
        const Length rise = piece_top_at(ground, base.x) - base.y;
        if (base.x >= ground->box.left && base.x <= ground->box.right &&
            abs64(rise) < abs64(nearest)) {
            nearest = rise;
            found = true;
        }
    }
    return found ? shape_moved(piece, (Position){0, length_to_milli(nearest)}) : piece;
}

PieceLine shape_with_path_toggled(PieceLine piece)
{
    const PieceLine with = {.move = A_PATH};
    if (piece_kinds[piece.kind].can_move)
        piece.move = piece.move.seconds ? (PieceLine){0}.move : with.move;
    return piece;
}

int shape_handles(const PieceLine *piece, Handle handles[MOST_HANDLES])
{
    const PieceInfo *info = &piece_kinds[piece->kind];
    const int32_t *values = piece->values;
    const Box box = piece_from_line(piece, 0).box;
    const Position middle = {length_to_milli((box.left + box.right) / 2),
                             length_to_milli((box.bottom + box.top) / 2)};
    int count = 0;
    for (int side = 0; side < 2 && info->roles[0] == ROLE_LEFT; side++) {
        if (info->roles[2] == ROLE_TOP) {
            handles[count++] = (Handle){HANDLE_VALUES, {values[side], values[2]}, middle, side, 2};
            handles[count++] = (Handle){HANDLE_VALUES, {values[side], values[3]}, middle, side, 3};
        } else if (piece->kind == PIECE_SLOPE) {
            handles[count++] =
                (Handle){HANDLE_VALUES, {values[side], values[2 + side]}, middle, side, 2 + side};
        } else {
            handles[count++] = (Handle){HANDLE_VALUES, {values[side], values[2]}, middle, side, -1};
        }
    }
    if (piece->kind == PIECE_SPRING)
        handles[count++] =
            (Handle){HANDLE_HEIGHT, {middle.x, middle.y + values[2]}, middle, -1, -1};
    if (piece->kind == PIECE_WIND)
        handles[count++] =
            (Handle){HANDLE_WIND,
                     {middle.x + values[4] / WIND_PER_UNIT, middle.y + values[5] / WIND_PER_UNIT},
                     middle,
                     -1,
                     -1};
    if (piece->move.seconds)
        handles[count++] = (Handle){
            HANDLE_PATH, {middle.x + piece->move.dx, middle.y + piece->move.dy}, middle, -1, -1};
    return count;
}

/* Sets a value, but not past its partner: LEFT stays left of RIGHT, and TOP above BOTTOM. */
static void set_value(PieceLine *piece, int which, Milli value, Milli grid)
{
    const ValueRole role = piece_kinds[piece->kind].roles[which];
    const Milli gap = max64(grid, SMALLEST);
    value = snapped(value, grid);
    if (role == ROLE_LEFT || role == ROLE_BOTTOM)
        value = min64(value, piece->values[role == ROLE_LEFT ? which + 1 : which - 1] - gap);
    if (role == ROLE_RIGHT || role == ROLE_TOP)
        value = max64(value, piece->values[role == ROLE_RIGHT ? which - 1 : which + 1] + gap);
    piece->values[which] = coordinate(value);
}

PieceLine shape_pulled(PieceLine piece, const Handle *handle, Position to, Milli grid)
{
    const Position reach = {to.x - handle->anchor.x, to.y - handle->anchor.y};
    switch (handle->kind) {
    case HANDLE_VALUES:
        set_value(&piece, handle->x_value, to.x, grid);
        if (handle->y_value >= 0)
            set_value(&piece, handle->y_value, to.y, grid);
        break;
    case HANDLE_HEIGHT:
        piece.values[2] = coordinate(max64(snapped(reach.y, grid), 500));
        break;
    case HANDLE_WIND:
        piece.values[4] =
            (int32_t)clamp64(snapped(reach.x * WIND_PER_UNIT, MILLI_ONE), -MAX_SPEED, MAX_SPEED);
        piece.values[5] =
            (int32_t)clamp64(snapped(reach.y * WIND_PER_UNIT, MILLI_ONE), -MAX_SPEED, MAX_SPEED);
        break;
    case HANDLE_PATH:
        piece.move.dx = coordinate(snapped(reach.x, grid));
        piece.move.dy = coordinate(snapped(reach.y, grid));
        break;
    }
    return piece;
}
