/* A back wall, which makes an interior. */
#include "level/piece.h"

const PieceType wall_type = {
    .name = "wall",
    .usage = "wall LEFT RIGHT TOP BOTTOM",
    .numbers = {{.role = ROLE_LEFT},
                {.role = ROLE_RIGHT},
                {.role = ROLE_TOP},
                {.role = ROLE_BOTTOM}},
    .traits = TRAITS_OF_SCENERY | TRAIT_ENCLOSES,
    .tools = {{"wall", "A back wall, which hides the sky. Click, or drag out a box.",
               .line = "wall -3 3 4 0"}},
};
