#include "playtest/approach.h"

#include "base/memory.h"
#include "playtest/rescue.h"
#include "solver/era.h"

#define NEAR_THE_TAKEOFF (UNIT / 4)
#define WITHIN_A_HOP (2 * UNIT)

/* In ticks. A long round is tried at this many moments. */
enum { FINEST_WAIT = 3, MOST_WAITS = 160 };

typedef enum {
    RUN_UP,    /* it waits, goes to where the guide takes off, and does as that does */
    FROM_HERE, /* it waits, and takes off from where it is */
    RETRACE,   /* it goes to where the guide sets off, and waits there */
} Manner;

typedef struct {
    Rehearsal *rehearsal;
    Manner manner;
    Plan ready;    /* what brings it to where it waits */
    int32_t since; /* the tick in which it is there */
} Stance;

static Buttons pace_at(const Guide *guide, int32_t tick)
{
    SimState state;
    guide_state(guide, tick, &state);
    return state.player.held & HELD(BUTTON_RUN);
}

/* Returns the tick in which it gets there, or -1. */
static int32_t walk_to(Rehearsal *rehearsal, Plan *plan, int32_t tick, Footing place, Buttons pace)
{
    const int direction = rehearsal_way_to(rehearsal, place);
    plan_hold(plan, tick, STEERING, steering_toward(direction));
    plan_hold(plan, rehearsal->from.frame, HELD(BUTTON_RUN), pace);
    return rehearse_to(rehearsal, plan, place, direction, tick);
}

static bool take_stance(Stance *stance, const Plan *hand)
{
    Rehearsal *rehearsal = stance->rehearsal;
    const Step step = rehearsal->step;
    const Waypoint *end = step_end(step);
    stance->ready = *hand;
    stance->since = rehearsal->from.frame;
    plan_hold(&stance->ready, stance->since, ALL_BUTTONS & ~HELD(BUTTON_RUN), 0);
    if (stance->manner != RETRACE)
        return stance->manner == RUN_UP || end->takeoff < end->tick;
    const Footing place = step.guide->footings[end->set_off];
    if (place.piece == NO_PIECE)
        return false;
    stance->since =
        walk_to(rehearsal, &stance->ready, stance->since, place, pace_at(step.guide, end->set_off));
    if (stance->since >= 0)
        plan_hold(&stance->ready, stance->since, STEERING, 0);
    return stance->since >= 0;
}

static Intent after_waiting(const Stance *stance, int32_t wait)
{
    Rehearsal *rehearsal = stance->rehearsal;
    const Step step = rehearsal->step;
    const Waypoint *end = step_end(step);
    Intent intent = {.plan = stance->ready};
    int32_t tick = stance->since + wait;
    if (stance->manner == RUN_UP)
        tick = walk_to(rehearsal, &intent.plan, tick, end->from, pace_at(step.guide, end->takeoff));
    if (tick >= 0)
        step_add_to_plan(step, stance->manner == RETRACE ? end->set_off : end->takeoff,
                         &intent.plan, tick);
    intent.prospect = rehearse(rehearsal, &intent.plan);
    return intent;
}

/* --- Waiting --- */

/* A run of waits that all get one prospect. */
typedef struct {
    Prospect prospect;
    int32_t first, last;
} Opening;

/* One that is open already cannot be entered too early. */
static int32_t room_in(Opening opening)
{
    return opening.first ? (opening.last - opening.first) / 2 : opening.last;
}

static Milli misjudging_of(const Rehearsal *rehearsal)
{
    const Waypoint *end = step_end(rehearsal->step);
    return rehearsal->skill->judgement * (end->tick - end->set_off) / 100;
}

/* The first that has `enough` room, or else the best within a round of the first that is good. */
static Opening find_opening(const Stance *stance, int32_t enough)
{
    const int32_t patience = step_end(stance->rehearsal->step)->patience;
    const int32_t stride = (int32_t)max64(FINEST_WAIT, patience / MOST_WAITS);
    Opening best = {PROSPECT_FALLS, 0, 0};
    Opening latest = best;
    for (int32_t wait = 0, longest = patience; wait <= longest; wait += stride) {
        const Prospect prospect = after_waiting(stance, wait).prospect;
        if (prospect == PROSPECT_FALLS && stance->rehearsal->ended <= stance->since + wait)
            break;
        latest =
            (Opening){prospect, wait && prospect == latest.prospect ? latest.first : wait, wait};
        if (prospect > best.prospect ||
            (prospect == best.prospect && room_in(latest) > room_in(best)))
            best = latest;
        if (prospect == PROSPECT_GOOD && room_in(latest) >= enough)
            break;
        if (prospect == PROSPECT_GOOD)
            longest = (int32_t)min64(longest, latest.first + patience / 2 + 2 * enough);
    }
    return best;
}

static Approach plan_from(const Stance *stance, bool first)
{
    Rehearsal *rehearsal = stance->rehearsal;
    const Milli misjudging = misjudging_of(rehearsal);
    const bool hurries = race_is_on(rehearsal->step.guide->facts, &rehearsal->from);
    const int32_t enough =
        hurries ? FINEST_WAIT : margin_for(max64(rehearsal->skill->timing, misjudging));
    const bool timed = step_end(rehearsal->step)->patience > 0;
    const Opening opening = timed ? find_opening(stance, enough) : (Opening){0};
    const int32_t wait = opening.first && opening.prospect >= PROSPECT_ARRIVES
                             ? opening.first + room_in(opening)
                             : 0;
    Approach approach = {after_waiting(stance, wait), wait ? stance->since + wait : 0,
                         .misjudging = misjudging};
    if (approach.intent.prospect < PROSPECT_ARRIVES && opening.prospect >= PROSPECT_ARRIVES) {
        approach.intent = after_waiting(stance, opening.first);
        approach.set_off = stance->since + opening.first;
    }
    if (first)
        retime_to_work(rehearsal, &approach.intent);
    if (approach.intent.prospect < PROSPECT_ARRIVES)
        return approach;
    retime_for_room(rehearsal, &approach.intent, stance->since + wait, PLANNED_CHANGES);
    if (timed && !hurries)
        approach.intent.leeway = (int32_t)min64(approach.intent.leeway, room_in(opening));
    return approach;
}

static Approach plan_from_ground(Rehearsal *rehearsal, const Plan *hand)
{
    const SimState *from = &rehearsal->from;
    const Waypoint *end = step_end(rehearsal->step);
    const Length x = from->player.body.at.x;
    const Length takeoff = footing_point(end->from, rehearsal->stage, from).x;
    const bool there = abs64(takeoff - x) <= NEAR_THE_TAKEOFF ||
                       (takeoff > x ? 1 : -1) != rehearsal_way_to(rehearsal, end->place);
    const Manner manners[] = {there ? FROM_HERE : RUN_UP, there ? RUN_UP : FROM_HERE, RETRACE};
    const int32_t comfortable = margin_for(rehearsal->skill->timing) / 2;
    Approach best = {.intent = {*hand, PROSPECT_FALLS, -1}};
    for (size_t i = 0; i < COUNT_OF(manners); i++) {
        Stance stance = {.rehearsal = rehearsal, .manner = manners[i]};
        if ((stance.manner == FROM_HERE && !there && abs64(takeoff - x) > WITHIN_A_HOP) ||
            !take_stance(&stance, hand))
            continue;
        const Approach approach = plan_from(&stance, i == 0);
        if (intent_beats(&approach.intent, &best.intent))
            best = approach;
        if (best.intent.prospect == PROSPECT_GOOD && best.intent.leeway >= comfortable)
            break;
    }
    if (best.intent.prospect >= PROSPECT_ARRIVES)
        return best;
    Approach own = {.intent = {*hand, PROSPECT_FALLS, 0}};
    plan_hold(&own.intent.plan, from->frame, ALL_BUTTONS & ~HELD(BUTTON_RUN), 0);
    rescue(rehearsal, &own.intent);
    return own.intent.prospect >= PROSPECT_ARRIVES ? own : best;
}

static Approach plan_from_relay(Rehearsal *rehearsal, const Plan *hand)
{
    Approach approach = {.intent.plan = *hand};
    Intent *intent = &approach.intent;
    const Step step = rehearsal->step;
    step_add_to_plan(step, step_start(step)->tick, &intent->plan, rehearsal->from.frame);
    intent->prospect = rehearse(rehearsal, &intent->plan);
    rescue(rehearsal, intent);
    return approach;
}

static Approach plan_without(Outset outset, Step step, Signals unknown)
{
    rehearsal_open(outset.rehearsal, outset.state, step, unknown);
    Approach approach = body_is_standing(&outset.state->player.body)
                            ? plan_from_ground(outset.rehearsal, outset.hand)
                            : plan_from_relay(outset.rehearsal, outset.hand);
    approach.unknown = outset.rehearsal->unknown;
    return approach;
}

/* Where the stage leads on and there seems to be no way, a player trusts that one will appear. */
Approach approach_plan(Outset outset, Step step)
{
    const Approach approach = plan_without(outset, step, outset.unknown);
    return approach.intent.prospect >= PROSPECT_ARRIVES || !approach.unknown
               ? approach
               : plan_without(outset, step, 0);
}
