/* Follows the cat: it eases, looks ahead, stays level through an ordinary hop and looks down in a
 * long fall or where the way leads down, or when a player or a stage asks. It moves once a tick and
 * is exact, so it behaves the same on every display and machine. Nothing in play depends on it. */
#ifndef HOP_SIM_CAMERA_H
#define HOP_SIM_CAMERA_H

#include "sim/state.h"

/* What a 16:9 window holds. */
#define CAMERA_HEIGHT (12 * UNIT)
#define CAMERA_WIDTH (CAMERA_HEIGHT * 16 / 9)

/* Starts as {0}. */
typedef struct {
    Point at, before;
    Length cat_x;
    Length lead;        /* how far it looks ahead */
    Length level;       /* the height that it treats as the ground */
    Length fall;        /* how far it looks down, as a fall goes on */
    Length dip;         /* how far it looks down at lower ground ahead */
    Length rush;        /* how much farther it looks ahead, at speeds above a run */
    Point lean;         /* how far a `view` line moves it */
    Length peer;        /* how far it looks down at the player's asking */
    int32_t peer_ticks; /* for which that has been asked */
    bool steady;        /* it does not swing round to look ahead */
} Camera;

/* Jumps straight to the cat. */
void camera_cut(Camera *camera, const Stage *stage, const SimState *state);
void camera_tick(Camera *camera, const Stage *stage, const SimState *state);

/* The middle of a picture that reaches `half` each way, and is aimed at or near `camera->at`. */
Point camera_centre(const Camera *camera, const Stage *stage, Point aim, Point half);

/* What a 16:9 window shows plainly: less the half unit at each side. */
Box camera_sight(const Camera *camera, const Stage *stage);

/* Whether any of the piece is in that, where it is now. */
bool camera_shows(Box sight, const Stage *stage, const SimState *state, const Piece *piece);

/* The lowest that the bottom of the view goes. The sea of clouds lies there. */
Length camera_floor(const Stage *stage);

/* A button that is still down from a pounce does not count until the cat has stopped. */
static inline bool cat_looks_down(const Player *cat)
{
    return player_holds(cat, BUTTON_POUNCE) && body_is_standing(&cat->body) &&
           !player_steering(cat) && cat->pounce == POUNCE_NONE &&
           abs64(cat->vx + cat->surge) < speed_from_milli(2000);
}

#endif
