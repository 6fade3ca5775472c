/* The moves in the air that a player would try first: steer, and jump again at a natural moment. */
#include "solver/expand.h"

#include "base/hash.h"
#include "sim/world.h"

#define EVENTS_THROWING (EVENT_LAUNCHED | EVENT_BOUNCED | EVENT_REFILLED)

/* The nearest thing below that the cat could drop onto, if it is well over it. */
static PieceId piece_below(const Stage *stage, const SimState *state)
{
    const Player *cat = &state->player;
    const Point ahead = {cat->body.at.x + 2 * cat->vx, cat->body.at.y};
    const Traits traits =
        TRAITS_GROUND | TRAIT_LAUNCHES | TRAIT_PRIZE | TRAIT_REFILLS | TRAIT_SIGNALS;
    const Length depth = max64(ahead.y - stage->extent.bottom, 0);
    PieceQuery query = stage_query(stage, box_grown(box_at(ahead), UNIT / 3, depth, 0), traits);
    const Piece *nearest = NULL;
    for (const Piece *piece; (piece = index_next(&query));) {
        const Box box = piece->range;
        const Length inset = min64((box.right - box.left) / 2 - UNIT / 3, UNIT / 2);
        if (box.bottom <= ahead.y && ahead.x >= box.left + inset && ahead.x <= box.right - inset &&
            !piece_is(piece, TRAIT_PLACELESS) &&
            (!nearest || box.top > nearest->range.top ||
             (box.top == nearest->range.top && piece < nearest)))
            nearest = piece;
    }
    return nearest ? stage_id_of(stage, nearest) : NO_PIECE;
}

/* What find_moment remembers from tick to tick. */
typedef struct {
    Length start_y;
    Speed last_vy;
    PieceId below;
    int32_t air_ticks;
} Watch;

/* Whether a player would think of doing something now. */
static bool find_moment(Flight *flight, Watch *watch, Moment *moment)
{
    const Stage *stage = flight->search->stage;
    const Physics *physics = flight->search->physics;
    const Player *cat = &flight->state.player;
    const Speed vy = cat->body.vy;
    const int32_t ticks = ++watch->air_ticks;
    const bool top = watch->last_vy > physics->gravity && vy <= physics->gravity;
    const bool level =
        vy < 0 && cat->body.at.y >= watch->start_y && cat->body.at.y + vy < watch->start_y;
    const bool late = cat->coyote == 1 || (cat->coyote && ticks % 8 == 0 && ticks <= 40);
    const bool dropped = !cat->jumping && !cat->coyote && vy < 0 && (ticks == 12 || ticks == 24);
    const bool on_wall = physics->wall_jump && flight->action.direction && !cat->vx &&
                         (top || (cat->wall_side && ticks % 8 == 0));
    const Point air = ticks % 12 == 0 ? world_air(stage, &flight->state) : (Point){0, 0};
    watch->last_vy = vy;

    *moment = MOMENT_THROWN;
    if (flight->events & EVENTS_THROWING) {
        watch->start_y = cat->body.at.y;
        return true;
    }
    *moment = MOMENT_FREE;
    if (on_wall || air.x || air.y || (top && (!flight->action.direction || !cat->jumping)))
        return true;
    *moment = MOMENT_JUMP;
    if (top || level || late || dropped ||
        (cat->dash == 0 && cat->dash_cooldown == physics->dash_cooldown && cat->dash_spent))
        return can_jump(cat) || can_dash(physics, cat);
    if (ticks % 2 || !flight->action.direction)
        return false;
    const PieceId before = watch->below;
    watch->below = piece_below(stage, &flight->state);
    *moment = MOMENT_ABOVE;
    if (watch->below == before || watch->below == NO_PIECE || watch->below == flight->source)
        return false;
    const Piece *below = stage_piece(stage, watch->below);
    return flight->search->fairness || piece_is(below, TRAITS_CHANGING) ||
           !piece_is(below, TRAITS_GROUND) ||
           !frontier_has_piece(&flight->search->frontier, flight_era(flight), watch->below);
}

static bool is_open(Moment moment)
{
    return moment == MOMENT_FREE || moment == MOMENT_THROWN;
}

void fly_on_plainly(Flight *flight)
{
    Search *search = flight->search;
    const Player *cat = &flight->state.player;
    Watch watch = {
        .start_y = cat->body.at.y - cat->body.vy, .last_vy = cat->body.vy, .below = NO_PIECE};
    int known = 0;
    uint64_t last = 0;
    do {
        Moment moment;
        if (!find_moment(flight, &watch, &moment))
            continue;
        const int64_t values[] = {moment, flight->action.direction, flight->action.run};
        const uint64_t key = hash_values(
            key_of_motion(search->facts, cat, is_open(moment) ? GRAIN_COARSE : GRAIN_PLAIN), values,
            3);
        const bool kept = flight_keep(flight, key, moment, TASK_PLAIN);
        if (is_open(moment))
            frontier_use_boosts(&search->frontier, flight_era(flight));
        /* Bouncing, it would come back to the same moments for ever. In slow air it has not left.
         */
        known = is_open(moment) && !kept ? known + (key != last) : 0;
        last = key;
    } while (known < 2 && flight_tick(flight));
}

void fly_plainly(Search *search, NodeId from, Action action)
{
    Flight flight;
    flight_start(&flight, search, from, action);
    bool going = flight_tick(&flight);
    while (going && flight_is_standing(&flight) && flight.state.player.dash)
        going = flight_tick(&flight);
    if (going && flight_is_standing(&flight))
        flight_keep_standing(&flight);
    else if (going)
        fly_on_plainly(&flight);
}

/* On a wall or in moving air, the cat can get farther than any leap. */
static bool is_boosted(const Search *search, const SimState *state)
{
    const Traits traits = TRAIT_BLOWS | (search->physics->wall_jump ? TRAIT_SOLID : 0);
    PieceQuery query = stage_query(
        search->stage, box_grown(box_at(state->player.body.at), UNIT / 2, 0, UNIT), traits);
    return index_next(&query) != NULL;
}

bool jumping_may_help(Search *search, Era era, bool boosted)
{
    return search_has_target(search, era.state) || search->measuring ||
           frontier_is_in_reach(&search->frontier, era, boosted) ||
           surroundings_of(&search->frontier, era, GRAIN_PLAIN).matter;
}

Directions directions_to_jump(Search *search, NodeId id, Era era, Task task)
{
    enum { ALL = 7 };
    Node *node = &search->tree.items[id];
    if (task == TASK_LONG_SHOT)
        return node->long_shots;
    const Surroundings around = surroundings_of(&search->frontier, era, GRAIN_PLAIN);
    if (!around.matter || around.by_body || search->measuring || search->options.swift ||
        search_has_target(search, era.state) || race_ticks(search->facts, era.state))
        return ALL;
    Directions likely = 0;
    for (int direction = -1; direction <= 1; direction += 2) {
        if (frontier_is_at_hand(&search->frontier, era, direction))
            likely |= (Directions)(direction_set(direction) | direction_set(0));
    }
    node->long_shots = (Directions)(ALL & ~likely);
    if (node->long_shots)
        search_queue(search, id, TASK_LONG_SHOT, era.state);
    return likely;
}

static void try_direction(Search *search, NodeId id, const Player *cat, Action action, bool open)
{
    const Physics *physics = search->physics;
    const bool falling = cat->body.vy <= physics->gravity;
    if ((can_jump(cat) || (open && physics->wall_jump && action.direction)) &&
        (falling || cat->coyote || cat->late_jump))
        fly_plainly(search, id, (Action){action.direction, JUMP_PRESS, .run = action.run});
    if (action.direction && falling && can_dash(physics, cat))
        fly_plainly(search, id, (Action){action.direction, .run = action.run, .move = MOVE_DASH});
    /* Just after a bounce it still counts, and that is as good as aiming a dive. */
    if (action.direction && cat->late_pounce && can_pounce(physics, cat))
        fly_plainly(search, id, (Action){action.direction, .run = action.run, .move = MOVE_POUNCE});
}

void expand_in_air(Search *search, NodeId id, Era era, Task task)
{
    const Node copy = search->tree.items[id];
    const Node *node = &copy;
    /* At the root or after a respawn there is no earlier action to go on with. */
    const bool fresh = node->parent == NO_NODE || node->action.move == MOVE_RESPAWN;
    const bool open = is_open(node->moment);
    if (!fresh && !jumping_may_help(search, era, open && is_boosted(search, era.state)))
        return;
    const Player *cat = &era.state->player;
    const bool run = fresh ? search->can_run : node->action.run;
    if (node->moment == MOMENT_ABOVE) {
        fly_plainly(search, id, (Action){.run = run, .move = is_carried_on(cat) ? MOVE_BRAKE : 0});
        return;
    }
    const Directions directions = directions_to_jump(search, id, era, task);
    for (int8_t direction = -1; direction <= 1; direction++) {
        const bool same = direction == node->action.direction;
        if (!has_direction(directions, direction))
            continue;
        if (open && (!same || fresh))
            fly_plainly(search, id, (Action){direction, .run = run});
        if (open || same)
            try_direction(search, id, cat, (Action){direction, .run = run}, open);
    }
}
