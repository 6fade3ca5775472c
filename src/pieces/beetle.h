/* What a beetle's rules and its picture share. Its timer has the ticks of daze that are left. */
#ifndef HOP_PIECES_BEETLE_H
#define HOP_PIECES_BEETLE_H

#include "sim/world.h"

#define BEETLE_DAZE_TICKS (3 * TICKS_PER_SECOND)

#endif
