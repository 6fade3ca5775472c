/* A character who speaks when the cat is near. */
#include "level/piece.h"

const PieceType friend_type = {
    .name = "friend",
    .usage = "friend NAME X Y TEXT",
    .names_picture = true,
    .numbers = {{.role = ROLE_X}, {.role = ROLE_Y}},
    .traits = TRAITS_OF_SCENERY | TRAIT_SPEAKS,
    .outline = {500 * MILLI_UNIT, 0, UNIT},
    .stands = true,
    .tools = {{"friend", "Speaks when the cat is near.", .line = "friend sheep 0 0 Hello!"}},
};
