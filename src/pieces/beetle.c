/* A hazard that the cat can bounce on, which leaves it dazed for a while. */
#include "pieces/beetle.h"

#include "level/zones.h"
#include "sim/fall.h"
#include "sim/player.h"
#include "sim/pounce.h"
#include "sim/touch.h"

#define BACK (550 * MILLI_UNIT)    /* its height */
#define BOUNCE (1400 * MILLI_UNIT) /* above that */

/* Where the cat's feet must pass to bounce: wider than where it hurts, and wider yet for a pounce.
 */
#define LANDING_REACH (900 * MILLI_UNIT)
#define POUNCE_REACH (1100 * MILLI_UNIT)
/* They must have been this high on it, unless it is a pounce. */
#define LEAST_ABOVE (200 * MILLI_UNIT)

static bool is_bounced_on(const World *world, const Piece *beetle, Passage passage)
{
    const Player *cat = &world->state->player;
    if (pounce_strikes(cat, &world->stage->physics))
        return box_crossed(box_grown(beetle->box, POUNCE_REACH, CAT_HEIGHT, BACK), passage.from,
                           passage.to);
    const bool walking = body_is_standing(&cat->body) && !(world->events & EVENT_LANDED);
    return !walking && passage.to.y < passage.from.y &&
           passage.from.y >= beetle->box.bottom + LEAST_ABOVE &&
           box_crossed(box_grown(beetle->box, LANDING_REACH, 0, BACK), passage.from, passage.to);
}

static void bounce(World *world, const Group *beetles)
{
    SimState *state = world->state;
    Length back = INT64_MIN;
    Touches touches = touches_of(world, beetles, world->from);
    for (const Piece *beetle; (beetle = touches_next_near(&touches));) {
        if (!is_bounced_on(world, beetle, touches.passage))
            continue;
        state->pieces.timers[beetle->cells[0]] = BEETLE_DAZE_TICKS;
        back = max64(back, beetle->box.bottom + state_offset(state, beetle).y + BACK);
    }
    if (back == INT64_MIN)
        return;
    const Body *cat = &state->player.body;
    const Length contact = min64(back, world->from.y);
    Surface ceiling;
    if (cat->at.y < contact) /* it fell past within the tick */
        body_rise(world, world->stage->start, contact - cat->at.y, &ceiling);
    const Speed speed =
        physics_launch_speed(world->stage->physics.gravity, back + BOUNCE - cat->at.y);
    player_bounce(world, max64(speed, cat->vy));
}

/* One does not wake against the cat, which could not have seen that coming. */
static void recover(World *world, const Group *beetles)
{
    uint16_t *dazes = world->state->pieces.timers + beetles->first_cell;
    for (size_t i = 0; i < beetles->count; i++) {
        if (dazes[i] == 1) {
            const Piece *beetle = stage_piece(world->stage, beetles->items[i]);
            const Passage passage = touch_passage(world, beetle, world->from, world->from);
            dazes[i] = box_holds(touch_zone(beetle, &world->stage->physics), passage.from);
        } else if (dazes[i]) {
            dazes[i]--;
        }
    }
}

static bool is_gone(const SimState *state, const Piece *beetle)
{
    return state_timer(state, beetle) > 0;
}

const PieceType beetle_type = {
    .name = "beetle",
    .usage = "beetle X Y",
    .numbers = {{.role = ROLE_X}, {.role = ROLE_Y}},
    .limit = 256,
    .movable = true,
    .traits = TRAIT_HURTS | TRAIT_BOUNCES | TRAIT_REFILLS | TRAIT_VANISHES,
    .area = {250 * MILLI_UNIT, 0, 400 * MILLI_UNIT},
    .state = STATE_TIMER,
    .rules = {[ON_TIME] = recover, [ON_TOUCH] = bounce},
    .is_gone = is_gone,
    .throws = BACK + BOUNCE + HELD_BOUNCE,
    .outline = {550 * MILLI_UNIT, 0, 700 * MILLI_UNIT},
    .stands = true,
    .tools = {{"beetle", "The cat bounces off its back. Any other touch is a fall.",
               .line = "beetle 0 0"}},
};
