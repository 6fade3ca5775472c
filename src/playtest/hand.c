#include "playtest/hand.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sim/world.h"

Hand hand_create(const Skill *skill, Random *random)
{
    Hand hand = {skill, random, .plan.gap = skill->hand};
    for (Button button = 0; button < BUTTON_COUNT; button++)
        hand.errors[button] = normal_ticks(random, skill->timing);
    return hand;
}

void hand_free(Hand *hand)
{
    free(hand->strokes.items);
}

/* A change is begun when it is due, or sooner if it is going to be early. */
static void begin_strokes(Hand *hand, int32_t tick)
{
    Plan *plan = &hand->plan;
    Buttons waiting = 0;
    for (int i = 0; i < plan->count;) {
        const TimedEvent change = plan->changes[i];
        const Button button = change.event.button;
        const int32_t made =
            (int32_t)max64(change.tick + hand->errors[button], max64(tick, hand->free[button]));
        if ((waiting & HELD(button)) || min64(change.tick, made) > tick) {
            waiting |= HELD(button);
            i++;
            continue;
        }
        LIST_PUSH(&hand->strokes, (Stroke){change.event, change.tick, made});
        plan_take(plan, i, (int32_t)min64(change.tick, made));
        hand->free[button] = made + hand->skill->hand;
        hand->errors[button] = normal_ticks(hand->random, hand->skill->timing);
    }
}

TickInput hand_move(Hand *hand, int32_t tick, ButtonEvent room[BUTTON_COUNT])
{
    begin_strokes(hand, tick);
    size_t count = 0;
    for (size_t i = 0; i < hand->strokes.count; i++) {
        if (hand->strokes.items[i].made == tick)
            room[count++] = hand->strokes.items[i].event;
    }
    return (TickInput){room, count};
}

bool hand_review(Hand *hand, int32_t tick)
{
    bool mistimed = false;
    size_t kept = 0;
    for (size_t i = 0; i < hand->strokes.count; i++) {
        const Stroke stroke = hand->strokes.items[i];
        if (stroke.made >= tick)
            hand->strokes.items[kept++] = stroke;
        else
            mistimed = mistimed || stroke.made != stroke.meant;
    }
    hand->strokes.count = kept;
    return mistimed;
}

SimEvents hand_imagine(const Hand *hand, const Stage *stage, SimState *state, int32_t tick)
{
    SimEvents happened = 0;
    for (const int32_t first = state->frame; state->frame < tick;) {
        ButtonEvent events[LONGEST_PLAN];
        size_t count = 0;
        for (size_t i = 0; i < hand->strokes.count && count < COUNT_OF(events); i++) {
            if (clamp64(hand->strokes.items[i].meant, first, tick - 1) == state->frame)
                events[count++] = hand->strokes.items[i].event;
        }
        happened |= world_tick(stage, state, (TickInput){events, count});
    }
    return happened;
}

void hand_stop(Hand *hand, const SimState *state)
{
    const int32_t now = state->frame;
    hand_review(hand, now);
    /* What was late stays as late, should it be wanted again. */
    while (hand->strokes.count) {
        const Stroke stroke = hand->strokes.items[--hand->strokes.count];
        hand->errors[stroke.event.button] = stroke.made - now;
        hand->free[stroke.event.button] = (int32_t)min64(stroke.made, now + hand->skill->hand - 1);
    }
    hand->plan = (Plan){state->player.held, .gap = hand->skill->hand};
    memcpy(hand->plan.free, hand->free, sizeof hand->free);
    plan_catch_up(&hand->plan, now);
}

void hand_let_go(Hand *hand, const SimState *state)
{
    hand->strokes.count = 0;
    hand->plan = (Plan){.gap = hand->skill->hand};
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        hand->free[button] = state->frame + hand->skill->hand;
        if (player_holds(&state->player, button))
            LIST_PUSH(&hand->strokes, (Stroke){{button, false}, state->frame, state->frame});
    }
}
