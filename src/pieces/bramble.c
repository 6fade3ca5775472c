/* Thorns on every side. They hurt well inside their picture, so a close call goes the player's way.
 */
#include "level/piece.h"

#define INSET (-200 * MILLI_UNIT)

const PieceType bramble_type = {
    .name = "bramble",
    .usage = "bramble LEFT RIGHT TOP BOTTOM",
    .numbers = {{.role = ROLE_LEFT},
                {.role = ROLE_RIGHT},
                {.role = ROLE_TOP},
                {.role = ROLE_BOTTOM}},
    .movable = true,
    .traits = TRAIT_HURTS,
    .area = {INSET, INSET, INSET},
    .tools = {{"bramble", "Thorns on every side, for walls and ceilings.",
               .line = "bramble -0.5 0.5 1 -1"}},
};
