#include "playtest/wayfinder.h"

#include "playtest/bearings.h"

#define NEAR_THE_WAY (3 * UNIT)
#define SHORTEST_CROSSING (2 * UNIT)

enum { MOST_SEARCHES = 8, MOST_WEIGHED = 2 * MOST_LEADS + 4 };

typedef struct {
    Wayfinder *wayfinder;
    Outset outset;
    SimEvents events;
    Choice best;
    Step weighed[MOST_WEIGHED];
    int count;
} Deliberation;

static bool is_same_step(Step a, Step b)
{
    return a.guide == b.guide && a.from == b.from;
}

static bool keeps_to_still_ground(Step step)
{
    const Waypoint *end = step_end(step);
    return end->place.piece == end->from.piece && end->place.piece != NO_PIECE &&
           !piece_moves(stage_piece(step.guide->facts->stage, end->place.piece)) &&
           abs64(end->place.at.x - end->from.at.x) > SHORTEST_CROSSING;
}

/* A stop that the cat is at, or a hop along its floor that it is beyond. */
static bool is_needless(Step step, const SimState *state)
{
    return (!step_end(step)->flies || step_end(step)->hurdling || keeps_to_still_ground(step)) &&
           guide_is_at(step.guide, step.from + 1, state, 0);
}

static Step step_due(Step step, const SimState *state)
{
    while (step_exists(step) && is_needless(step, state))
        step.from++;
    return step;
}

/* The solver hops over a trap that has not been sprung, where a player sees no reason to. */
static bool seems_needless(Outset outset, Step step)
{
    if (!outset.unknown || !step_exists((Step){step.guide, step.from + 1}) ||
        !step_end(step)->flies || step_end(step)->patience || !keeps_to_still_ground(step))
        return false;
    rehearsal_open(outset.rehearsal, outset.state, step, outset.unknown);
    return rehearse_walking(outset.rehearsal);
}

/* For a hop that the cat is beyond already. */
static bool is_a_run_up(Step step, const SimState *state)
{
    const Step next = {step.guide, step.from + 1};
    return step_exists(next) && waypoint_is_only_a_stop(step_end(step)) && step_end(next)->flies &&
           is_needless(next, state);
}

/* A stop that is no place to wait is walked past. */
static Choice plan_step(Outset outset, Step step)
{
    const Choice choice = {step, approach_plan(outset, step)};
    const Step next = {step.guide, step.from + 1};
    if (choice.approach.intent.prospect != PROSPECT_ARRIVES || !step_exists(next) ||
        !waypoint_is_only_a_stop(step_end(step)))
        return choice;
    const Choice onward = {next, approach_plan(outset, next)};
    return onward.approach.intent.prospect == PROSPECT_GOOD ? onward : choice;
}

/* This and those below return whether the best choice will now do. */
static bool weigh_step(Deliberation *mind, Step step)
{
    int same = 0;
    while (same < mind->count && !is_same_step(mind->weighed[same], step))
        same++;
    if (!step_exists(step) || same < mind->count || mind->count == MOST_WEIGHED)
        return false;
    mind->weighed[mind->count++] = step;
    const Choice choice = plan_step(mind->outset, step);
    if (!mind->best.step.guide ||
        choice.approach.intent.prospect > mind->best.approach.intent.prospect)
        mind->best = choice;
    return choice_will_do(&mind->best);
}

static bool weigh(Deliberation *mind, Step lead)
{
    const SimState *state = mind->outset.state;
    const Step step = step_due(lead, state);
    const Step next = {step.guide, step.from + 1};
    return ((is_a_run_up(step, state) || seems_needless(mind->outset, step)) &&
            weigh_step(mind, step_due(next, state))) ||
           weigh_step(mind, step);
}

static bool weigh_leads(Deliberation *mind, Length most_doubt)
{
    const Leads leads = bearings_take(mind->wayfinder->book, mind->wayfinder->own,
                                      mind->outset.state, mind->events);
    for (int i = 0; i < leads.count && leads.doubts[i] <= most_doubt; i++) {
        if (weigh(mind, leads.steps[i]))
            return true;
    }
    return false;
}

static void drop_own_way(Deliberation *mind)
{
    Guide *own = mind->wayfinder->own;
    for (int i = 0; i < mind->count; i++)
        mind->weighed[i] = mind->weighed[i].guide == own ? (Step){0} : mind->weighed[i];
    if (mind->best.step.guide == own)
        mind->best.step = (Step){0};
    guide_free(own);
    mind->wayfinder->own = NULL;
}

/* To a step of the book's after `past`; or to any, if that has no guide. */
static bool find_own_way(Deliberation *mind, Step past)
{
    Wayfinder *wayfinder = mind->wayfinder;
    if ((past.guide && is_same_step(past, wayfinder->dead_end)) ||
        wayfinder->searches++ >= MOST_SEARCHES)
        return false;
    drop_own_way(mind);
    wayfinder->own = bearings_regain(wayfinder->book, mind->outset.state, past);
    if (weigh(mind, (Step){wayfinder->own, 0}))
        return true;
    wayfinder->dead_end = past;
    return false;
}

/* Whether a step would take it back from the next flag. */
static bool is_a_detour(const Guidebook *book, const SimState *state, Step step)
{
    const Point post = piece_point(guidebook_post(book, guidebook_section_of(book, state) + 1));
    const Point end = footing_point(step_end(step)->place, book->inquiry->stage, state);
    return point_distance(state->player.body.at, post) < point_distance(end, post);
}

/* For a cat that stands far from its guides, or cannot follow them. */
static bool find_way_back(Deliberation *mind, Step missed)
{
    const Guidebook *book = mind->wayfinder->book;
    const SimState *state = mind->outset.state;
    const Leads leads = bearings_take(book, NULL, state, mind->events);
    const bool nearly = missed.guide && step_is_half_done(missed, step_end(missed), state);
    const bool presses_on = nearly || (leads.count && leads.doubts[0] > NEAR_THE_WAY &&
                                       is_a_detour(book, state, leads.steps[0]));
    Step past = nearly || !leads.count ? missed : leads.steps[0];
    past = past.guide == mind->wayfinder->own ? (Step){0} : past;
    if (presses_on ? find_own_way(mind, past) || weigh_leads(mind, INT64_MAX)
                   : weigh_leads(mind, INT64_MAX) || find_own_way(mind, past))
        return true;
    return !leads.count && past.guide && find_own_way(mind, (Step){0});
}

static bool deliberate(Deliberation *mind, Arrival arrival)
{
    const SimState *state = mind->outset.state;
    if (arrival.next.guide && arrival.next.guide == mind->wayfinder->own &&
        !step_exists(step_due(arrival.next, state)))
        drop_own_way(mind);
    else if (weigh(mind, arrival.next))
        return true;
    if (!body_is_standing(&state->player.body))
        return weigh_leads(mind, INT64_MAX) || weigh(mind, arrival.missed);
    return weigh_leads(mind, NEAR_THE_WAY) || weigh(mind, arrival.missed) ||
           find_way_back(mind, arrival.missed);
}

Choice wayfinder_choose(Wayfinder *wayfinder, Outset outset, Arrival arrival)
{
    Deliberation mind = {wayfinder, outset, .events = arrival.events};
    deliberate(&mind, arrival);
    return mind.best;
}

void wayfinder_free(Wayfinder *wayfinder)
{
    guide_free(wayfinder->own);
}
