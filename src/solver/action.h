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

/* Any other press that it begins with. */
typedef enum {
    MOVE_NONE,
    MOVE_DASH,
    MOVE_POUNCE,
    MOVE_HOP_POUNCE, /* a moment later, out of a short hop */
    MOVE_BRAKE,      /* a touch the other way, which drops any speed that steering does not hold */
    MOVE_RESPAWN,
} Move;

typedef struct {
    int8_t direction;
    uint8_t jump; /* a JumpUse */
    bool run;
    uint8_t move; /* a Move */
} Action;

/* The button changes for the action's tick number `tick`, from 0. They are stored in `room`. */
TickInput action_input(Action action, int32_t tick, const Stage *stage, const Player *cat,
                       ButtonEvent room[2 * BUTTON_COUNT]);

static inline bool can_dash(const Physics *physics, const Player *cat)
{
    return physics->dash && !cat->dash && !cat->dash_cooldown && !cat->dash_spent;
}

static inline bool can_pounce(const Physics *physics, const Player *cat)
{
    return physics->pounce && !cat->pounce_spent && cat->pounce != POUNCE_DIVE &&
           !body_is_standing(&cat->body);
}

static inline bool can_jump(const Player *cat)
{
    return body_is_standing(&cat->body) || cat->coyote || cat->air_jumps || cat->late_jump;
}

static inline bool can_cut_jump(const Player *cat)
{
    return cat->jumping && cat->body.vy > 0 && player_holds(cat, BUTTON_JUMP);
}

/* It has landed with a jump press still remembered, which forces the next hop. */
static inline bool will_jump_again(const Player *cat)
{
    return cat->buffer || cat->grace;
}

/* Whether letting go would leave it flying on. */
static inline bool is_carried_on(const Player *cat)
{
    return cat->surge || cat->pounce == POUNCE_LEAP || cat->pounce == POUNCE_REBOUND;
}

#endif
