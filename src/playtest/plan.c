#include "playtest/plan.h"

/* A change that comes too soon after the same button's last is put off, as it is by a real hand. */
static void tidy(Plan *plan)
{
    int32_t free[BUTTON_COUNT];
    memcpy(free, plan->free, sizeof free);
    for (int i = 0; i < plan->count; i++) {
        TimedEvent change = plan->changes[i];
        change.tick = (int32_t)max64(change.tick, free[change.event.button]);
        free[change.event.button] = change.tick + plan->gap;
        int place = i;
        for (; place && plan->changes[place - 1].tick > change.tick; place--)
            plan->changes[place] = plan->changes[place - 1];
        plan->changes[place] = change;
    }
}

Buttons plan_outcome(const Plan *plan)
{
    Buttons held = plan->held;
    for (int i = 0; i < plan->count; i++)
        held ^= HELD(plan->changes[i].event.button);
    return held;
}

void plan_hold(Plan *plan, int32_t tick, Buttons among, Buttons wanted)
{
    int kept = 0;
    for (int i = 0; i < plan->count; i++) {
        if (plan->changes[i].tick < tick || !(among & HELD(plan->changes[i].event.button)))
            plan->changes[kept++] = plan->changes[i];
    }
    plan->count = kept;
    const Buttons wrong = (plan_outcome(plan) ^ wanted) & among;
    for (Button button = 0; button < BUTTON_COUNT && plan->count < LONGEST_PLAN; button++) {
        if (wrong & HELD(button))
            plan->changes[plan->count++] =
                (TimedEvent){tick, {button, (wanted & HELD(button)) != 0}};
    }
    tidy(plan);
}

void plan_press(Plan *plan, int32_t tick, Button button)
{
    plan_hold(plan, tick - plan->gap, HELD(button), 0);
    if (plan->count < LONGEST_PLAN)
        plan->changes[plan->count++] = (TimedEvent){tick, {button, true}};
    tidy(plan);
}

Plan plan_shifted(const Plan *plan, int first, int end, int32_t ticks)
{
    Plan shifted = *plan;
    for (int i = first; i < end; i++)
        shifted.changes[i].tick += ticks;
    tidy(&shifted);
    return shifted;
}

void plan_take(Plan *plan, int change, int32_t tick)
{
    const Button button = plan->changes[change].event.button;
    plan->held ^= HELD(button);
    plan->free[button] = tick + plan->gap;
    plan->count--;
    memmove(plan->changes + change, plan->changes + change + 1,
            (size_t)(plan->count - change) * sizeof *plan->changes);
}

void plan_catch_up(Plan *plan, int32_t tick)
{
    for (Button button = 0; button < BUTTON_COUNT; button++)
        plan->free[button] = (int32_t)max64(plan->free[button], tick);
    tidy(plan);
}

static int32_t tick_of(const Plan *plan, int change)
{
    return change < plan->count ? plan->changes[change].tick : INT32_MAX;
}

int32_t plan_parting(const Plan *plan, const Plan *other)
{
    int same = 0;
    while (same < plan->count && tick_of(plan, same) == tick_of(other, same) &&
           plan->changes[same].event.button == other->changes[same].event.button)
        same++;
    return (int32_t)min64(tick_of(plan, same), tick_of(other, same));
}

TickInput plan_input(const Plan *plan, int32_t tick, int *next, ButtonEvent room[LONGEST_PLAN])
{
    size_t count = 0;
    while (tick_of(plan, *next) <= tick)
        room[count++] = plan->changes[(*next)++].event;
    return (TickInput){room, count};
}
