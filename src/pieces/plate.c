/* A source that is on, and marked, while the cat or a crate stands on it. */
#include "sim/signals.h"
#include "sim/touch.h"

enum { MOST_PLATES = 256 };

static void weigh(World *world, const Group *plates)
{
    uint8_t down[MOST_PLATES / 8] = {0};
    for (size_t i = 0; i < world_body_count(world); i++) {
        const PieceId id = world_body_id(world, i);
        const Body *body = world_body(world, id);
        if (!body_is_standing(body) || world_lacks_body(world, id))
            continue;
        /* Only the cat can cross one in a tick, and a lost crate goes home in one. */
        const Point from = id == world->stage->start ? world_began(world, id) : body->at;
        Touches touches = touches_between(world, plates, from, body->at);
        for (const Piece *plate; (plate = touches_next(&touches));)
            slot_set(down, plate->slot);
    }
    uint8_t *marks = world->state->pieces.marks + plates->first_cell / 8;
    for (size_t i = 0; i < (plates->count + 7) / 8; i++) {
        world->events |= (down[i] & ~marks[i] ? EVENT_PLATE_DOWN : 0U) |
                         (marks[i] & ~down[i] ? EVENT_PLATE_UP : 0U);
        marks[i] = down[i];
    }
    signals_give_marked(world, plates);
}

const PieceType plate_type = {
    .name = "plate",
    .usage = "plate X Y NAME",
    .numbers = {{.role = ROLE_X}, {.role = ROLE_Y}},
    .limit = MOST_PLATES,
    .names_signal = true,
    .numbers_before_name = 2,
    .traits = TRAIT_SIGNALS,
    .area = {800 * MILLI_UNIT, 300 * MILLI_UNIT, 300 * MILLI_UNIT},
    .touch_by = TOUCH_BY_FEET,
    .state = STATE_MARK,
    .rules[ON_SIGNAL] = weigh,
    .has_changed = state_is_marked,
    .outline = {650 * MILLI_UNIT, 100 * MILLI_UNIT, 300 * MILLI_UNIT},
    .stands = true,
    .tools = {{"plate", "Its signal is on while the cat or a crate stands on it.",
               .line = "plate 0 0 green"}},
};
