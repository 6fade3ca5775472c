#include "playtest/guide.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sim/contact.h"
#include "sim/world.h"
#include "solver/era.h"

/* How near counts as there. A stop is loose, because the solver's are often on a brink. */
#define NEAR_A_RELAY (5 * UNIT / 2)
#define NEAR_A_STOP (3 * UNIT / 2)
#define NEAR_FOR_A_BODY (2 * UNIT / 5)

/* In ticks. */
enum { SAFE_FOR = 45, SHORTEST_REST = 10, LONGEST_REST = 120, LONGEST_PATIENCE = 3600 };

static Point origin_of(PieceId id, const Stage *stage, const SimState *state)
{
    if (id == NO_PIECE)
        return (Point){0, 0};
    const Piece *piece = stage_piece(stage, id);
    return piece_is(piece, TRAIT_LOOSE) ? state->pieces.bodies[piece->slot].at
                                        : state_offset(state, piece);
}

static Footing footing_on(PieceId id, const Stage *stage, const SimState *state)
{
    const Point origin = origin_of(id, stage, state);
    const Point at = state->player.body.at;
    return (Footing){id, {at.x - origin.x, at.y - origin.y}};
}

Point footing_point(Footing footing, const Stage *stage, const SimState *state)
{
    const Point origin = origin_of(footing.piece, stage, state);
    return (Point){footing.at.x + origin.x, footing.at.y + origin.y};
}

PieceId hazard_near(const Stage *stage, Point feet, Length below)
{
    PieceQuery query =
        stage_query(stage, box_grown(box_at(feet), UNIT, below, 3 * UNIT / 2), TRAIT_HURTS);
    const Piece *hazard = index_next_without(&query, TRAIT_PURSUES);
    return hazard ? stage_id_of(stage, hazard) : NO_PIECE;
}

void guide_state(const Guide *guide, int32_t tick, SimState *state)
{
    const Stage *stage = guide->facts->stage;
    state_copy(stage, state, guide->states + (size_t)tick * state_size(stage));
}

/* --- Cutting it into steps --- */

static bool can_rest(const Facts *facts, const SimState *from)
{
    SimState state;
    state_copy(facts->stage, &state, from);
    state.player.held = 0;
    bool safe = !race_is_on(facts, &state);
    for (int tick = 0; safe && tick < SAFE_FOR; tick++)
        safe = !(world_tick(facts->stage, &state, (TickInput){0}) & EVENT_FELL) &&
               body_is_standing(&state.player.body);
    return safe;
}

static void add_sight(Waypoint *waypoint, PieceId id)
{
    for (int i = 0; i < waypoint->sight_count; i++) {
        if (waypoint->sights[i] == id)
            return;
    }
    if (waypoint->sight_count < MOST_SIGHTS)
        waypoint->sights[waypoint->sight_count++] = id;
}

static int32_t longest_round(const Facts *facts, const Piece *piece)
{
    int32_t longest = facts_of(facts, piece)->longest;
    for (size_t i = 0; piece_is(piece, TRAIT_SWITCHED) && i < facts->timers.count; i++) {
        const Piece *timer = stage_piece(facts->stage, facts->timers.items[i]);
        if (signal_set(timer->signals[SIGNAL_GIVEN]) & facts_causes(facts, piece))
            longest = (int32_t)max64(longest, facts_of(facts, timer)->longest);
    }
    return longest;
}

/* What is about the cat in one state of the step. */
static void look_about(Waypoint *waypoint, const Facts *facts, SimState *state, bool *met)
{
    const Stage *stage = facts->stage;
    const Box cat = box_grown(box_at(state->player.body.at), UNIT, UNIT / 2, 3 * UNIT / 2);
    PieceQuery query = stage_query(stage, box_grown(cat, UNIT, UNIT, UNIT), TRAITS_CHANGING);
    for (const Piece *piece; (piece = index_next_without(&query, TRAIT_PRIZE | TRAIT_DRESSING));)
        waypoint->patience = (int32_t)clamp64(2 * (int64_t)longest_round(facts, piece),
                                              waypoint->patience, LONGEST_PATIENCE);
    if (!waypoint->flies || *met)
        return;
    const Piece *contact = cat_contact(stage, state, 0);
    *met = contact != NULL;
    if (contact) {
        add_sight(waypoint, stage_id_of(stage, contact));
        return;
    }
    /* From a ferry, the hop could be made anywhere along its way. */
    const PieceId end = waypoint->place.piece;
    query = stage_query(stage, cat,
                        end != NO_PIECE && piece_moves(stage_piece(stage, end)) ? 0 : TRAIT_HURTS);
    for (const Piece *hazard; (hazard = index_next_without(&query, TRAITS_CHANGING)) &&
                              waypoint->sight_count < MOST_SIGHTS - 1;)
        add_sight(waypoint, stage_id_of(stage, hazard));
}

static void trace_step(const Guide *guide, Waypoint *waypoint, int32_t first)
{
    const Buttons walking = STEERING | HELD(BUTTON_RUN);
    waypoint->set_off = waypoint->takeoff = waypoint->tick;
    bool met = false;
    SimState state;
    guide_state(guide, first, &state);
    waypoint->lowest = state.player.body.at.y;
    if (waypoint->place.piece != NO_PIECE) {
        const Piece *end = stage_piece(guide->facts->stage, waypoint->place.piece);
        waypoint->lowest =
            min64(waypoint->lowest, end->range.bottom + end->box.top - end->box.bottom);
    }
    for (int32_t tick = first; tick < waypoint->tick; tick++) {
        const Player before = state.player;
        guide_state(guide, tick + 1, &state);
        const bool flies = !body_is_standing(&before.body) || !body_is_standing(&state.player.body);
        const bool acts = flies || (state.player.held & ~before.held & ~walking);
        waypoint->flies = waypoint->flies || flies;
        waypoint->lowest = min64(waypoint->lowest, state.player.body.at.y);
        if (acts)
            waypoint->takeoff = (int32_t)min64(waypoint->takeoff, tick);
        if (acts || player_steering(&state.player))
            waypoint->set_off = (int32_t)min64(waypoint->set_off, tick);
        const Point at = state.player.body.at;
        if (waypoint->hazard == NO_PIECE)
            waypoint->hazard = hazard_near(guide->facts->stage, at, at.y - waypoint->lowest);
        look_about(waypoint, guide->facts, &state, &met);
    }
    if (waypoint->flies && !met && waypoint->place.piece != NO_PIECE)
        add_sight(waypoint, waypoint->place.piece);
    waypoint->from = guide->footings[waypoint->takeoff];
}

static void find_hurdle(const Guide *guide, Waypoint *waypoint, const SimState *landed)
{
    const Stage *stage = guide->facts->stage;
    const PieceId floor = waypoint->place.piece;
    if (!waypoint->flies || floor == NO_PIECE || floor != waypoint->from.piece ||
        !piece_moves(stage_piece(stage, floor)))
        return;
    SimState state;
    guide_state(guide, waypoint->takeoff, &state);
    const Point from = state.player.body.at;
    const Point to = landed->player.body.at;
    const Box way =
        box_moved(box_grown(box_between(from, to), 0, 0, UNIT / 2), (Point){0, UNIT / 8});
    PieceQuery query = stage_query(stage, way, TRAIT_SOLID | TRAIT_HURTS);
    const Piece *hurdle = index_next_without(&query, TRAITS_CHANGING);
    if (hurdle) {
        waypoint->hurdle =
            (max64(hurdle->box.left, way.left) + min64(hurdle->box.right, way.right)) / 2;
        waypoint->hurdling = (int8_t)clamp64(to.x - from.x, -1, 1);
    }
}

static void list_needs(const Guide *guide, Waypoint *waypoint, int32_t first, const SimState *state)
{
    const Facts *facts = guide->facts;
    const Stage *stage = facts->stage;
    SimState before;
    guide_state(guide, first, &before);
    waypoint->needs = (waypoint->changes ^ era_of(facts, &before).changes) &
                      (waypoint->changes | ~facts->fleeting);
    waypoint->flag = state->checkpoint != before.checkpoint ? state->checkpoint : 0;
    for (size_t slot = 0; slot < stage->loose.count; slot++) {
        const Body *was = &before.pieces.bodies[slot];
        const Body *is = &state->pieces.bodies[slot];
        const Point left = origin_of(is->floor, stage, &before);
        const Point lies = origin_of(is->floor, stage, state);
        if (body_is_standing(was) &&
            abs64(is->at.x - lies.x - was->at.x + left.x) > NEAR_FOR_A_BODY)
            waypoint->pushes |= 1U << slot;
    }
}

static void add_waypoint(Guide *guide, int32_t tick, SimState *state, SimEvents events)
{
    const Stage *stage = guide->facts->stage;
    Waypoint waypoint = {guide->footings[tick],
                         tick,
                         events & (EVENTS_OF_RELAYS | EVENT_FELL),
                         .facing = state->player.facing,
                         .hazard = NO_PIECE,
                         .changes = era_of(guide->facts, state).changes};
    if (waypoint.relay) {
        PieceQuery query =
            stage_query(stage, box_grown(box_at(state->player.body.at), UNIT, UNIT, UNIT),
                        TRAIT_BOUNCES | TRAIT_REFILLS);
        const Piece *relay = events & (EVENT_BOUNCED | EVENT_REFILLED)
                                 ? index_next(&query)
                                 : cat_contact(stage, state, events);
        waypoint.place = footing_on(relay ? stage_id_of(stage, relay) : NO_PIECE, stage, state);
    }
    waypoint.wins = state->won_frame > 0;
    waypoint.rest = !waypoint.relay && can_rest(guide->facts, state) ? SHORTEST_REST : 0;
    if (guide->waypoints.count) {
        Waypoint *last = &guide->waypoints.items[guide->waypoints.count - 1];
        trace_step(guide, &waypoint, last->tick);
        find_hurdle(guide, &waypoint, state);
        list_needs(guide, &waypoint, last->tick, state);
        if (waypoint.from.piece == NO_PIECE)
            waypoint.from = last->place;
        /* A stop between two dangers must be a safe place to wait. */
        if (last->rest && !last->flies)
            last->rest =
                (int32_t)clamp64(waypoint.set_off - last->tick, SHORTEST_REST, LONGEST_REST);
    }
    LIST_PUSH(&guide->waypoints, waypoint);
}

static bool has_walked(const Guide *guide, const SimState *state)
{
    const Waypoint *last = &guide->waypoints.items[guide->waypoints.count - 1];
    const Point began = footing_point(last->place, guide->facts->stage, state);
    return abs64(state->player.body.at.x - began.x) > UNIT / 2;
}

Guide *guide_create(const Facts *facts, const SimState *from, Recording buttons)
{
    const Stage *stage = facts->stage;
    const size_t count = (size_t)buttons.ticks + 1;
    Guide *guide = mem_alloc(1, sizeof *guide);
    *guide = (Guide){facts, buttons, mem_alloc(count, state_size(stage)),
                     mem_alloc(count, sizeof *guide->footings), .waypoints.count = 0};
    SimState state;
    state_copy(stage, &state, from);
    Playback playback = {.recording = &guide->buttons};
    for (SimEvents events = 0;;) {
        const int32_t tick = playback.tick;
        const Body *body = &state.player.body;
        state_copy(stage, guide->states + (size_t)tick * state_size(stage), &state);
        guide->footings[tick] = footing_on(body->floor, stage, &state);
        const TickInput input = playback_next(&playback);
        bool stops = false;
        for (size_t i = 0; i < input.count; i++)
            stops = stops || (!input.events[i].pressed &&
                              (STEERING & state.player.held & HELD(input.events[i].button)));
        if (!tick || tick == buttons.ticks || (events & (EVENTS_OF_RELAYS | EVENT_FELL)) ||
            (body_is_standing(body) &&
             (guide->footings[tick - 1].piece == NO_PIECE || (stops && has_walked(guide, &state)))))
            add_waypoint(guide, tick, &state, events);
        if (tick == buttons.ticks)
            return guide;
        events = world_tick(stage, &state, input);
    }
}

void guide_free(Guide *guide)
{
    if (!guide)
        return;
    recording_free(&guide->buttons);
    free(guide->states);
    free(guide->footings);
    free(guide->waypoints.items);
    free(guide);
}

/* --- Following it --- */

static bool has_needs_met(const Guide *guide, const Waypoint *waypoint, const SimState *state)
{
    const Stage *stage = guide->facts->stage;
    if (waypoint->flag && !state_is_marked(state, stage_checkpoint(stage, waypoint->flag)))
        return false;
    if (waypoint->needs &&
        ((era_of(guide->facts, state).changes ^ waypoint->changes) & waypoint->needs))
        return false;
    if (!waypoint->pushes)
        return true;
    SimState own;
    guide_state(guide, waypoint->tick, &own);
    for (size_t slot = 0; slot < stage->loose.count; slot++) {
        const Body *should = &own.pieces.bodies[slot];
        const Body *is = &state->pieces.bodies[slot];
        const Length moved =
            origin_of(should->floor, stage, state).x - origin_of(should->floor, stage, &own).x;
        if ((waypoint->pushes >> slot & 1) &&
            (abs64(is->at.x - should->at.x - moved) > NEAR_FOR_A_BODY ||
             (!body_is_standing(should) && body_is_standing(is) && is->at.y >= should->at.y)))
            return false;
    }
    return true;
}

/* Any of the ground that the guide goes on to walk will do, from half way across the hop. */
static bool has_landed(const Guide *guide, size_t number, const SimState *state)
{
    const Stage *stage = guide->facts->stage;
    const Waypoint *waypoint = &guide->waypoints.items[number];
    const Body *body = &state->player.body;
    const Point to = footing_point(waypoint->place, stage, state);
    if (body->floor == waypoint->from.piece && waypoint->hurdling)
        return (body->at.x - waypoint->hurdle) * waypoint->hurdling > 0;
    if (body->floor == waypoint->from.piece) {
        const Point from = footing_point(waypoint->from, stage, state);
        return body->floor == waypoint->place.piece &&
               abs64(body->at.x - to.x) <= abs64(body->at.x - from.x);
    }
    const int32_t end = number + 1 < guide->waypoints.count ? waypoint[1].takeoff : waypoint->tick;
    for (int32_t tick = waypoint->tick; tick <= end; tick++) {
        if (guide->footings[tick].piece == body->floor)
            return true;
    }
    return false;
}

/* Of the bodies that the guide goes on to push. */
static bool is_on_the_right_side(const Guide *guide, size_t number, const SimState *state)
{
    const Waypoint *waypoint = &guide->waypoints.items[number];
    if (number + 1 == guide->waypoints.count || !waypoint[1].pushes)
        return true;
    SimState own;
    guide_state(guide, waypoint->tick, &own);
    for (size_t slot = 0; slot < guide->facts->stage->loose.count; slot++) {
        if ((waypoint[1].pushes >> slot & 1) &&
            (own.player.body.at.x < own.pieces.bodies[slot].at.x) !=
                (state->player.body.at.x < state->pieces.bodies[slot].at.x))
            return false;
    }
    return true;
}

bool guide_is_at(const Guide *guide, size_t number, const SimState *state, SimEvents events)
{
    const Waypoint *waypoint = &guide->waypoints.items[number];
    const Player *cat = &state->player;
    if (waypoint->relay ? !waypoint_is_like(waypoint, state, events)
                        : !body_is_standing(&cat->body) || (events & EVENT_FELL) || waypoint->wins)
        return false;
    const Point place = footing_point(waypoint->place, guide->facts->stage, state);
    const Length distance = point_distance(place, cat->body.at);
    bool there = distance <= NEAR_A_STOP;
    if (waypoint->relay)
        there = distance <= NEAR_A_RELAY;
    else if (waypoint->flies)
        there = has_landed(guide, number, state);
    return there && has_needs_met(guide, waypoint, state) &&
           is_on_the_right_side(guide, number, state);
}

bool step_is_half_done(Step step, const Waypoint *end, const SimState *state)
{
    const Stage *stage = step.guide->facts->stage;
    const Point at = state->player.body.at;
    return point_distance(at, footing_point(end->place, stage, state)) <
           point_distance(at, footing_point(step_end(step)->from, stage, state));
}

size_t step_arrival(Step step, size_t last, const SimState *state, SimEvents events, bool flown)
{
    if (step_end(step)->flies && !flown && state->player.body.floor == step_end(step)->from.piece)
        return 0;
    for (size_t number = step.from + 1; number <= last; number++) {
        const Waypoint *waypoint = &step.guide->waypoints.items[number];
        /* A later hop may come down on the floor that this one leaves. */
        const bool leapt = !step_end(step)->flies || (events & (EVENT_LANDED | EVENTS_OF_RELAYS));
        if (guide_is_at(step.guide, number, state, events) &&
            (number == step.from + 1 || (leapt && step_is_half_done(step, waypoint, state))))
            return number;
        if (waypoint->needs || waypoint->pushes)
            break;
    }
    return 0;
}

size_t step_goal(Step step)
{
    const bool goes_on = !step_end(step)->rest && step_exists((Step){step.guide, step.from + 1});
    return step.from + 1 + goes_on;
}

size_t step_farthest(Step step, bool flown)
{
    enum { OVERSHOOT = 2 };
    const size_t farthest = step_goal(step) + (flown ? OVERSHOOT : 0);
    return farthest < step.guide->waypoints.count ? farthest : step.guide->waypoints.count - 1;
}

void step_add_to_plan(Step step, int32_t from, Plan *plan, int32_t tick)
{
    const Guide *guide = step.guide;
    const Recording *buttons = &guide->buttons;
    const int32_t end = guide->waypoints.items[step_goal(step)].tick;
    SimState state;
    guide_state(guide, from, &state);
    /* A jump that is under way is left to be held, and one that is over is not made again. */
    const Buttons fresh = ALL_BUTTONS & ~(STEERING | HELD(BUTTON_RUN) | HELD(BUTTON_JUMP));
    Buttons held = state.player.held & (Buttons)~fresh;
    held &= plan_outcome(plan) | (Buttons)~HELD(BUTTON_JUMP);
    plan_hold(plan, tick, ALL_BUTTONS, held);
    for (size_t i = recording_first_event(buttons, from);
         i < buttons->count && buttons->items[i].tick < end; i++) {
        const ButtonEvent event = buttons->items[i].event;
        const int32_t when = tick + buttons->items[i].tick - from;
        const Buttons button = HELD(event.button);
        if (event.pressed && !(button & (STEERING | HELD(BUTTON_RUN))))
            plan_press(plan, when, event.button);
        else if (((plan_outcome(plan) & button) != 0) != event.pressed)
            plan_hold(plan, when, button, event.pressed ? button : 0);
    }
}
