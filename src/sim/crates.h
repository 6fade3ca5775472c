/* Crates fall, and go back to where they are written when they are lost. Pushing is in walk.c. */
#ifndef HOP_SIM_CRATES_H
#define HOP_SIM_CRATES_H

#include "sim/world.h"

void crate_send_home(World *world, PieceId crate);

/* Sends them all home. The cat is put down afterwards, so it is not in their way. */
void crates_reset(World *world);

/* `began` holds their heights when the tick began, by slot. */
void crates_fall(World *world, const Length *began);

#endif
