/* A feel in the simulation's own units: steps and ticks. */
#ifndef HOP_LEVEL_PHYSICS_H
#define HOP_LEVEL_PHYSICS_H

#include "level/feel.h"

/* A count of ticks that never runs down. */
#define TICKS_FOREVER INT16_MAX

typedef struct {
    Speed gravity, fall_gravity; /* lost each tick */
    Speed max_fall, apex_float;
    Speed jump_speed, air_jump_speed;
    int32_t air_jumps;
    Milli hop_cut, lift_keep;
    int16_t coyote, buffer, landing_grace;
    bool auto_hop;

    Speed walk_speed, run_speed, slide_speed, push_speed;
    Speed acceleration; /* gained each tick */
    Length feet, corner_slip, snap, step_height;
    Grade climb_grade, slide_grade;

    Length flag_reach;
    FlagOrder flag_order;

    bool dash;
    Speed dash_speed;
    int16_t dash_ticks, dash_cooldown;

    bool wall_jump;
    Speed wall_slide_speed, wall_jump_speed, wall_jump_push;
    int16_t wall_jump_ticks;

    bool pounce;
    Speed pounce_speed, pounce_dive, leap_speed, leap_rise;
    int16_t skid_ticks, momentum_ticks;
    Length scramble;
} Physics;

Physics physics_from_feel(const Feel *feel);

/* The speed that, losing `gravity` before each move, rises by `height` and no more. */
Speed physics_launch_speed(Speed gravity, Length height);

/* And how high a speed rises. */
Length physics_rise(Speed gravity, Speed speed);

/* The speed that rises by `more` than this one does. */
static inline Speed physics_raised_speed(Speed gravity, Speed speed, Length more)
{
    return physics_launch_speed(gravity, physics_rise(gravity, speed) + more);
}

#endif
