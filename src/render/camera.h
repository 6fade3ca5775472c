/* Follows the cat: it eases, looks ahead, stays level through an ordinary hop and looks down in a
 * long fall or where the way leads down, or when a player or a stage asks. It moves once a tick, so
 * it behaves the same on every display. */
#ifndef HOP_RENDER_CAMERA_H
#define HOP_RENDER_CAMERA_H

#include "render/view.h"
#include "sim/state.h"

/* Starts as {0}. */
typedef struct {
    Vec at, before;
    double cat_x;
    double lead;    /* how far it looks ahead */
    double level;   /* the height that it treats as the ground */
    double fall;    /* 0 to 1, as a fall goes on */
    double dip;     /* how far it looks down at lower ground ahead */
    double rush;    /* how much farther it looks ahead, at speeds above a run */
    Vec lean;       /* how far a `view` line moves it */
    double peer;    /* how far it looks down at the player's asking */
    int peer_ticks; /* for which that has been asked */
    bool steady;    /* it does not swing round to look ahead */
} Camera;

/* Jumps straight to the cat. */
void camera_cut(Camera *camera, const Stage *stage, const SimState *state);
void camera_tick(Camera *camera, const Stage *stage, const SimState *state);

View camera_view(const Camera *camera, const Stage *stage, double blend, const DrawList *list);

/* The lowest that the bottom of the view goes. The sea of clouds lies there. */
double camera_floor(const Stage *stage);

#endif
