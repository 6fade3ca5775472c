#include "render/props/motion.h"

#define BLINK_SECONDS 0.16
#define FIDGET_SECONDS 0.9

/* From 0 to 1, and the same for the same numbers. */
static double chance(uint64_t seed, double count, int which)
{
    Random random = random_from(seed, (int64_t)floor(count), which);
    return random_range(&random, 0, 1);
}

double prop_time(const Art *art, uint64_t seed)
{
    return art->calm ? 0 : art->time + 100 * chance(seed, 0, 0);
}

static double wave_at(double time, double seconds, double phase)
{
    return seconds > 0 ? sin(TURN * (time / seconds + phase)) : 0;
}

/* For what happens about once in `every` seconds: how far through it is, or else 0. */
static double now_and_then(double time, uint64_t seed, double every, double lasts)
{
    const double start = (floor(time / every) + 0.7 * chance(seed, time / every, 1)) * every;
    const double through = (time - start) / lasts;
    return through > 0 && through < 1 ? through : 0;
}

static double brightness(const PropMotion *motion, double time, uint64_t seed)
{
    double shown =
        1 - motion->pulse.amount * (1 + wave_at(time, motion->pulse.seconds, motion->phase)) / 2;
    if (motion->flicker > 0) {
        const double beat = (time + motion->phase) * 7;
        shown *= 1 - motion->flicker * mix(chance(seed, beat, 2), chance(seed, beat + 1, 2),
                                           ease(beat - floor(beat)));
    }
    return shown;
}

static bool suits(const PropMotion *motion, const Temper *temper)
{
    for (Mood mood = 0; mood < MOOD_COUNT; mood++) {
        if (temper->moods[mood] > 0.4 ? motion->unless[mood] : motion->only_if[mood])
            return false;
    }
    return true;
}

/* It fades in and out, so that it is never seen to go back. */
static Pen streamed(const Pen *pen, const PropMotion *motion, double time, uint64_t seed)
{
    const double journeys = time / motion->stream.seconds + motion->phase;
    const double along = journeys - floor(journeys);
    const Pen moved = pen_moved(
        pen, motion->stream.by.x * along + motion->spread.x * (chance(seed, journeys, 3) - 0.5),
        motion->stream.by.y * along + motion->spread.y * (chance(seed, journeys, 4) - 0.5));
    const Pen grown = pen_scaled(&moved, 1 + motion->grow * along, 1 + motion->grow * along);
    return pen_faded(&grown, fmin(along / 0.15, (1 - along) / 0.4));
}

static double angle_of(const PropMotion *motion, const PropLook *look, double time, bool calm)
{
    double angle = motion->sway.amount * wave_at(time, motion->sway.seconds, motion->phase);
    if (motion->turns != 0)
        angle += TURN * (motion->turns * time + motion->phase);
    if (motion->fidget != 0 && !calm) {
        /* Parts that fidget by the same angle and phase do so together. */
        const uint64_t seed = hash_mix(look->seed, (uint64_t)llround(fabs(motion->fidget) * 1000));
        const double through = now_and_then(time + 5 * motion->phase, seed, 5, FIDGET_SECONDS);
        angle += motion->fidget * sin(through * TURN / 2) * (0.7 - 0.3 * cos(through * TURN * 3));
    }
    return angle + motion->wave * look->temper.moods[MOOD_HAPPY] * (1 + 0.25 * sin(time * 15));
}

Pen prop_part_pen(const Pen *pen, const Art *art, const PropLook *look, const PropStep *part)
{
    const PropMotion *motion = &part->motion;
    const Temper *temper = &look->temper;
    const Frame frame = part->frame;
    const double time = prop_time(art, look->seed);
    const uint64_t seed = hash_mix(look->seed, part->seed);

    /* Eyes look the same way, however each is turned or mirrored. */
    Pen own = pen_moved(pen, frame.origin.x + motion->look * temper->gaze.x,
                        frame.origin.y + motion->look * temper->gaze.y);
    const Pen axes = {.x_axis = pen->x_axis, .y_axis = pen->y_axis};
    own.x_axis = pen_to_pixels(&axes, (Vec){frame.x_axis.x, frame.x_axis.y});
    own.y_axis = pen_to_pixels(&axes, (Vec){frame.y_axis.x, frame.y_axis.y});
    own = pen_faded(&own, suits(motion, temper) ? brightness(motion, time, look->seed) : 0);
    if (!part->moves)
        return own;

    if (motion->stream.seconds > 0)
        own = streamed(&own, motion, time, seed);
    const double bob = wave_at(time, motion->bob.seconds, motion->phase);
    const double fright = temper->moods[MOOD_STARTLED];
    own = pen_moved(&own, motion->bob.by.x * bob + motion->duck.x * fright,
                    motion->bob.by.y * bob + motion->duck.y * fright);
    own = pen_turned(&own, angle_of(motion, look, time, art->calm));
    const double size =
        fmax(1 + motion->swell.amount * wave_at(time, motion->swell.seconds, motion->phase), 0.01);
    const double blink = motion->blinks && !art->calm
                             ? sin(now_and_then(time, look->seed, 3.1, BLINK_SECONDS) * TURN / 2)
                             : 0;
    return pen_scaled(&own, size, size * (1 - 0.9 * blink));
}
