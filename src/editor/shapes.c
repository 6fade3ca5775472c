#include "editor/shapes.h"

#include <math.h>

#include "level/stage_text.h"
#include "pieces/motion.h"

#define SMALLEST 100
#define RADIANS_A_TURN 6.283185307179586
#define PHASE_STEP 125
#define GROUND_PULL (800 * MILLI_UNIT)

/* A velocity's arrow is as long as it goes in a quarter of a second. */
#define SPEED_PER_UNIT 4

static NumberRole role_of(const PieceLine *piece, int number)
{
    return piece_types[piece->kind]->numbers[number].role;
}

static bool is_tilted(const PieceLine *piece)
{
    return (piece_types[piece->kind]->traits & TRAIT_TILTED) != 0;
}

static int32_t coordinate(Milli value)
{
    return (int32_t)clamp64(value, -MAX_COORDINATE, MAX_COORDINATE);
}

PieceLine shape_moved(PieceLine piece, Position by)
{
    for (int i = 0; i < MOST_TYPE_NUMBERS; i++) {
        const NumberRole role = role_of(&piece, i);
        if (role_is_x(role) || role_is_y(role))
            piece.numbers[i] = coordinate(piece.numbers[i] + (role_is_x(role) ? by.x : by.y));
    }
    return piece;
}

static void swap(int32_t *pair)
{
    const int32_t first = pair[0];
    pair[0] = pair[1];
    pair[1] = first;
}

PieceLine shape_mirrored(PieceLine piece, Milli twice_axis)
{
    for (TypeId id = piece.kind; id < TYPE_COUNT; id = line_next_type(&piece, id)) {
        const PieceType *type = piece_types[id];
        for (int i = 0; i < line_number_count(&piece, type); i++) {
            const NumberRole role = type_number(type, i).role;
            int32_t *number = &piece.numbers[type->first_number + i];
            if (role_is_x(role))
                *number = coordinate(twice_axis - *number);
            else if (role == ROLE_DX || role == ROLE_SPEED_X)
                *number = -*number;
        }
        if (type->mirror)
            type->mirror(&piece);
    }
    if (role_of(&piece, 0) == ROLE_LEFT)
        swap(&piece.numbers[0]);
    if (is_tilted(&piece))
        swap(&piece.numbers[2]);
    return piece;
}

PieceLine shape_drawn(const Tool *tool, Position from, Position to)
{
    PieceLine piece = {0};
    stage_text_read_piece(tool->line, &piece);
    const bool has_width = role_of(&piece, 0) == ROLE_LEFT;
    const bool has_ends = role_of(&piece, 2) == ROLE_X;
    piece = shape_moved(piece, has_width ? from : to);
    if (has_ends && (from.x != to.x || from.y != to.y)) {
        const Milli ends[] = {from.x, from.y, to.x, to.y};
        for (int i = 0; i < 4; i++)
            piece.numbers[i] = coordinate(ends[i]);
    }
    if (!has_width || from.x == to.x)
        return piece;
    const Position left = from.x < to.x ? from : to;
    const Position right = from.x < to.x ? to : from;
    piece.numbers[0] = coordinate(left.x);
    piece.numbers[1] = coordinate(right.x);
    if (is_tilted(&piece) && from.y != to.y) {
        piece.numbers[2] = coordinate(left.y);
        piece.numbers[3] = coordinate(right.y);
    } else if (role_of(&piece, 2) == ROLE_TOP && from.y != to.y) {
        piece.numbers[2] = coordinate(max64(from.y, to.y));
        piece.numbers[3] = coordinate(min64(from.y, to.y));
    }
    return piece;
}

PieceLine shape_grounded(PieceLine piece, const Stage *stage)
{
    if (!piece_types[piece.kind]->stands)
        return piece;
    const Box own = piece_from_line(&piece, 0).box;
    const Point base = {(own.left + own.right) / 2, own.bottom};
    Length nearest = GROUND_PULL;
    PieceQuery query =
        stage_query(stage, box_grown(box_at(base), 0, nearest, nearest), TRAITS_GROUND);
    for (const Piece *ground; (ground = index_next(&query));) {
        const Length rise = piece_top_at(ground, base.x) - base.y;
        if (base.x >= ground->box.left && base.x <= ground->box.right &&
            abs64(rise) < abs64(nearest))
            nearest = rise;
    }
    return nearest < GROUND_PULL ? shape_moved(piece, (Position){0, length_to_milli(nearest)})
                                 : piece;
}

/* The handle for a number that is measured from the piece's middle, if it is one. */
static bool find_arm(const PieceLine *piece, NumberRole role, int number, Position middle,
                     Handle *handle)
{
    const int32_t *at = &piece->numbers[number];
    *handle = (Handle){
        .at = middle, .anchor = middle, .from = middle, .x_number = number, .y_number = number + 1};
    if (role == ROLE_HEIGHT || (role == ROLE_LENGTH && role_of(piece, 2) == ROLE_X)) {
        handle->kind = role == ROLE_HEIGHT ? HANDLE_HEIGHT : HANDLE_ARCH;
        handle->at.y += *at;
        handle->x_number = -1;
        handle->y_number = number;
    } else if (role == ROLE_RADIUS) {
        handle->kind = HANDLE_RADIUS;
        const double angle = RADIANS_A_TURN * piece->numbers[ORBIT_PHASE] / MILLI_ONE;
        handle->at.x += llround(*at * cos(angle));
        handle->at.y += llround(*at * sin(angle)) * (piece->numbers[ORBIT_CLOCKWISE] ? -1 : 1);
        handle->y_number = -1;
    } else if (role == ROLE_SPEED_X || role == ROLE_DX) {
        const Milli scale = role == ROLE_DX ? 1 : SPEED_PER_UNIT;
        handle->kind = role == ROLE_DX ? HANDLE_PATH : HANDLE_VELOCITY;
        handle->at = (Position){middle.x + at[0] / scale, middle.y + at[1] / scale};
    } else {
        return false;
    }
    return true;
}

static Handle edge_handle(const PieceLine *piece, int x_number, int y_number, bool sets_y)
{
    return (Handle){.kind = HANDLE_EDGE,
                    .at = {piece->numbers[x_number], piece->numbers[y_number]},
                    .x_number = x_number,
                    .y_number = sets_y ? y_number : -1};
}

int shape_handles(const PieceLine *piece, Handle handles[MOST_HANDLES])
{
    const int32_t *numbers = piece->numbers;
    const Box box = piece_from_line(piece, 0).box;
    Position middle = {length_to_milli((box.left + box.right) / 2),
                       length_to_milli((box.bottom + box.top) / 2)};
    const bool boxed = role_of(piece, 2) == ROLE_TOP;
    int count = 0;
    for (int side = 0; side < 2 && role_of(piece, 0) == ROLE_LEFT; side++) {
        handles[count++] =
            edge_handle(piece, side, is_tilted(piece) ? 2 + side : 2, boxed || is_tilted(piece));
        if (boxed)
            handles[count++] = edge_handle(piece, side, 3, true);
    }
    if (role_of(piece, 2) == ROLE_X) {
        handles[count++] = edge_handle(piece, 0, 1, true);
        handles[count++] = edge_handle(piece, 2, 3, true);
        middle =
            (Position){((Milli)numbers[0] + numbers[2]) / 2, ((Milli)numbers[1] + numbers[3]) / 2};
    }
    for (TypeId id = piece->kind; id < TYPE_COUNT; id = line_next_type(piece, id)) {
        const PieceType *type = piece_types[id];
        const int first = count;
        for (int i = 0; i < line_number_count(piece, type) && count < MOST_HANDLES; i++)
            count += find_arm(piece, type_number(type, i).role, type->first_number + i, middle,
                              &handles[count]);
        for (int i = first + 1; type->has_points && i < count; i++)
            handles[i].from = handles[i - 1].at;
    }
    return count;
}

/* Sets an edge, but not past its partner: LEFT stays left of RIGHT, and TOP above BOTTOM. */
static void set_edge(PieceLine *piece, int which, Milli value, Milli grid)
{
    const NumberRole role = role_of(piece, which);
    const Milli gap = max64(grid, SMALLEST);
    value = snapped(value, grid);
    if (role == ROLE_LEFT || role == ROLE_BOTTOM)
        value = min64(value, piece->numbers[role == ROLE_LEFT ? which + 1 : which - 1] - gap);
    if (role == ROLE_RIGHT || role == ROLE_TOP)
        value = max64(value, piece->numbers[role == ROLE_RIGHT ? which - 1 : which + 1] + gap);
    piece->numbers[which] = coordinate(value);
}

/* The handle is where the orbit begins, so its distance is the radius and its angle the phase. */
static void swing(PieceLine *piece, Position reach, Milli grid)
{
    const double up = (double)(piece->numbers[ORBIT_CLOCKWISE] ? -reach.y : reach.y);
    const Milli phase = llround(atan2(up, (double)reach.x) / RADIANS_A_TURN * MILLI_ONE);
    const Milli radius = llround(hypot((double)reach.x, up));
    piece->numbers[ORBIT_RADIUS] = coordinate(max64(snapped(radius, grid), 500));
    piece->numbers[ORBIT_PHASE] = (int32_t)((snapped(phase, PHASE_STEP) + MILLI_ONE) % MILLI_ONE);
}

PieceLine shape_pulled(PieceLine piece, const Handle *handle, Position to, Milli grid)
{
    const Position reach = {to.x - handle->anchor.x, to.y - handle->anchor.y};
    switch (handle->kind) {
    case HANDLE_EDGE:
        set_edge(&piece, handle->x_number, to.x, grid);
        if (handle->y_number >= 0)
            set_edge(&piece, handle->y_number, to.y, grid);
        break;
    case HANDLE_HEIGHT:
        piece.numbers[handle->y_number] = coordinate(max64(snapped(reach.y, grid), 500));
        break;
    case HANDLE_ARCH:
        piece.numbers[handle->y_number] = coordinate(snapped(reach.y, grid));
        break;
    case HANDLE_RADIUS:
        swing(&piece, reach, grid);
        break;
    case HANDLE_VELOCITY:
        piece.numbers[handle->x_number] =
            (int32_t)clamp64(snapped(reach.x * SPEED_PER_UNIT, MILLI_ONE), -MAX_SPEED, MAX_SPEED);
        piece.numbers[handle->y_number] =
            (int32_t)clamp64(snapped(reach.y * SPEED_PER_UNIT, MILLI_ONE), -MAX_SPEED, MAX_SPEED);
        break;
    case HANDLE_PATH:
        piece.numbers[handle->x_number] = coordinate(snapped(reach.x, grid));
        piece.numbers[handle->y_number] = coordinate(snapped(reach.y, grid));
        break;
    }
    return piece;
}
