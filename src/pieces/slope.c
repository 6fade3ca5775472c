/* A solid wedge. */
#include "level/piece.h"

static void prepare(Piece *slope)
{
    slope->rises = slope->written.numbers[3] > slope->written.numbers[2];
}

const PieceType slope_type = {
    .name = "slope",
    .usage = "slope LEFT RIGHT LEFT_TOP RIGHT_TOP",
    .numbers = {{.role = ROLE_LEFT}, {.role = ROLE_RIGHT}, {.role = ROLE_Y}, {.role = ROLE_Y}},
    .traits = TRAIT_SOLID | TRAIT_TILTED,
    .prepare = prepare,
    .tools = {{"slope", "A solid wedge. Drag from one end of its top to the other.",
               .line = "slope 0 3 0 1.5"},
              {"hill", "Draw its skyline in one stroke. It becomes slopes and rocks.",
               "slope 0 3 0 1.5", .strokes = true}},
};
