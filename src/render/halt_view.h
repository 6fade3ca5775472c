/* What a halt does to the picture besides the cat's tumble: the shake, what is thrown up, and the
 * way back to the flag. With reduced motion there is none of it. */
#ifndef HOP_RENDER_HALT_VIEW_H
#define HOP_RENDER_HALT_VIEW_H

#include "render/particles.h"
#include "run/halt.h"

/* Starts as {0}. These outlast the halt, so that it need not wait for them. */
typedef struct {
    double shake;    /* in units */
    int shake_ticks; /* left */
    int return_ticks;
    Vec glide; /* from the view at the flag to where it comes from */
    bool far;  /* too far to glide all the way, so mist hides a cut */
} HaltView;

/* Call after each tick, with the play itself and not the halt's. `cloud` is the sea's colour. */
void halt_view_tick(HaltView *view, const Halt *halt, const Play *play, Particles *particles,
                    Colour cloud);

/* Call as the camera cuts to the flag, with how far back it was. */
void halt_view_return(HaltView *view, Vec back);

/* How far to move the camera; and the view that it gives. */
Vec halt_view_glide(const HaltView *view, double blend);
Vec halt_view_shake(const HaltView *view, double blend);

/* From 0 to 1. */
double halt_view_mist(const HaltView *view, const Halt *halt, double blend);

/* A pen at the cat's feet, for one that may still be popping up at its flag. */
Pen halt_view_arrival(const HaltView *view, const Pen *feet, double blend);

#endif
