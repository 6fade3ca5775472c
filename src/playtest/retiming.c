#include "playtest/retiming.h"

#include "base/memory.h"

/* What comes after this many changes is left until it is nearer. */
enum { MOST_RETIMED = 5 };

enum { LONGEST_STRIDE = 8 }; /* ticks */

/* Changes that are moved together. */
typedef struct {
    int first, end;
} Span;

static bool survives(Rehearsal *rehearsal, const Intent *intent, Span span, int32_t ticks)
{
    const Plan shifted = plan_shifted(&intent->plan, span.first, span.end, ticks);
    return rehearse_for(rehearsal, &shifted, intent->prospect);
}

/* How far they can go in a direction, up to `most`. It strides out, and then halves. */
static int32_t room_for(Rehearsal *rehearsal, const Intent *intent, Span span, int direction,
                        int32_t most)
{
    const Waypoint *end = step_end(rehearsal->step);
    /* Only what moves or hurts is likely to leave a hole in a window. */
    const int32_t stride = end->patience || end->sight_count > 1 ? LONGEST_STRIDE : most;
    int32_t good = 0;
    int32_t bad = most + 1;
    while (bad - good > 1) {
        const int32_t ticks = bad > most ? (int32_t)min64(good + stride, most) : (good + bad) / 2;
        *(survives(rehearsal, intent, span, direction * ticks) ? &good : &bad) = ticks;
    }
    return good;
}

/* Returns the room that is then left on the nearer side. */
static int32_t centre(Rehearsal *rehearsal, Intent *intent, Span span)
{
    const int32_t margin = margin_for(rehearsal->skill->timing);
    int32_t late = room_for(rehearsal, intent, span, 1, margin);
    int32_t early = room_for(rehearsal, intent, span, -1, 2 * margin - late);
    if (late == margin && early < margin)
        late = room_for(rehearsal, intent, span, 1, 2 * margin - early);
    if (min64(early, late) >= margin)
        return margin;
    const int32_t ticks = (late - early) / 2;
    if (!ticks || !survives(rehearsal, intent, span, ticks))
        return (int32_t)min64(early, late);
    /* What is due at once cannot be brought forward, and so keeps what room it has. */
    const Plan shifted = plan_shifted(&intent->plan, span.first, span.end, ticks);
    const bool moved = plan_parting(&intent->plan, &shifted) != INT32_MAX;
    intent->plan = shifted;
    return moved ? (early + late) / 2 : (int32_t)min64(early, late);
}

void retime_for_room(Rehearsal *rehearsal, Intent *intent, int32_t since, int most)
{
    const Plan *plan = &intent->plan;
    int first = 0;
    while (first < plan->count && plan->changes[first].tick < since)
        first++;
    const int end = (int)min64(first + most, plan->count);
    /* A press takes the rest of the hop with it. */
    for (int i = first; i < end && i + 1 < plan->count; i++) {
        const ButtonEvent event = plan->changes[i].event;
        if (event.pressed && event.button >= BUTTON_JUMP)
            centre(rehearsal, intent, (Span){i, plan->count});
    }
    intent->leeway = margin_for(rehearsal->skill->timing);
    for (int i = first; i < end; i++) {
        /* A run-up that starts late is seen and allowed for. */
        const bool sets_off = plan->changes[i].event.button < BUTTON_JUMP && i + 1 < plan->count &&
                              plan->changes[i].tick <= since &&
                              body_is_standing(&rehearsal->from.player.body);
        if (!sets_off)
            intent->leeway =
                (int32_t)min64(intent->leeway, centre(rehearsal, intent, (Span){i, i + 1}));
    }
}

void intent_try(Intent *intent, Rehearsal *rehearsal, const Plan *plan, Prospect least)
{
    if (rehearse_for(rehearsal, plan, (Prospect)max64(intent->prospect + 1, least)))
        *intent = (Intent){*plan, rehearse(rehearsal, plan), 0};
}

void retime_to_work(Rehearsal *rehearsal, Intent *intent)
{
    static const int32_t shifts[] = {3, -3, 8, -8, 16, -16};
    const Plan plan = intent->plan;
    /* Each change is moved with all that follow it, and then alone. */
    const int spans = plan.count > MOST_RETIMED ? 2 * MOST_RETIMED : 2 * plan.count - 1;
    for (size_t size = 0; size < COUNT_OF(shifts) && intent->prospect < PROSPECT_GOOD; size++) {
        for (int i = 0; i < spans && intent->prospect < PROSPECT_GOOD; i++) {
            const Plan shifted =
                plan_shifted(&plan, i / 2, i % 2 ? i / 2 + 1 : plan.count, shifts[size]);
            intent_try(intent, rehearsal, &shifted, PROSPECT_ARRIVES);
        }
    }
}
