#include "audio/footsteps.h"

#include <math.h>

#define STRIDE 6.283185307179586
/* Slower than this, in units a second, it is only shuffling. */
#define SLOWEST_WALK 0.5

enum { WIDEST_RAISE = 2 };

/* It may lie under a clear sky too, where the theme's grass is white. */
static bool has_snow(const Theme *theme)
{
    const Colour pale = 0xc0c0c0;
    return theme->weather == WEATHER_SNOW || theme->weather == WEATHER_BLIZZARD ||
           (theme->hues[HUE_GRASS] & pale) == pale;
}

static Sound sound_of_ground(const Stage *stage, const Body *body)
{
    static const Sound sounds[MATERIAL_COUNT] = {
        [MATERIAL_EARTH] = SOUND_STEP_GRASS,     [MATERIAL_STONE] = SOUND_STEP_STONE,
        [MATERIAL_BRICK] = SOUND_STEP_BRICK,     [MATERIAL_TIMBER] = SOUND_STEP_TIMBER,
        [MATERIAL_CRYSTAL] = SOUND_STEP_CRYSTAL, [MATERIAL_BARS] = SOUND_STEP_BARS,
        [MATERIAL_COMB] = SOUND_STEP_COMB};
    const Piece *floor = stage_piece(stage, body->floor);
    if (piece_is(floor, TRAIT_SLIPPERY))
        return SOUND_STEP_ICE;
    if (piece_is(floor, TRAIT_LOOSE))
        return SOUND_STEP_TIMBER;
    const Material material = stage_material(stage, floor);
    const bool snowy = (material == MATERIAL_EARTH || material == MATERIAL_STONE) &&
                       has_snow(&stage->theme) &&
                       !stage_is_indoors(stage, (Point){body->at.x, body->at.y + CAT_HEIGHT / 2});
    return snowy ? SOUND_STEP_SNOW : sounds[material];
}

static double units_a_second(Speed speed)
{
    return (double)speed * TICKS_PER_SECOND / UNIT;
}

/* How fast it goes on its own legs, which leaves out being carried and pushing in vain. */
static double pace(HeardTick tick, const Piece *floor)
{
    const Player *cat = &tick.after->player;
    const Length carried = state_step(tick.after, floor, THIS_TICK).x + cat->belt;
    const Length moved = cat->body.at.x - tick.before->player.body.at.x - carried;
    const int way = player_steering(cat);
    const bool slides = cat->dash || cat->pounce == POUNCE_SKID;
    if (slides || tick.after->won_frame || units_a_second(way * moved) < SLOWEST_WALK)
        return 0;
    return units_a_second(way * (cat->vx + cat->surge));
}

/* In radians a tick, as its legs are drawn. On ice they spin for grip. */
static double stride_rate(double speed, const Piece *floor)
{
    return piece_is(floor, TRAIT_SLIPPERY) ? 0.62 : 0.14 + fmin(speed, 10) * 0.04;
}

/* No two in a row have the same pitch. */
static Manner next_manner(Footsteps *steps, float softer)
{
    const int raised = (int)random_between(&steps->random, -WIDEST_RAISE, WIDEST_RAISE - 1);
    return (Manner){raised + (raised >= steps->manner.raised), softer};
}

Sounds footsteps_follow(Footsteps *steps, HeardTick tick)
{
    const Body *body = &tick.after->player.body;
    if (tick.after->frame != tick.before->frame + 1 || tick.events & EVENT_FELL ||
        !body_is_standing(body))
        return 0;
    const Piece *floor = stage_piece(tick.stage, body->floor);
    if (tick.events & (EVENT_LANDED | EVENT_SKIDDED)) {
        steps->stride = STRIDE;
        steps->manner = next_manner(steps, 0.2F);
        return SOUNDS_OF(sound_of_ground(tick.stage, body));
    }
    const double speed = pace(tick, floor);
    if (speed < SLOWEST_WALK) {
        steps->stride = STRIDE / 4; /* the first step comes soon */
        return 0;
    }
    steps->stride -= stride_rate(speed, floor);
    if (steps->stride > 0)
        return 0;
    steps->stride += STRIDE;
    /* A run is a little louder than a walk. */
    const double softer =
        0.7 - 0.02 * fmin(speed, 10) + 0.01 * (double)random_between(&steps->random, -5, 5);
    steps->manner = next_manner(steps, (float)softer);
    return SOUNDS_OF(sound_of_ground(tick.stage, body));
}
