/* What a bell's rules, picture and sound share. Its timer is 0 while it is off. Otherwise that has
 * the ticks that are left, or 1 if it is not timed. */
#ifndef HOP_PIECES_BELL_H
#define HOP_PIECES_BELL_H

#include "sim/world.h"

enum { BELL_SECONDS = 2 };

/* For how long a touch turns it on; 0 if that is until the next. */
static inline int32_t bell_ticks(const Piece *bell)
{
    return ticks_from_milli(bell->written.numbers[BELL_SECONDS]);
}

#endif
