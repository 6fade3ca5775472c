/* A front as wide as the stage. Its timer holds the checkpoint that it set out behind. */
#include "pieces/storm.h"

enum { DIRECTION, SPEED, LEAD };

static const char *const directions[] = {"right", "left", "up", "down"};

Point storm_heading(const Piece *storm)
{
    static const Point headings[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    return headings[storm->written.numbers[DIRECTION]];
}

Length storm_front(const Stage *stage, const SimState *state, const Piece *storm)
{
    const int32_t *numbers = storm->written.numbers;
    const Point heading = storm_heading(storm);
    const Point origin = piece_point(stage_checkpoint(stage, state_timer(state, storm)));
    const Length past = speed_from_milli(numbers[SPEED]) * state_clock(state, storm) -
                        length_from_milli(numbers[LEAD]);
    return heading.x ? origin.x + heading.x * past : origin.y + heading.y * past;
}

Length storm_gap(const Stage *stage, const SimState *state, const Piece *storm)
{
    const Point heading = storm_heading(storm);
    const Point feet = state->player.body.at;
    const Length front = storm_front(stage, state, storm);
    return heading.x ? heading.x * (feet.x - front) : heading.y * (feet.y + CAT_HEIGHT / 2 - front);
}

Length storm_least_gap(const Stage *stage, const SimState *state)
{
    const Group *storms = &stage->groups[PIECE_STORM];
    Length least = INT64_MAX;
    for (size_t i = 0; i < storms->count; i++) {
        const Piece *storm = stage_piece(stage, storms->items[i]);
        if (state_allows(state, storm))
            least = min64(least, storm_gap(stage, state, storm));
    }
    return least;
}

static void set_out(World *world, const Group *storms)
{
    for (size_t i = 0; i < storms->count; i++)
        world->state->pieces.timers[storms->first_cell + i] = (uint16_t)world->state->checkpoint;
}

/* One that waits for its signal keeps behind the latest flag, so that a chase can begin half way
 * through a stage and be the same before a fall as after one. */
static void lie_in_wait(World *world, const Group *storms)
{
    for (size_t i = 0; i < storms->count; i++) {
        const Piece *storm = stage_piece(world->stage, storms->items[i]);
        if (storm->signals[SIGNAL_WHEN] != NO_SIGNAL && !state_clock(world->state, storm))
            world->state->pieces.timers[storms->first_cell + i] =
                (uint16_t)world->state->checkpoint;
    }
}

static void catch_cat(World *world, const Group *storms)
{
    (void)storms;
    world->events |= storm_least_gap(world->stage, world->state) <= 0 ? EVENT_CAUGHT : 0;
}

static int32_t race(const SimState *state, const Piece *storm)
{
    return storm->written.numbers[SPEED] ? state_clock(state, storm) : 0;
}

static void ease(PieceLine *written)
{
    written->numbers[SPEED] -= written->numbers[SPEED] / 4;
}

static void mirror(PieceLine *written)
{
    static const int32_t opposites[] = {1, 0, 2, 3};
    written->numbers[DIRECTION] = opposites[written->numbers[DIRECTION]];
}

const PieceType storm_type = {
    .name = "storm",
    .usage = "storm right|left|up|down SPEED LEAD",
    .numbers = {{ROLE_CHOICE, 0, 3, "direction", .choices = {directions, 4, sizeof *directions}},
                {ROLE_SPEED, 0, MAX_SPEED, .what = "a storm's speed"},
                {ROLE_LENGTH, MILLI_ONE, MAX_COORDINATE, .what = "a storm's lead"}},
    .limit = 8,
    .traits = TRAIT_PURSUES | TRAIT_PLACELESS | TRAIT_TIMED,
    .state = STATE_TIMER,
    .rules = {[ON_RESPAWN] = set_out, [ON_MOVED] = catch_cat, [ON_SURVIVED] = lie_in_wait},
    .race = race,
    .ease = ease,
    .outline = {600 * MILLI_UNIT, 600 * MILLI_UNIT, 600 * MILLI_UNIT},
    .tools = {{"storm", "A front that chases the cat. It is listed above the start.",
               .line = "storm right 4 12"}},
    .mirror = mirror,
};
