/* Pieces as the editor handles them: made by a tool, moved, and pulled by their handles. All of it
 * is in the thousandths that files are written in. */
#ifndef HOP_EDITOR_SHAPES_H
#define HOP_EDITOR_SHAPES_H

#include "level/stage.h"

typedef struct {
    Milli x, y;
} Position;

typedef struct {
    const char *name;
    const char *tip;
    PieceLine sample; /* what a click at 0, 0 makes */
} Tool;

enum { TOOL_COUNT = 16 };
extern const Tool tools[TOOL_COUNT];

/* What a drag from one position to another makes. If they are the same, it has its usual size. */
PieceLine shape_drawn(const Tool *tool, Position from, Position to);

PieceLine shape_moved(PieceLine piece, Position by);

/* Puts a piece that stands on the ground onto any that is within a short way of it. */
PieceLine shape_grounded(PieceLine piece, const Stage *stage);

/* Adds a path to a piece that has none, and takes it from one that has. */
PieceLine shape_with_path_toggled(PieceLine piece);

typedef enum { HANDLE_VALUES, HANDLE_HEIGHT, HANDLE_WIND, HANDLE_PATH } HandleKind;

typedef struct {
    HandleKind kind;
    Position at;
    Position anchor;      /* what the last three kinds are measured from */
    int x_value, y_value; /* which of the piece's values the first kind sets, or -1 */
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
