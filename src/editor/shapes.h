/* Pieces as the editor handles them: made by a tool, moved, and pulled by their handles. All of it
 * is in the thousandths that files are written in. */
#ifndef HOP_EDITOR_SHAPES_H
#define HOP_EDITOR_SHAPES_H

#include "level/piece_line.h"
#include "level/stage.h"

typedef struct {
    Milli x, y;
} Position;

/* The palette: every kind's tools, in the order of the list. NULL past its end. */
const Tool *tool_at(int number);
int tool_count(void);

/* What a drag from one position to another makes. If they are the same, it has its usual size. */
PieceLine shape_drawn(const Tool *tool, Position from, Position to);

PieceLine shape_moved(PieceLine piece, Position by);

/* Puts a piece that stands on the ground onto any that is within a short way of it. */
PieceLine shape_grounded(PieceLine piece, const Stage *stage);

/* Adds an ending that the piece can have and has not, or takes it away. */
PieceLine shape_toggled(PieceLine piece, TypeId ending);

/* Presses the stepper for that number. `direction` is 1 or -1. */
PieceLine shape_stepped(PieceLine piece, int number, int direction);

typedef enum { HANDLE_EDGE, HANDLE_HEIGHT, HANDLE_VELOCITY, HANDLE_PATH } HandleKind;

typedef struct {
    HandleKind kind;
    Position at;
    Position anchor;        /* what the last three kinds are measured from */
    int x_number, y_number; /* which of the line's numbers it sets, or -1 */
} Handle;

enum { MOST_HANDLES = 6 };

/* Returns how many. */
int shape_handles(const PieceLine *piece, Handle handles[MOST_HANDLES]);

/* `grid` is what the result snaps to. */
PieceLine shape_pulled(PieceLine piece, const Handle *handle, Position to, Milli grid);

static inline Milli snapped(Milli value, Milli grid)
{
    return round_div(value, grid) * grid;
}

static inline Point position_point(Position position)
{
    return (Point){length_from_milli(position.x), length_from_milli(position.y)};
}

#endif
