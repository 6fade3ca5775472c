#include "solver/action.h"

#define TAP_TICKS 4

static bool keeps_jump(Action action, int32_t tick, const Physics *physics, const Player *cat)
{
    const bool let_go =
        action.jump == JUMP_RELEASE || (action.jump == JUMP_TAP && tick >= TAP_TICKS);
    return !let_go && player_holds(cat, BUTTON_JUMP) && cat->jumping &&
           cat->body.vy > -physics->apex_float;
}

TickInput action_input(Action action, int32_t tick, const Physics *physics, const Player *cat,
                       ButtonEvent room[2 * BUTTON_COUNT])
{
    Buttons fresh = 0; /* pressed anew, even if they are held */
    if (tick == 0) {
        fresh |= action.jump == JUMP_PRESS || action.jump == JUMP_TAP ? HELD(BUTTON_JUMP) : 0;
        fresh |= action.dash ? HELD(BUTTON_DASH) : 0;
        fresh |= action.respawn ? HELD(BUTTON_RESPAWN) : 0;
    }
    Buttons wanted = fresh;
    wanted |= action.direction > 0 ? HELD(BUTTON_RIGHT) : 0;
    wanted |= action.direction < 0 ? HELD(BUTTON_LEFT) : 0;
    wanted |= action.run ? HELD(BUTTON_RUN) : 0;
    wanted |= keeps_jump(action, tick, physics, cat) ? HELD(BUTTON_JUMP) : 0;

    const Buttons released = cat->held & (fresh | (Buttons)~wanted);
    const Buttons pressed = wanted & (fresh | (Buttons)~cat->held);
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
