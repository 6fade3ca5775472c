/* A secret: it looks like rock, and fades while the cat is behind it. */
#include "level/piece.h"

const PieceType cover_type = {
    .name = "cover",
    .usage = "cover LEFT RIGHT TOP BOTTOM",
    .numbers = {{.role = ROLE_LEFT},
                {.role = ROLE_RIGHT},
                {.role = ROLE_TOP},
                {.role = ROLE_BOTTOM}},
    .limit = MAX_COVERS,
    .traits = TRAITS_OF_SCENERY | TRAIT_ENCLOSES | TRAIT_HIDES,
    .tools = {{"cover", "Looks like rock, and fades while the cat is behind it.",
               .line = "cover -1.5 1.5 2 0"}},
};
