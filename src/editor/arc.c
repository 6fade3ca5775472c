#include "editor/arc.h"

#include <math.h>
#include <string.h>

#include "editor/leap.h"
#include "level/stage_reader.h"
#include "sim/world.h"

static double exact_gravity(const ArcWish *wish)
{
    const double apex = (double)wish->apex / 1000;
    return 2 * (double)wish->height / (apex * apex);
}

Arc arc_from_wish(const ArcWish *wish)
{
    const double gravity = exact_gravity(wish);
    const double fall = (double)wish->fall / 1000;
    const double apex = (double)wish->apex;
    return (Arc){
        .gravity = llround(gravity),
        .jump_speed = llround(gravity * apex / 1000),
        .fall_gravity = llround(gravity * fall),
        .cut_speed = llround(sqrt(2 * gravity * (double)wish->min_height)),
        .air_time = llround(apex * (1 + 1 / sqrt(fall))),
        .total_height = wish->height * (1 + wish->air_jumps),
        /* Rules of thumb: a slower jump can forgive more before the help is noticed. */
        .coyote_least = clamp64(wish->apex / 5, 50, 100),
        .coyote_most = clamp64(wish->apex / 3, 80, 150),
        .buffer_least = clamp64(wish->apex / 4, 60, 120),
        .buffer_most = clamp64(wish->apex * 2 / 5, 100, 200),
    };
}

FeelKey arc_set_feel(Feel *feel, const ArcWish *wish, bool corrected)
{
    const double to_game = 1000 / (double)wish->per_game_unit;
    const Milli gravity = llround(exact_gravity(wish) * to_game);
    Milli speed = llround(exact_gravity(wish) * to_game * (double)wish->apex / 1000);
    Milli cut = llround(1000 * sqrt((double)wish->min_height / (double)wish->height));
    const bool in_range =
        gravity >= feel_keys[FEEL_GRAVITY].low && gravity <= feel_keys[FEEL_GRAVITY].high;
    if (corrected && in_range) {
        const Speed full =
            physics_launch_speed(gravity, mul_div(wish->height, UNIT, wish->per_game_unit));
        const Speed least =
            physics_launch_speed(gravity, mul_div(wish->min_height, UNIT, wish->per_game_unit));
        /* Rounded up, to clear a ledge of that height. */
        speed = (full + speed_from_milli(1) - 1) / speed_from_milli(1);
        cut = round_div(least * MILLI_ONE, max64(full, 1));
    }
    feel_set(feel, FEEL_GRAVITY, gravity);
    feel_set(feel, FEEL_FALL_GRAVITY, wish->fall);
    feel_set(feel, FEEL_MAX_FALL, FEEL_WORD);
    feel_set(feel, FEEL_JUMP_SPEED, speed);
    feel_set(feel, FEEL_AIR_JUMPS, wish->air_jumps * MILLI_ONE);
    feel_set(feel, FEEL_AIR_JUMP_SPEED, speed);
    feel_set(feel, FEEL_HOP_CUT, cut);
    feel_set(feel, FEEL_APEX_FLOAT, FEEL_WORD);
    if (!in_range)
        return FEEL_GRAVITY;
    return speed > feel_keys[FEEL_JUMP_SPEED].high ? FEEL_JUMP_SPEED : FEEL_KEY_COUNT;
}

Stage *arc_level_ground(const Feel *settings, const char *assets, Diagnostics *diagnostics)
{
    static const char ground[] = "start 0 0\nisland -9 99999 0\nwindmill -9 0\n";
    const FeelChoice choice = {.settings = *settings};
    return stage_from_bytes(
        "arc", ground, strlen(ground),
        &(StageOptions){
            .assets = assets, .diagnostics = diagnostics, .override = &choice, .undressed = true});
}

bool arc_try(ArcTrial *trial, const ArcWish *wish, const Feel *settings, const char *assets,
             Diagnostics *diagnostics)
{
    const int32_t hour = 3600 * TICKS_PER_SECOND;
    Stage *stage = arc_level_ground(settings, assets, diagnostics);
    if (!stage)
        return false;
    SimState state;
    world_start(stage, &state);
    Leap leap = {0};
    leap_trace(&leap, stage, &state, (LeapPlan){LEAP_SHORT, 0, 0, hour});
    trial->min_height = length_to_milli(mul_div(leap.height, wish->per_game_unit, MILLI_ONE));
    leap_trace(&leap, stage, &state, (LeapPlan){LEAP_HIGH, 0, 0, hour});
    trial->total_height = length_to_milli(mul_div(leap.height, wish->per_game_unit, MILLI_ONE));
    leap_trace(&leap, stage, &state, (LeapPlan){LEAP_FULL, 0, 0, hour});
    trial->height = length_to_milli(mul_div(leap.height, wish->per_game_unit, MILLI_ONE));
    trial->ticks_to_peak = leap.ticks_to_peak;
    trial->air_ticks = (int32_t)leap.path.count - 1;
    leap_free(&leap);
    stage_free(stage);
    return true;
}
