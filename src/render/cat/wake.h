/* The ribbon that a pouncing cat leaves along its path. */
#ifndef HOP_RENDER_CAT_WAKE_H
#define HOP_RENDER_CAT_WAKE_H

#include "render/gfx/pen.h"
#include "run/play.h"

enum { WAKE_TICKS = 14 };

/* The way that the cat's middle went in one tick. */
typedef struct {
    Vec from, to;
    double width; /* 0 if it left no wake */
} WakeStep;

/* Starts as {0}. */
typedef struct {
    WakeStep steps[WAKE_TICKS]; /* the latest first */
} Wake;

void wake_tick(Wake *wake, const Play *play);
void wake_draw(const Wake *wake, const Pen *pen, Colour colour, double blend);

#endif
