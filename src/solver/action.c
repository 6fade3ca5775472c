#include "solver/action.h"

enum { TAP_TICKS = 4, BRAKE_TICKS = 2 };

static bool may_come_down_on_a_bouncer(const Stage *stage, const Player *cat)
{
    if (!(stage->traits & TRAIT_BOUNCES) || body_is_standing(&cat->body))
        return false;
    const Point at = cat->body.at;
    const Box ahead = box_between(at, (Point){at.x + player_speed(cat) * TICKS_PER_SECOND, at.y});
    PieceQuery query =
        stage_query(stage, box_grown(ahead, UNIT, 12 * UNIT, 4 * UNIT), TRAIT_BOUNCES);
    return index_next(&query) != NULL;
}

static bool keeps_jump(Action action, int32_t tick, const Stage *stage, const Player *cat)
{
    const bool let_go =
        action.jump == JUMP_RELEASE || (action.jump == JUMP_TAP && tick >= TAP_TICKS);
    return !let_go && player_holds(cat, BUTTON_JUMP) &&
           ((cat->jumping && cat->body.vy > -stage->physics.apex_float) ||
            may_come_down_on_a_bouncer(stage, cat));
}

/* Those that are pressed anew, even if they are held. */
static Buttons fresh_presses(Action action, int32_t tick)
{
    static const Buttons moves[] = {[MOVE_DASH] = HELD(BUTTON_DASH),
                                    [MOVE_POUNCE] = HELD(BUTTON_POUNCE),
                                    [MOVE_RESPAWN] = HELD(BUTTON_RESPAWN)};
    if (tick)
        return action.move == MOVE_HOP_POUNCE && tick == TAP_TICKS ? HELD(BUTTON_POUNCE) : 0;
    const bool jumps = action.jump == JUMP_PRESS || action.jump == JUMP_TAP;
    return (Buttons)(moves[action.move] | (jumps ? HELD(BUTTON_JUMP) : 0));
}

TickInput action_input(Action action, int32_t tick, const Stage *stage, const Player *cat,
                       ButtonEvent room[2 * BUTTON_COUNT])
{
    const Buttons fresh = fresh_presses(action, tick);
    int direction = sign64(action.direction);
    if (action.move == MOVE_BRAKE && tick < BRAKE_TICKS)
        direction = tick ? player_steering(cat) : -sign64(player_speed(cat));
    unsigned wanted = fresh;
    wanted |= direction > 0 ? HELD(BUTTON_RIGHT) : 0;
    wanted |= direction < 0 ? HELD(BUTTON_LEFT) : 0;
    wanted |= action.run ? HELD(BUTTON_RUN) : 0;
    wanted |= keeps_jump(action, tick, stage, cat) ? HELD(BUTTON_JUMP) : 0;

    const Buttons released = (Buttons)(cat->held & (fresh | ~wanted));
    const Buttons pressed = (Buttons)(wanted & (fresh | (Buttons)~cat->held));
    size_t count = 0;
    for (Button button = 0; released >> button; button++) {
        if (released & HELD(button))
            room[count++] = (ButtonEvent){button, false};
    }
    for (Button button = 0; pressed >> button; button++) {
        if (pressed & HELD(button))
            room[count++] = (ButtonEvent){button, true};
    }
    return (TickInput){room, count};
}
