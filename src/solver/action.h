/* One decision of the solver's imaginary player, kept up until the next. */
#ifndef HOP_SOLVER_ACTION_H
#define HOP_SOLVER_ACTION_H

#include "sim/state.h"

typedef enum {
    JUMP_KEEP, /* a jump under way is held for as long as that helps */
    JUMP_PRESS,
    JUMP_TAP, /* a short hop */
    JUMP_RELEASE,
} JumpUse;

typedef struct {
    int8_t direction;
    uint8_t jump; /* a JumpUse */
    bool run, dash, respawn;
} Action;

/* The button changes for the action's tick number `tick`, from 0. They are stored in `room`. */
TickInput action_input(Action action, int32_t tick, const Physics *physics, const Player *cat,
                       ButtonEvent room[2 * BUTTON_COUNT]);

static inline bool can_dash(const Physics *physics, const Player *cat)
{
    return physics->dash && !cat->dash && !cat->dash_cooldown && !cat->dash_spent;
}

static inline bool can_jump(const Player *cat)
{
    return body_is_standing(&cat->body) || cat->coyote || cat->air_jumps;
}

static inline bool can_cut_jump(const Player *cat)
{
    return cat->jumping && cat->body.vy > 0 && player_holds(cat, BUTTON_JUMP);
}

#endif
