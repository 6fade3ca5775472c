/* A bolt across its box. It hurts as a bramble does; a beat makes it strike, and announces it. */
#include "level/piece.h"

#define INSET (-200 * MILLI_UNIT)

const PieceType lightning_type = {
    .name = "lightning",
    .usage = "lightning LEFT RIGHT TOP BOTTOM",
    .numbers = {{.role = ROLE_LEFT},
                {.role = ROLE_RIGHT},
                {.role = ROLE_TOP},
                {.role = ROLE_BOTTOM}},
    .movable = true,
    .strikes = true,
    .traits = TRAIT_HURTS,
    .area = {INSET, INSET, INSET},
    .tools = {{"lightning", "A bolt. Switch it with a beat, and it warns before it strikes.",
               .line = "lightning -0.5 0.5 2 -2"}},
};
