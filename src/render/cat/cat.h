/* The cat's picture, and the motion that brings it to life. */
#ifndef HOP_RENDER_CAT_CAT_H
#define HOP_RENDER_CAT_CAT_H

#include "render/gfx/pen.h"
#include "run/play.h"
#include "save/scarves.h"

/* Every part is a number that can be blended, so no pose ever snaps to the next. */
typedef enum {
    POSE_FACING, /* -1 or 1 */
    POSE_STRIDE, /* the phase of the legs */
    POSE_RUN,    /* this and all down to POSE_JOY run from 0 to 1 */
    POSE_AIR,
    POSE_DASH,
    POSE_WALL,
    POSE_PUSH,
    POSE_SIT,
    POSE_DIVE,
    POSE_SKID,
    POSE_LEAP,
    POSE_BALL,   /* curled up, in the spin of a rebound */
    POSE_BOUNCE, /* with its paws flung out */
    POSE_CLAW,
    POSE_SURGE, /* at a gallop */
    POSE_SKATE,
    POSE_PEER,
    POSE_WASH,
    POSE_TEETER, /* with its front paws over an edge */
    POSE_SLIP,   /* with its hind ones */
    POSE_FLAIL,  /* as it drops out of the stage */
    POSE_HURT,
    POSE_GRIP,   /* with its front paws on the lip of a ledge */
    POSE_SPLAT,  /* flattened against a wall */
    POSE_PALE,   /* its scarf, with no air jump left */
    POSE_FURLED, /* its scarf, with the pounce or the dash spent */
    POSE_FLASH,  /* of a refill */
    POSE_JOY,
    POSE_RISE,   /* from -1, falling, to 1 */
    POSE_SQUASH, /* positive is flattened */
    POSE_FLIP,   /* in turns still to go */
    POSE_LEAN,   /* in radians, with the ground */
    POSE_AIM,    /* in radians, that a dive, leap or scramble points below level */
    POSE_LAG,    /* how far the picture trails the feet after a step */
    POSE_LIP_X,  /* how far ahead of the feet that lip is */
    POSE_LIP_Y,  /* and how far above them */
    POSE_COUNT
} PosePart;

typedef struct {
    double parts[POSE_COUNT];
} Pose;

/* How far it is laid out along its path. */
static inline double pose_stretch(const double *pose)
{
    return fmin(pose[POSE_DIVE] + pose[POSE_LEAP], 1);
}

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
    bool on_ice;
    int brink; /* 1 if its middle is over an edge that it faces, and -1 if one is behind it */
} CatStep;

/* In units a second, by its own legs and momentum: a lift's speed is left out. */
static inline double cat_speed(const Player *cat)
{
    return units(cat->vx + cat->surge) * TICKS_PER_SECOND;
}

/* From 0 at a run to 1 at the speed of a pounce. Only momentum counts, so a dash does not. */
static inline double cat_surge(const Player *cat)
{
    return cat->surge ? unit_clamp((fabs(cat_speed(cat)) - 8.5) / 4) : 0;
}

/* A dive goes on down a wall that has stopped it. */
static inline bool cat_scrapes_wall(const Player *cat)
{
    return cat->pounce == POUNCE_DIVE && !cat->vx;
}

/* Whether a wall has just stopped a dive, or the leap or rebound that came of one. */
static inline bool cat_hits_wall(const Player *now, const Player *before)
{
    if (cat_scrapes_wall(now))
        return !cat_scrapes_wall(before);
    return (before->pounce == POUNCE_LEAP || before->pounce == POUNCE_REBOUND) && before->vx &&
           !now->vx && !now->surge && !body_is_standing(&now->body) && !now->scrambling &&
           now->facing == before->facing;
}

bool cat_is_on_ice(const Stage *stage, const Player *cat);

void cat_motion_reset(CatMotion *motion, const Player *cat);
void cat_motion_step(CatMotion *motion, CatStep step);

/* A step from the play's last tick. */
void cat_motion_tick(CatMotion *motion, const Play *play);
Pose cat_motion_pose(const CatMotion *motion, double blend);

/* With the pen at the middle of its feet. The first wears its own scarf. */
void cat_draw(const Pen *pen, const Pose *whole, double time);
void cat_draw_wearing(const Pen *pen, const Pose *whole, Scarf scarf, double time);

#endif
