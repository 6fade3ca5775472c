/* An ending: ground that carries what stands on it, to the right if its speed is positive. */
#include "sim/momentum.h"
#include "sim/walk.h"

/* A body that is held up by the next tries again once that has moved, so a row stays a row. */
static void convey(World *world, const Group *belts)
{
    (void)belts;
    Length left[MAX_LOOSE + 1];
    const size_t count = world_body_count(world);
    for (size_t i = 0; i < count; i++)
        left[i] = belt_speed_under(world, world_body(world, world_body_id(world, i)));
    for (bool any = true; any;) {
        any = false;
        for (size_t i = 0; i < count; i++) {
            const PieceId id = world_body_id(world, i);
            const Length moved = left[i] ? body_walk_laden(world, id, left[i], (Gait){0}) : 0;
            left[i] -= moved;
            any = any || moved;
        }
    }
}

static void mirror(PieceLine *written)
{
    written->numbers[BELT_NUMBERS] *= -1;
}

const PieceType belt_type = {
    .name = "belt",
    .usage = "belt SPEED",
    .numbers = {{ROLE_SPEED, -MAX_SPEED, MAX_SPEED, "a belt's speed", .sample = 3000}},
    .ends = TRAITS_GROUND,
    .verb = "be a belt",
    .first_number = BELT_NUMBERS,
    .traits = TRAIT_CONVEYS | TRAIT_TIMED,
    .rules[ON_CARRIED] = convey,
    .toggle = "Belt",
    .toggle_tip = "It carries the cat and crates along, at this speed.",
    .mirror = mirror,
};
