/* The cat: velocity, gravity, landing, double jump, hop cut and checkpoints. */
#ifndef HOP_SIM_PLAYER_H
#define HOP_SIM_PLAYER_H

#include "sim/world.h"

/* Whether the cat, left alone, would land in that many ticks. Only the whole world can say. */
typedef bool LandsWithin(const World *world, int ticks);

/* Its part in a tick, in this order. The first returns whether respawn was pressed. */
bool player_take_buttons(World *world, TickInput input, LandsWithin *lands_within);
void player_use_remembered_press(World *world);
void player_move(World *world);

/* Throws the cat upward, with its air jumps and dash back. Letting go cannot cut this short. */
void player_launch(World *world, Speed speed);

/* Puts the cat at a point, keeping its speeds. On a surface it stands, unless it is rising. */
void player_place(const Stage *stage, SimState *state, Point at);

/* 0 is the start. The cat stays where it is until it respawns. */
void player_set_checkpoint(const Stage *stage, SimState *state, int32_t checkpoint);
void player_respawn(const Stage *stage, SimState *state);

#endif
