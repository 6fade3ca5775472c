#include "level/physics.h"

/* Faster than anything can become, and still safe to add to. */
#define UNLIMITED (INT64_MAX / 4)

static Speed speed_or(const Feel *feel, FeelKey key, Speed when_off)
{
    return feel->values[key] == FEEL_WORD ? when_off : speed_from_milli(feel->values[key]);
}

static int16_t ticks(const Feel *feel, FeelKey key)
{
    if (feel->values[key] == FEEL_WORD)
        return TICKS_FOREVER;
    return (int16_t)ticks_from_milli(feel->values[key]);
}

static Grade grade(Milli degrees)
{
    return degrees > 89 * MILLI_ONE ? UNLIMITED : exact_tangent(degrees);
}

Physics physics_from_feel(const Feel *feel)
{
    const Milli *value = feel->values;
    const Speed walk_speed = speed_from_milli(value[FEEL_WALK_SPEED]);
    const int64_t accel_ticks = ticks_from_milli(value[FEEL_ACCEL_TIME]);
    return (Physics){
        /* A thousandth of a unit/s/s is exactly one step a tick, each tick. */
        .gravity = value[FEEL_GRAVITY],
        .fall_gravity = mul_div(value[FEEL_GRAVITY], value[FEEL_FALL_GRAVITY], MILLI_ONE),
        .max_fall = speed_or(feel, FEEL_MAX_FALL, UNLIMITED),
        .apex_float = speed_or(feel, FEEL_APEX_FLOAT, 0),
        .jump_speed = speed_from_milli(value[FEEL_JUMP_SPEED]),
        .air_jump_speed = speed_from_milli(value[FEEL_AIR_JUMP_SPEED]),
        .air_jumps = (int32_t)(value[FEEL_AIR_JUMPS] / MILLI_ONE),
        .hop_cut = value[FEEL_HOP_CUT],
        .lift_keep = value[FEEL_LIFT_KEEP],
        .coyote = ticks(feel, FEEL_COYOTE),
        .buffer = ticks(feel, FEEL_BUFFER),
        .landing_grace = ticks(feel, FEEL_LANDING_GRACE),
        .auto_hop = value[FEEL_AUTO_HOP] != 0,
        .walk_speed = walk_speed,
        .run_speed = speed_or(feel, FEEL_RUN_SPEED, walk_speed),
        .slide_speed = speed_from_milli(value[FEEL_SLIDE_SPEED]),
        .push_speed = speed_from_milli(value[FEEL_PUSH_SPEED]),
        .acceleration = accel_ticks > 0 && walk_speed ? (walk_speed + accel_ticks - 1) / accel_ticks
                                                      : UNLIMITED,
        .feet = length_from_milli(value[FEEL_FEET]),
        .corner_slip = length_from_milli(value[FEEL_CORNER_SLIP]),
        .snap = length_from_milli(value[FEEL_SNAP]),
        .step_height = length_from_milli(value[FEEL_STEP_HEIGHT]),
        .climb_grade = grade(value[FEEL_CLIMB_ANGLE]),
        .slide_grade = grade(value[FEEL_SLIDE_ANGLE]),
        .flag_reach = length_from_milli(value[FEEL_FLAG_REACH]),
        .flag_order = (FlagOrder)value[FEEL_FLAG_ORDER],
        .dash = value[FEEL_DASH] != 0,
        .dash_speed = speed_from_milli(value[FEEL_DASH_SPEED]),
        .dash_ticks = ticks(feel, FEEL_DASH_TIME),
        .dash_cooldown = ticks(feel, FEEL_DASH_COOLDOWN),
        .wall_jump = value[FEEL_WALL_JUMP] != 0,
        .wall_slide_speed = speed_from_milli(value[FEEL_WALL_SLIDE_SPEED]),
        .wall_jump_speed = speed_from_milli(value[FEEL_WALL_JUMP_SPEED]),
        .wall_jump_push = speed_from_milli(value[FEEL_WALL_JUMP_PUSH]),
        .wall_jump_ticks = ticks(feel, FEEL_WALL_JUMP_TIME),
        .pounce = value[FEEL_POUNCE] != 0,
        .pounce_speed = speed_from_milli(value[FEEL_POUNCE_SPEED]),
        .pounce_dive = speed_from_milli(value[FEEL_POUNCE_DIVE]),
        .leap_speed = speed_from_milli(value[FEEL_LEAP_SPEED]),
        .leap_rise = speed_from_milli(value[FEEL_LEAP_RISE]),
        .skid_ticks = ticks(feel, FEEL_SKID_TIME),
        .momentum_ticks = (int16_t)ticks_from_milli(max64(value[FEEL_MOMENTUM], 0)),
        .scramble = length_from_milli(max64(value[FEEL_SCRAMBLE], 0)),
    };
}

Speed physics_launch_speed(Speed gravity, Length height)
{
    if (height <= 0)
        return 0;
    /* Over n rising ticks the height is n * speed - gravity * n * (n + 1) / 2, and n is the
     * largest count for which gravity * n * (n - 1) / 2 is not over the height. */
    const int64_t n = (1 + exact_root(1 + 8 * height / gravity)) / 2;
    return (height + gravity * n * (n + 1) / 2 + n - 1) / n;
}

Length physics_rise(Speed gravity, Speed speed)
{
    const int64_t n = max64(speed, 0) / gravity;
    return n * speed - gravity * n * (n + 1) / 2;
}
