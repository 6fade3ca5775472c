/* Turns the time of day into ticks: exactly 60 a second at full speed, however often the display
 * draws. */
#ifndef HOP_RUN_TICKER_H
#define HOP_RUN_TICKER_H

#include "input/input.h"

typedef struct {
    Nanoseconds origin;
    int64_t ticks; /* run since the origin */
    int speed;     /* in per cent */
} Ticker;

Ticker ticker_start(Nanoseconds now);

/* From the last tick on. */
void ticker_set_speed(Ticker *ticker, int percent);

/* Takes the next tick if it fell due before `moment`, which is `now` or earlier. After a stall it
 * makes up a tenth of a second at most and lets the rest go, so the cat never runs on unseen. */
bool ticker_take(Ticker *ticker, Nanoseconds moment, Nanoseconds now);

/* How far `now` is from the last tick to the next, from 0 to 1. */
double ticker_blend(const Ticker *ticker, Nanoseconds now);

#endif
