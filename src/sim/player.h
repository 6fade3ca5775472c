/* The cat: velocity, gravity, landing, double jump, hop cut and checkpoints.
 *
 * A tick is a pure function of the stage, the state and the input. It uses no clock, global,
 * floating point or allocation, so play, tests, replays and the solver all get the same result. */
#ifndef HOP_SIM_PLAYER_H
#define HOP_SIM_PLAYER_H

#include "sim/state.h"

/* The state at frame 0. */
void player_start(const Stage *stage, SimState *state);

SimEvents player_tick(const Stage *stage, SimState *state, TickInput input);

/* Puts the cat at a point, keeping its speeds. On a surface it stands, unless it is rising. */
void player_place(const Stage *stage, SimState *state, Point at);

#endif
