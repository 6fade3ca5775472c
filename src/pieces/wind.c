/* Air that carries the cat. Where winds overlap they add up. */
#include "sim/touch.h"

static void blow(World *world, const Group *winds)
{
    Touches touches = touches_of(world, winds, world->state->player.body.at);
    for (const Piece *wind; (wind = touches_next(&touches));) {
        world->air.x += speed_from_milli(piece_number(wind, ROLE_SPEED_X));
        world->air.y += speed_from_milli(piece_number(wind, ROLE_SPEED_Y));
    }
}

const PieceType wind_type = {
    .name = "wind",
    .usage = "wind LEFT RIGHT TOP BOTTOM DX DY",
    .numbers = {{.role = ROLE_LEFT},
                {.role = ROLE_RIGHT},
                {.role = ROLE_TOP},
                {.role = ROLE_BOTTOM},
                {ROLE_SPEED_X, -MAX_SPEED, MAX_SPEED, .what = "a wind's speed"},
                {ROLE_SPEED_Y, -MAX_SPEED, MAX_SPEED, .what = "a wind's speed"}},
    .movable = true,
    .traits = TRAIT_BLOWS,
    .touch_by = TOUCH_BY_MIDDLE,
    .rules[ON_AIR] = blow,
    .tools = {{"wind", "Air that carries the cat. Drag its arrow to set which way.",
               .line = "wind -1.5 1.5 3 -3 0 6"}},
};
