/* The cat's picture, and the motion that brings it to life. */
#ifndef HOP_RENDER_CAT_CAT_H
#define HOP_RENDER_CAT_CAT_H

#include "render/gfx/pen.h"
#include "run/play.h"

/* Every part is a number that can be blended, so no pose ever snaps to the next. */
typedef enum {
    POSE_FACING, /* -1 or 1 */
    POSE_STRIDE, /* the phase of the legs */
    POSE_RUN,    /* this and the next six run from 0 to 1 */
    POSE_AIR,
    POSE_DASH,
    POSE_WALL,
    POSE_PUSH,
    POSE_SIT,
    POSE_JOY,
    POSE_RISE,   /* from -1, falling, to 1 */
    POSE_SQUASH, /* positive is flattened */
    POSE_FLIP,   /* in turns still to go */
    POSE_LEAN,   /* in radians, with the ground */
    POSE_LAG,    /* how far the picture trails the feet after a step */
    POSE_COUNT
} PosePart;

typedef struct {
    double parts[POSE_COUNT];
} Pose;

typedef struct {
    Pose pose, before;
    double squash_speed;
    int idle_ticks;
    int wall_ticks; /* for which a slide is still shown */
} CatMotion;

/* One tick of a cat's life. */
typedef struct {
    const Player *now, *before;
    SimEvents events;
    double grade; /* of the ground under it */
    bool won;
} CatStep;

void cat_motion_reset(CatMotion *motion, const Player *cat);
void cat_motion_step(CatMotion *motion, CatStep step);

/* A step from the play's last tick. */
void cat_motion_tick(CatMotion *motion, const Play *play);
Pose cat_motion_pose(const CatMotion *motion, double blend);

/* With the pen at the middle of its feet. */
void cat_draw(const Pen *pen, const Pose *whole, double time);

#endif
