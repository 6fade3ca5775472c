/* What a feather's rules and its picture share. Its timer has the ticks until it is back. */
#ifndef HOP_PIECES_FEATHER_H
#define HOP_PIECES_FEATHER_H

#include "sim/world.h"

#define FEATHER_RETURN_TICKS (5 * TICKS_PER_SECOND / 2)

#endif
