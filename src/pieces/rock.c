/* A box that is solid on every side. */
#include "level/piece.h"

const PieceType rock_type = {
    .name = "rock",
    .usage = "rock LEFT RIGHT TOP BOTTOM",
    .numbers = {{.role = ROLE_LEFT},
                {.role = ROLE_RIGHT},
                {.role = ROLE_TOP},
                {.role = ROLE_BOTTOM}},
    .movable = true,
    .traits = TRAIT_SOLID,
    .tools = {{"rock", "Solid on all sides. Click, or drag out a box.",
               .line = "rock -1.5 1.5 0 -2"}},
};
