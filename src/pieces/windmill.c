/* Standing at it wins the stage. */
#include "level/zones.h"
#include "sim/world.h"

static void win(World *world, const Group *windmills)
{
    const Stage *stage = world->stage;
    const Body *cat = &world->state->player.body;
    const Piece *windmill = stage_piece(stage, windmills->items[0]);
    if (point_distance(cat->at, piece_point(windmill)) < 2 * UNIT && body_is_standing(cat) &&
        box_holds(touch_zone(windmill, &stage->physics), cat->at)) {
        world->state->won_frame = world->state->frame;
        world->events |= EVENT_WON;
    }
}

const PieceType windmill_type = {
    .name = "windmill",
    .usage = "windmill X Y",
    .numbers = {{.role = ROLE_X}, {.role = ROLE_Y}},
    .limit = 1,
    .required = "windmill 10 0",
    .traits = TRAIT_FINISH,
    /* The rules say "under" each distance, which is a step short of it. */
    .area = {3 * UNIT / 2 - 1, UNIT / 2 - 1, UNIT / 2 - 1},
    .touch_by = TOUCH_BY_FEET,
    .rules[ON_SURVIVED] = win,
    .outline = {900 * MILLI_UNIT, 0, 3200 * MILLI_UNIT},
    .stands = true,
    .tools = {{"windmill", "Moves the windmill.", "windmill 0 0",
               .icon_margins.up = 800 * MILLI_UNIT}},
};
