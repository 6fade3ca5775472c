/* The cat: velocity, gravity, landing, double jump, hop cut and checkpoints. */
#ifndef HOP_SIM_PLAYER_H
#define HOP_SIM_PLAYER_H

#include "sim/world.h"

/* What the jump button adds to the height of a bounce. */
#define HELD_BOUNCE (1200 * MILLI_UNIT)

/* What would happen to the cat, left alone for that many ticks or until it comes down on
 * something; nothing if it would fall. Only the whole world can say. */
typedef SimEvents Foresight(const World *world, int ticks);

/* Its part in a tick, in this order. The first returns whether respawn was pressed. */
bool player_take_buttons(World *world, TickInput input, Foresight *foresee);
void player_use_remembered_press(World *world);
void player_move(World *world);

/* Gives back its air jumps, dash and pounce. */
void player_refill(Player *cat, const Physics *physics);

/* Throws the cat upward, refilled. Letting go cannot cut this short. */
void player_launch(World *world, Speed speed);

/* The same, but higher if jump is held, or is pressed a moment before or after. */
void player_bounce(World *world, Speed speed);

/* Puts the cat at a point, keeping its speeds. On a surface it stands, unless it is rising. */
void player_place(const Stage *stage, SimState *state, Point at);

/* 0 is the start. The cat stays where it is until it respawns. */
void player_set_checkpoint(const Stage *stage, SimState *state, int32_t checkpoint);
void player_respawn(const Stage *stage, SimState *state);

#endif
