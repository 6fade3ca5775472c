/* Lowers the resolution when the processor cannot draw 60 frames a second, and raises it again when
 * there is time to spare. Starts as {0}, which is the full resolution. */
#ifndef HOP_PLATFORM_GOVERNOR_H
#define HOP_PLATFORM_GOVERNOR_H

#include "input/input.h"

typedef struct {
    int steps_down;
    int frames, late, roomy; /* of the half second being judged */
    int roomy_spells;        /* such half seconds in a row */
    int rises;               /* each makes it slower to try the next */
} Governor;

typedef struct {
    Nanoseconds whole;
    Nanoseconds composing; /* the part that a smaller picture would shorten */
} FrameCost;

/* How many of the window's pixels, each way, show one of the picture's. */
static inline int governor_divisor(const Governor *governor)
{
    return 1 + governor->steps_down;
}

/* The same for a picture with small print, which is better late than blurred. */
int governor_divisor_for_print(const Governor *governor, int height);

/* `height` is the window's, in pixels. */
void governor_note(Governor *governor, FrameCost cost, int height);

#endif
