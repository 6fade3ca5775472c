/* Throws the cat up to a height above itself. */
#include "sim/fall.h"
#include "sim/player.h"
#include "sim/touch.h"

static void launch(World *world, const Group *springs)
{
    const Piece *spring = NULL; /* of several, the first in the file */
    Touches touches = touches_of(world, springs, world->from);
    for (const Piece *touched; (touched = touches_next(&touches));) {
        if (!spring || touched < spring)
            spring = touched;
    }
    if (!spring)
        return;
    const Body *cat = &world->state->player.body;
    const Length base = spring->box.bottom + piece_offset(spring, world->state->clock).y;
    Surface ceiling;
    if (cat->at.y < base && world->from.y > cat->at.y) /* it fell through within the tick */
        body_rise(world, world->stage->start, min64(base, world->from.y) - cat->at.y, &ceiling);
    const Length top = base + length_from_milli(piece_number(spring, ROLE_HEIGHT));
    const Speed speed = physics_launch_speed(world->stage->physics.gravity, top - cat->at.y);
    if (cat->vy < speed - SEAM)
        player_launch(world, speed);
}

const PieceType spring_type = {
    .name = "spring",
    .usage = "spring X Y [HEIGHT]",
    .numbers = {{.role = ROLE_X},
                {.role = ROLE_Y},
                {ROLE_HEIGHT, 100, 1000 * MILLI_ONE, "a spring's height", .usual = 6 * MILLI_ONE}},
    .movable = true,
    .traits = TRAIT_LAUNCHES,
    .area = {300 * MILLI_UNIT, 0, 400 * MILLI_UNIT},
    .rules[ON_TOUCH] = launch,
    .outline = {500 * MILLI_UNIT, 0, 550 * MILLI_UNIT},
    .stands = true,
    .tools = {{"spring", "Launches the cat. Drag the handle above it to set how high.",
               .line = "spring 0 0"}},
};
