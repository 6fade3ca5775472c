#include "playtest/rescue.h"

#include "base/memory.h"

/* In ticks from now. */
enum { AS_PLANNED = -1, BETWEEN_JUMPS = 6, BETWEEN_DASHES = 12, LATEST_PRESS = 48 };

/* Heads for a place, and lets go at it or a little before. */
static void steer_to(Rehearsal *rehearsal, Intent *best, Plan plan, Footing place, Prospect enough)
{
    static const int32_t leads[] = {0, 6, 14, -6};
    const int32_t now = rehearsal->from.frame;
    const int direction = rehearsal_way_to(rehearsal, place);
    plan_hold(&plan, now, STEERING, steering_toward(direction));
    const int32_t there = rehearse_to(rehearsal, &plan, place, direction, now);
    for (size_t i = 0; i < (there < 0 ? 1 : COUNT_OF(leads)) && best->prospect < enough; i++) {
        Plan steered = plan;
        if (there >= 0)
            plan_hold(&steered, there - leads[i], STEERING, 0);
        intent_try(best, rehearsal, &steered, (Prospect)min64(enough, PROSPECT_ARRIVES));
    }
}

static int32_t next_press(int32_t ticks, int32_t stride)
{
    return ticks == AS_PLANNED ? 0 : ticks + stride;
}

static void improvise(Rehearsal *rehearsal, Intent *best, const Plan *first, Footing place,
                      Prospect enough)
{
    const Physics *physics = &rehearsal->step.guide->facts->physics;
    const Player *cat = &rehearsal->from.player;
    const int32_t now = rehearsal->from.frame;
    const bool jumps =
        body_is_standing(&cat->body) || cat->air_jumps || cat->coyote || physics->wall_jump;
    const int32_t last_jump = jumps ? LATEST_PRESS : AS_PLANNED;
    const int32_t last_dash = physics->dash && !cat->dash_spent ? LATEST_PRESS : AS_PLANNED;
    for (int32_t dash = AS_PLANNED; dash <= last_dash; dash = next_press(dash, BETWEEN_DASHES)) {
        for (int32_t jump = AS_PLANNED; jump <= last_jump && best->prospect < enough;
             jump = next_press(jump, BETWEEN_JUMPS)) {
            Plan plan = *first;
            if (jump != AS_PLANNED)
                plan_press(&plan, now + jump, BUTTON_JUMP);
            if (dash != AS_PLANNED)
                plan_press(&plan, now + dash, BUTTON_DASH);
            steer_to(rehearsal, best, plan, place, enough);
        }
    }
}

void rescue(Rehearsal *rehearsal, Intent *intent)
{
    const Waypoint *end = step_end(rehearsal->step);
    const Plan first = intent->plan;
    retime_to_work(rehearsal, intent);
    improvise(rehearsal, intent, &first, end->place,
              end->rest || end->wins ? PROSPECT_GOOD : PROSPECT_ARRIVES);
    improvise(rehearsal, intent, &first, end->from, PROSPECT_ASTRAY);
    if (intent->prospect > PROSPECT_FALLS)
        retime_for_room(rehearsal, intent, rehearsal->from.frame, PLANNED_CHANGES);
}
