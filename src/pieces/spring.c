/* Throws the cat up to a height above itself. */
#include "sim/fall.h"
#include "sim/player.h"
#include "sim/touch.h"

/* With less above its base, the cat could not get clear, and would be thrown again every tick. */
#define LEAST_HEADROOM (500 * MILLI_UNIT)

static Length base_of(const World *world, const Piece *spring)
{
    return spring->box.bottom + state_offset(world->state, spring).y;
}

static Length top_of(const World *world, const Piece *spring)
{
    return base_of(world, spring) + length_from_milli(piece_number(spring, ROLE_HEIGHT));
}

static bool has_headroom(World *world, const Piece *spring)
{
    Body *cat = &world->state->player.body;
    const Body before = *cat;
    const Length needed = base_of(world, spring) + LEAST_HEADROOM - cat->at.y;
    Surface ceiling;
    const bool clear = needed <= 0 || body_rise(world, world->stage->start, needed, &ceiling);
    *cat = before;
    return clear;
}

static bool wins_over(const World *world, const Piece *spring, const Piece *other)
{
    const Length higher = top_of(world, spring) - top_of(world, other);
    return higher && stage_is_corrected(world->stage) ? higher > 0 : piece_precedes(spring, other);
}

static void launch(World *world, const Group *springs)
{
    const Piece *spring = NULL;
    Touches touches = touches_of(world, springs, world->from);
    for (const Piece *touched; (touched = touches_next(&touches));) {
        if ((!spring || wins_over(world, touched, spring)) &&
            (!stage_is_corrected(world->stage) || has_headroom(world, touched)))
            spring = touched;
    }
    if (!spring)
        return;
    const Body *cat = &world->state->player.body;
    const Length base = base_of(world, spring);
    Surface ceiling;
    if (cat->at.y < base && world->from.y > cat->at.y) /* it fell through within the tick */
        body_rise(world, world->stage->start, min64(base, world->from.y) - cat->at.y, &ceiling);
    const Speed speed =
        physics_launch_speed(world->stage->physics.gravity, top_of(world, spring) - cat->at.y);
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
