#include "playtest/rehearsal.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sim/world.h"

#define HOPELESS_DEPTH (3 * UNIT)

/* In ticks. */
enum { BETWEEN_MARKS = 8, BETWEEN_STOPS = 4, SAFE_AFTER = 6, OVER_AFTER = 20, GRACE = 60 };

typedef struct {
    Footing place;
    int direction;
    int32_t since, tick;
} Lookout;

static void add_mark(Rehearsal *rehearsal, const SimState *state, Progress progress)
{
    const size_t size = state_size(rehearsal->stage);
    const size_t number = rehearsal->marks.count;
    LIST_PUSH(&rehearsal->marks, progress);
    rehearsal->states =
        mem_reserve(rehearsal->states, &rehearsal->states_capacity, number + 1, size);
    state_copy(rehearsal->stage, rehearsal->states + number * size, state);
}

void rehearsal_open(Rehearsal *rehearsal, const SimState *from, Step step, Signals unknown)
{
    const Stage *stage = rehearsal->stage;
    const Waypoint *end = step_end(step);
    const Length way = abs64(footing_point(end->from, stage, from).x - from->player.body.at.x);
    const Waypoint *goal = &step.guide->waypoints.items[step_goal(step)];
    const int32_t ticks = goal->tick - end->set_off;
    rehearsal->step = step;
    rehearsal->unknown = unknown & ~from->signals;
    rehearsal->allowance =
        GRACE + ticks * 3 / 2 + (int32_t)min64(way / max64(stage->physics.walk_speed, 1), 3600);
    rehearsal->too_low =
        min64(from->player.body.at.y, min64(end->lowest, goal->lowest)) - HOPELESS_DEPTH;
    state_copy(stage, &rehearsal->from, from);
    rehearsal->marks.count = 0;
    add_mark(rehearsal, from,
             (Progress){.reached = step.from, .flown = !body_is_standing(&from->player.body)});
}

void rehearsal_free(Rehearsal *rehearsal)
{
    free(rehearsal->marks.items);
    free(rehearsal->states);
}

static SimEvents imagine_tick(const Rehearsal *rehearsal, SimState *state, TickInput input)
{
    const SimEvents events = world_tick(rehearsal->stage, state, input);
    state->signals &= ~rehearsal->unknown;
    return events;
}

/* It allows for letting go a little late. */
static bool can_stop(const Rehearsal *rehearsal, const SimState *from, int32_t rest)
{
    const int32_t lag = (int32_t)(rehearsal->skill->timing / MILLI_ONE);
    SimState state;
    state_copy(rehearsal->stage, &state, from);
    for (int32_t tick = 0; tick < lag + rest && !state.won_frame; tick++) {
        if (tick == lag)
            state.player.held &= (Buttons)~STEERING;
        if (imagine_tick(rehearsal, &state, (TickInput){0}) & EVENT_FELL)
            return false;
    }
    return state.won_frame || body_is_standing(&state.player.body);
}

static bool is_done(const Rehearsal *rehearsal, Progress *progress, const SimState *state,
                    SimEvents events)
{
    const Step step = rehearsal->step;
    const size_t goal = step_goal(step);
    if (!body_is_standing(&state->player.body) && !(events & (EVENTS_OF_RELAYS | EVENT_FELL)))
        return false;
    /* At its goal it goes on looking for a place to stop. */
    const Step latest = {step.guide, progress->reached < goal ? progress->reached : goal - 1};
    const size_t number =
        step_arrival(latest, step_farthest(step, progress->flown), state, events, progress->flown);
    if (!number)
        return false;
    progress->arrival = progress->arrival ? progress->arrival : state->frame;
    progress->reached = number > progress->reached ? number : progress->reached;
    const int32_t rest = step.guide->waypoints.items[number].rest;
    if (number < goal || !rest || state->frame < progress->next_stop)
        return number >= goal && !rest;
    progress->next_stop = state->frame + BETWEEN_STOPS;
    return can_stop(rehearsal, state, rest);
}

static void follow(Progress *progress, Point was, const Body *cat)
{
    const bool stands = body_is_standing(cat);
    progress->flown = progress->flown || !stands;
    progress->grounded = stands && progress->flown ? progress->grounded + 1 : 0;
    progress->was_safe = progress->was_safe || progress->grounded >= SAFE_AFTER;
    progress->still = cat->at.x == was.x && cat->at.y == was.y ? progress->still + 1 : 0;
}

/* Goes back to the last mark that the plan shares with the one before, and is not after `latest`.
 */
static Progress resume(Rehearsal *rehearsal, const Plan *plan, int32_t latest, SimState *state)
{
    const int64_t parting = min64(plan_parting(&rehearsal->last, plan), latest);
    const size_t number = (size_t)clamp64((parting - rehearsal->from.frame) / BETWEEN_MARKS, 0,
                                          (int64_t)rehearsal->marks.count - 1);
    rehearsal->marks.count = number + 1;
    rehearsal->last = *plan;
    state_copy(rehearsal->stage, state, rehearsal->states + number * state_size(rehearsal->stage));
    return rehearsal->marks.items[number];
}

static bool has_passed(const Rehearsal *rehearsal, Lookout *lookout, const SimState *state)
{
    if (!lookout || state->frame < lookout->since)
        return false;
    const Length ahead =
        footing_point(lookout->place, rehearsal->stage, state).x - state->player.body.at.x;
    lookout->tick = ahead * lookout->direction <= 0 ? state->frame : -1;
    return lookout->tick >= 0;
}

static Prospect play(Rehearsal *rehearsal, const Plan *plan, Lookout *lookout, Length too_low)
{
    SimState state;
    Progress progress = resume(rehearsal, plan, lookout ? lookout->since : INT32_MAX, &state);
    const int32_t first = rehearsal->from.frame;
    const int32_t last_change = plan->count ? plan->changes[plan->count - 1].tick : first;
    const bool flies = step_end(rehearsal->step)->flies;
    int next = 0;
    while (state.frame > first && next < plan->count && plan->changes[next].tick < state.frame)
        next++;
    bool fell = false;
    while (!fell && state.player.body.at.y >= too_low && !has_passed(rehearsal, lookout, &state)) {
        ButtonEvent room[LONGEST_PLAN];
        const Point was = state.player.body.at;
        const SimEvents events =
            imagine_tick(rehearsal, &state, plan_input(plan, state.frame, &next, room));
        rehearsal->ended = state.frame;
        if (state.won_frame || is_done(rehearsal, &progress, &state, events))
            return PROSPECT_GOOD;
        fell = (events & EVENT_FELL) != 0;
        follow(&progress, was, &state.player.body);
        const int32_t idle = state.frame - last_change;
        const bool astray = flies && progress.reached == rehearsal->step.from;
        if (idle > rehearsal->allowance ||
            min64(idle, max64(progress.still, astray ? progress.grounded : 0)) > OVER_AFTER)
            break;
        if (!fell && (state.frame - first) % BETWEEN_MARKS == 0)
            add_mark(rehearsal, &state, progress);
    }
    /* Arriving is no use with no time to do anything there. */
    if (progress.arrival)
        return fell && state.frame - progress.arrival <= rehearsal->skill->hand + SAFE_AFTER
                   ? PROSPECT_FALLS
                   : PROSPECT_ARRIVES;
    return fell && !progress.was_safe ? PROSPECT_FALLS : PROSPECT_ASTRAY;
}

Prospect rehearse(Rehearsal *rehearsal, const Plan *plan)
{
    return play(rehearsal, plan, NULL, INT64_MIN);
}

bool rehearse_for(Rehearsal *rehearsal, const Plan *plan, Prospect prospect)
{
    return play(rehearsal, plan, NULL,
                prospect >= PROSPECT_ARRIVES ? rehearsal->too_low : INT64_MIN) >= prospect;
}

int32_t rehearse_to(Rehearsal *rehearsal, const Plan *plan, Footing place, int direction,
                    int32_t since)
{
    Lookout lookout = {place, direction, since, -1};
    play(rehearsal, plan, &lookout, rehearsal->too_low);
    return lookout.tick;
}

bool rehearse_walking(const Rehearsal *rehearsal)
{
    const Step step = rehearsal->step;
    const Footing place = step_end(step)->place;
    Lookout lookout = {place, rehearsal_way_to(rehearsal, place), 0, -1};
    SimState state;
    state_copy(rehearsal->stage, &state, &rehearsal->from);
    state.player.held = steering_toward(lookout.direction);
    for (int32_t tick = 0; !has_passed(rehearsal, &lookout, &state); tick++) {
        if (tick > rehearsal->allowance ||
            (imagine_tick(rehearsal, &state, (TickInput){0}) & EVENT_FELL))
            return false;
    }
    return guide_is_at(step.guide, step.from + 1, &state, 0);
}

int rehearsal_way_to(const Rehearsal *rehearsal, Footing place)
{
    const SimState *from = &rehearsal->from;
    return (int)clamp64(footing_point(place, rehearsal->stage, from).x - from->player.body.at.x, -1,
                        1);
}
