/* A trail that shows the way. It is tallied and changes nothing else, so it is dressing. */
#include "pieces/sparks.h"

#include "sim/touch.h"

#define REACH (400 * MILLI_UNIT)

Point spark_point(const Piece *trail, int32_t spark)
{
    const int32_t *numbers = trail->written.numbers;
    const bool alone = spark_count(trail) == 1;
    const int64_t gaps = alone ? 2 : spark_count(trail) - 1;
    const int64_t along = alone ? 1 : spark;
    const Length x =
        length_from_milli(numbers[SPARKS_X1] * (gaps - along) + numbers[SPARKS_X2] * along);
    const Length y =
        length_from_milli(numbers[SPARKS_Y1] * (gaps - along) + numbers[SPARKS_Y2] * along);
    const Length arch = length_from_milli(numbers[SPARKS_ARCH]) * 4 * along * (gaps - along) / gaps;
    return (Point){x / gaps, (y + arch) / gaps};
}

static void prepare(Piece *trail)
{
    for (int32_t spark = 0; spark < spark_count(trail); spark++)
        trail->box = box_union(trail->box, box_at(spark_point(trail, spark)));
    trail->range = trail->box;
}

static void take(World *world, const Group *trails)
{
    SimState *state = world->state;
    Touches touches = touches_of(world, trails, world->from);
    for (const Piece *trail; (trail = touches_next(&touches));) {
        for (int32_t spark = 0; spark < spark_count(trail); spark++) {
            if (spark_is_taken(state, trail, spark) ||
                !box_crossed(box_grown(box_at(spark_point(trail, spark)), REACH + CAT_HALF_WIDTH,
                                       REACH + CAT_HEIGHT, REACH),
                             touches.from, touches.to))
                continue;
            slot_set(state->pieces.marks, trail->cells[0] + spark);
            state->sparks++;
            world->events |= EVENT_SPARK;
        }
    }
}

const PieceType sparks_type = {
    .name = "sparks",
    .usage = "sparks X1 Y1 X2 Y2 COUNT [ARCH]",
    .numbers = {{.role = ROLE_X},
                {.role = ROLE_Y},
                {.role = ROLE_X},
                {.role = ROLE_Y},
                {ROLE_COUNT, MILLI_ONE, 100 * MILLI_ONE, .what = "a trail's count"},
                {ROLE_LENGTH, -1000 * MILLI_ONE, 1000 * MILLI_ONE, "a trail's arch",
                 .optional = true}},
    .plural = "sparks",
    .limit = 4096,
    .traits = TRAIT_DRESSING,
    .area = {REACH, REACH, REACH},
    .prepare = prepare,
    .state = STATE_MARK,
    .lasts = LASTS_THE_RUN,
    .rules[ON_TOUCH] = take,
    .outline = {250 * MILLI_UNIT, 250 * MILLI_UNIT, 250 * MILLI_UNIT},
    .tools = {{"sparks", "A trail that shows the way. Drag from one end to the other.",
               .line = "sparks -2 0 2 0 5 1.5"}},
};
