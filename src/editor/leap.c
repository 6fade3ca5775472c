#include "editor/leap.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sim/world.h"

#define MOST_AIR_JUMPS 100

static bool time_to_jump_again(const Stage *stage, const Player *cat, LeapKind kind,
                               Length take_off)
{
    if (kind == LEAP_HIGH)
        return cat->body.vy <= stage->physics.gravity;
    return kind == LEAP_FAR && cat->body.vy < 0 && cat->body.at.y + 2 * cat->body.vy <= take_off;
}

void leap_trace(Leap *leap, const Stage *stage, const SimState *from, LeapPlan plan)
{
    const int direction = plan.direction;
    static const ButtonEvent tap[] = {
        {BUTTON_JUMP, true}, {BUTTON_JUMP, false}, {BUTTON_JUMP, true}};
    SimState state = *from;
    Player *cat = &state.player;
    const Point start = cat->body.at;
    state.won_frame = 0;
    cat->held = direction ? HELD(direction > 0 ? BUTTON_RIGHT : BUTTON_LEFT) : 0;
    cat->vx = direction * stage->physics.walk_speed;
    cat->dash = 0;
    cat->surge = 0;
    cat->pounce = plan.kind == LEAP_LONG ? POUNCE_SKID : POUNCE_NONE;
    *leap = (Leap){.path = {leap->path.items, 0, leap->path.capacity}};
    LIST_PUSH(&leap->path, start);

    TickInput input = {tap, plan.kind == LEAP_SHORT ? 2 : 1};
    int air_jumps = (int)min64(stage->physics.air_jumps, MOST_AIR_JUMPS);
    for (int32_t tick = 1; tick <= plan.most_ticks && cat->body.at.y >= start.y - plan.depth;
         tick++) {
        const SimEvents events = world_tick(stage, &state, input);
        if (events & EVENT_FELL)
            break;
        LIST_PUSH(&leap->path, cat->body.at);
        if (cat->body.at.y - start.y > leap->height) {
            leap->height = cat->body.at.y - start.y;
            leap->ticks_to_peak = tick;
        }
        if (body_is_standing(&cat->body) || (events & (EVENT_LAUNCHED | EVENT_BOUNCED)))
            break;
        const bool again = air_jumps > 0 && time_to_jump_again(stage, cat, plan.kind, start.y);
        air_jumps -= again;
        input = (TickInput){tap + 1, again ? 2 : 0};
    }
}

void leap_free(Leap *leap)
{
    free(leap->path.items);
    *leap = (Leap){0};
}
