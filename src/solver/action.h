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

typedef struct {
    ButtonEvent events[2 * BUTTON_COUNT];
} ActionEvents;

/* The button changes for the action's tick number `tick`, from 0. They are stored in `room`. */
TickInput action_input(Action action, int32_t tick, const Physics *physics, const Player *cat,
                       ActionEvents *room);

#endif
