/* An unseen box in which the camera leans. */
#include "level/piece.h"

const PieceType view_type = {
    .name = "view",
    .usage = "view LEFT RIGHT TOP BOTTOM DX DY",
    .numbers = {{.role = ROLE_LEFT},
                {.role = ROLE_RIGHT},
                {.role = ROLE_TOP},
                {.role = ROLE_BOTTOM},
                {.role = ROLE_DX},
                {.role = ROLE_DY}},
    .traits = TRAITS_OF_SCENERY | TRAIT_LEANS,
    .tools = {{"view", "While the cat is in this unseen box, the camera leans that way.",
               .line = "view -3 3 4 0 0 -2"}},
};
