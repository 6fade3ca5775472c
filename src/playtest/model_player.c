#include "playtest/model_player.h"

#include <stdlib.h>

#include "base/memory.h"
#include "playtest/eyes.h"
#include "playtest/hand.h"
#include "playtest/rescue.h"
#include "playtest/wayfinder.h"
#include "sim/world.h"

#define NEVER INT32_MAX

/* In one try, before it presses respawn. */
enum { MOST_FUMBLES = 5, MOST_TIMES_THE_GUIDE = 6 };

/* In ticks. */
enum { SHORTEST_TRY = 60 * TICKS_PER_SECOND, OVERDUE = 30, LOOK_AGAIN = 3 };

typedef struct {
    const Guidebook *book;
    const Stage *stage;
    const Skill *skill;
    Random random;
    SimState state;
    Outing outing;
    Hand hand;
    Eyes eyes;
    Rehearsal rehearsal;
    Wayfinder wayfinder;

    SimState seen; /* a reaction time behind */
    Playback seen_buttons;

    Step step;
    Prospect hope; /* what its plan should come to */
    bool aloft;    /* it has left the ground on this step */
    bool blind;
    /* Ticks. */
    int32_t next_look, overdue;
    int32_t slip_at, slip; /* when a misjudged wait moves the whole plan, and how far */

    int32_t try_ends;
    int fumbles; /* steps taken with no hope */
} Model;

/* --- Planning --- */

static Outset outset_from(Model *model, const SimState *state)
{
    return (Outset){&model->rehearsal, state, &model->hand.plan, model->eyes.unknown};
}

static void intend(Model *model, const Intent *intent)
{
    model->hand.plan = intent->plan;
    model->hope = intent->prospect;
    rehearse(&model->rehearsal, &intent->plan);
    model->overdue = model->rehearsal.ended + model->skill->reaction + OVERDUE;
}

static void adopt(Model *model, const Approach *approach)
{
    intend(model, &approach->intent);
    model->slip = approach->set_off ? normal_ticks(&model->random, approach->misjudging) : 0;
    model->slip_at = model->slip ? approach->set_off + (int32_t)min64(model->slip, 0) : NEVER;
    model->overdue += (int32_t)max64(model->slip, 0);
}

static void give_up_try(Model *model)
{
    const int32_t now = model->state.frame;
    model->step = (Step){0};
    model->overdue = model->try_ends = NEVER;
    outing_latest(&model->outing)->lost = true;
    plan_hold(&model->hand.plan, now, ALL_BUTTONS, 0);
    plan_press(&model->hand.plan, now + model->skill->reaction, BUTTON_RESPAWN);
}

/* From the true state: a landing or a relay is felt at once, since it is waited for. */
static void decide(Model *model, const SimState *state, Arrival arrival)
{
    model->step = (Step){0};
    model->aloft = model->blind = false;
    model->next_look = model->slip_at = model->overdue = NEVER;
    const Choice choice = wayfinder_choose(&model->wayfinder, outset_from(model, state), arrival);
    if (choice_will_do(&choice) || (choice.step.guide && model->fumbles++ < MOST_FUMBLES)) {
        model->step = choice.step;
        outing_attempt(&model->outing, choice.step, state);
        rehearsal_open(&model->rehearsal, state, choice.step, choice.approach.unknown);
        adopt(model, &choice.approach);
    } else if (body_is_standing(&state->player.body)) {
        give_up_try(model);
    } else {
        plan_hold(&model->hand.plan, state->frame, ALL_BUTTONS, 0);
    }
}

/* --- Watching how it goes --- */

/* Looks at what had happened a reaction time ago, and mends its plan if that needs it. */
static void look(Model *model)
{
    const int32_t now = model->state.frame;
    Rehearsal *rehearsal = &model->rehearsal;
    SimState belief;
    state_copy(model->stage, &belief, &model->seen);
    const SimEvents imagined = hand_imagine(&model->hand, model->stage, &belief, now);
    /* It believes that the step is over, and must see more to know better. */
    model->next_look = imagined & (EVENTS_OF_RELAYS | EVENT_FELL) ? now + LOOK_AGAIN : NEVER;
    if (model->next_look != NEVER)
        return;
    plan_catch_up(&model->hand.plan, now);
    rehearsal_open(rehearsal, &belief, model->step, rehearsal->unknown & model->eyes.unknown);
    Intent intent = {model->hand.plan, rehearse(rehearsal, &model->hand.plan), 0};
    if (intent.prospect >= max64(model->hope, PROSPECT_ARRIVES)) {
        /* The end of a wait is judged once, and not thought over. */
        retime_for_room(rehearsal, &intent,
                        model->slip_at == NEVER ? now - 1 : model->slip_at + abs(model->slip),
                        GLANCED_CHANGES);
        intend(model, &intent);
    } else if (!body_is_standing(&belief.player.body)) {
        rescue(rehearsal, &intent);
        intend(model, &intent);
    } else if (!step_end(model->step)->flies && rehearsal->ended - now > model->skill->foresight) {
        model->next_look = rehearsal->ended - model->skill->foresight;
    } else if (!model->aloft || !(imagined & EVENT_LANDED)) {
        const Approach approach = approach_plan(outset_from(model, &belief), model->step);
        if (approach.intent.prospect > intent.prospect)
            adopt(model, &approach);
    }
}

/* With nothing to aim at, it steers for as long as it feels like. */
static void leap_blindly(Model *model)
{
    const Waypoint *end = step_end(model->step);
    const int32_t flight = end->tick - end->takeoff;
    model->blind = outing_latest(&model->outing)->blind = true;
    const int direction = rehearsal_way_to(&model->rehearsal, end->place);
    const int32_t now = model->state.frame;
    plan_hold(&model->hand.plan, now, STEERING, steering_toward(direction));
    plan_hold(&model->hand.plan,
              now + (int32_t)random_between(&model->random, 0, 2 * (int64_t)flight), STEERING, 0);
}

static void watch(Model *model)
{
    const int32_t now = model->state.frame;
    while (model->seen.frame < now - model->skill->reaction)
        world_tick(model->stage, &model->seen, playback_next(&model->seen_buttons));
    const bool surprised = (model->seen.signals & model->eyes.unknown) != 0;
    model->eyes.unknown &= ~model->seen.signals;
    if (hand_review(&model->hand, model->seen.frame) || surprised)
        model->next_look = model->blind || model->hope == PROSPECT_FALLS ? model->next_look : now;
    if (!model->step.guide)
        return;
    if (now >= model->slip_at) {
        Plan *plan = &model->hand.plan;
        *plan = plan_shifted(plan, 0, plan->count, model->slip);
        model->next_look = now + (int32_t)max64(model->slip, 0) + model->skill->reaction;
        model->slip_at = NEVER;
    }
    const bool takes_off = !model->aloft && !body_is_standing(&model->state.player.body);
    model->aloft = model->aloft || takes_off;
    if (takes_off && !eyes_know(&model->eyes, step_end(model->step))) {
        leap_blindly(model);
        model->next_look = NEVER;
    }
    if (model->blind && model->next_look == NEVER && eyes_know(&model->eyes, step_end(model->step)))
        model->next_look = now + model->skill->reaction;
    if (now >= model->next_look) {
        model->blind = false;
        look(model);
    }
}

/* --- The run --- */

/* It now knows all that has happened. */
static void catch_up(Model *model)
{
    const Recording *buttons = &model->outing.buttons;
    model->eyes.unknown &= ~model->seen.signals;
    state_copy(model->stage, &model->seen, &model->state);
    model->seen_buttons = (Playback){buttons, buttons->ticks, buttons->count, {{0}}};
}

static void begin_try(Model *model)
{
    const Guide *guide = guidebook_guide(model->book, model->outing.section);
    model->try_ends =
        model->state.frame + SHORTEST_TRY + MOST_TIMES_THE_GUIDE * guide->buttons.ticks;
    model->wayfinder.searches = model->fumbles = 0;
}

/* `next` has a guide if the fall was meant. */
static void start_from_flag(Model *model, Step next)
{
    if (!next.guide && !body_is_standing(&model->state.player.body))
        next = (Step){model->book->guides[model->state.checkpoint], 0};
    begin_try(model);
    hand_let_go(&model->hand, &model->state);
    catch_up(model);
    /* It plans as if its hand were empty already. */
    SimState let_go = model->state;
    let_go.player.held = 0;
    decide(model, &let_go, (Arrival){next, .events = EVENT_FELL});
}

/* The step after the waypoint that a tick has brought it to; or none. */
static Step step_reached(const Model *model, SimEvents events)
{
    const Step step = model->step;
    const size_t number = step.guide ? step_arrival(step, step_farthest(step, model->aloft),
                                                    &model->state, events, model->aloft)
                                     : 0;
    return number ? (Step){step.guide, number} : (Step){0};
}

static void play_tick(Model *model)
{
    SimState *state = &model->state;
    const Body before = state->player.body;
    const Signals signals = state->signals;
    const int section = model->outing.section;
    ButtonEvent room[BUTTON_COUNT];
    const TickInput input = hand_move(&model->hand, state->frame, room);
    const SimEvents events = world_tick(model->stage, state, input);
    outing_follow(&model->outing, model->book, input, before.at, state, events);
    eyes_follow(&model->eyes, state, events);
    if (model->outing.section != section)
        begin_try(model);
    const bool stands = body_is_standing(&state->player.body);
    const Step next = step_reached(model, events);
    if (state->won_frame)
        return;
    if (events & EVENT_FELL) {
        model->eyes.unknown &= ~signals;
        if (model->step.guide)
            eyes_learn(&model->eyes, step_end(model->step));
        start_from_flag(model, next);
    } else if (model->try_ends == NEVER) { /* it is reaching for respawn */
        return;
    } else if (state->frame >= model->try_ends) {
        give_up_try(model);
    } else if (next.guide || (events & EVENTS_OF_RELAYS) ||
               (stands && (!body_is_standing(&before) || state->frame >= model->overdue))) {
        hand_stop(&model->hand, state);
        catch_up(model);
        decide(model, state, (Arrival){next, next.guide ? (Step){0} : model->step, events});
    }
    watch(model);
}

Outing model_player_run(const Guidebook *book, const Skill *skill, Random random)
{
    const Stage *stage = book->inquiry->stage;
    Model *model = mem_alloc(1, sizeof *model);
    model->book = model->wayfinder.book = book;
    model->stage = model->rehearsal.stage = stage;
    model->skill = model->rehearsal.skill = skill;
    model->random = random;
    world_start(stage, &model->state);
    model->outing = outing_begin(book, &model->state);
    model->hand = hand_create(skill, &model->random);
    model->eyes = eyes_open(stage, &model->state);
    start_from_flag(model, (Step){0});

    const Outing *outing = &model->outing;
    while (!outing->won && outing->sections[outing->section].falls < skill->tries &&
           !atomic_load(&book->inquiry->cancelled))
        play_tick(model);

    const Outing played = model->outing;
    wayfinder_free(&model->wayfinder);
    rehearsal_free(&model->rehearsal);
    eyes_free(&model->eyes);
    hand_free(&model->hand);
    free(model);
    return played;
}
