/* Pieces as the editor handles them: made by a tool, moved, and pulled by their handles. All of it
 * is in the thousandths that files are written in. */
#ifndef HOP_EDITOR_SHAPES_H
#define HOP_EDITOR_SHAPES_H

#include "level/piece_line.h"
#include "level/stage.h"

typedef struct {
    Milli x, y;
} Position;

/* What a drag from one position to another makes. If they are the same, it has its usual size. */
PieceLine shape_drawn(const Tool *tool, Position from, Position to);

PieceLine shape_moved(PieceLine piece, Position by);

/* Left for right, with its motions. The axis is given doubled, so that it may lie between numbers.
 */
PieceLine shape_mirrored(PieceLine piece, Milli twice_axis);

/* Puts a piece that stands on the ground onto any that is within a short way of it. */
PieceLine shape_grounded(PieceLine piece, const Stage *stage);

typedef enum {
    HANDLE_EDGE,
    HANDLE_HEIGHT,
    HANDLE_VELOCITY,
    HANDLE_PATH,
    HANDLE_RADIUS,
    HANDLE_ARCH
} HandleKind;

typedef struct {
    HandleKind kind;
    Position at;
    Position anchor;        /* what all but an edge are measured from */
    Position from;          /* where a line to it is drawn from */
    int x_number, y_number; /* which of the line's numbers it sets, or -1 */
} Handle;

enum { MOST_HANDLES = 7 + MOST_POINTS };

/* Returns how many. */
int shape_handles(const PieceLine *piece, Handle handles[MOST_HANDLES]);

/* `grid` is what the result snaps to. */
PieceLine shape_pulled(PieceLine piece, const Handle *handle, Position to, Milli grid);

static inline Milli snapped(Milli value, Milli grid)
{
    return round_div(value, grid) * grid;
}

static inline Position position_snapped(Position position, Milli grid)
{
    return (Position){snapped(position.x, grid), snapped(position.y, grid)};
}

static inline Point position_point(Position position)
{
    return (Point){length_from_milli(position.x), length_from_milli(position.y)};
}

#endif
