#include "render/actor.h"

#define HUMOUR_TICKS 6.0

static bool is_under_way(const Tween *tween, double time)
{
    return time < tween->start + tween->ticks;
}

Stance actor_stance(const Actor *actor, Vec home, double time)
{
    double values[CHANNEL_COUNT];
    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++)
        values[channel] = tween_at(&actor->channels[channel], time);
    /* A springy change overshoots. */
    Stance stance = {
        .at = actor->placed ? (Vec){values[CHANNEL_X], values[CHANNEL_Y]} : home,
        .size = {fmax(values[CHANNEL_WIDTH], 0.01), fmax(values[CHANNEL_HEIGHT], 0.01)},
        .tilt = values[CHANNEL_TILT] * TURN / 360,
        .opacity = unit_clamp(values[CHANNEL_OPACITY]),
        .warping = is_under_way(&actor->channels[CHANNEL_WIDTH], time) ||
                   is_under_way(&actor->channels[CHANNEL_TILT], time)};
    const double changed = ease((time - actor->humour_since) / HUMOUR_TICKS);
    stance.humours[actor->last_humour] += 1 - changed;
    stance.humours[actor->humour] += changed;
    return stance;
}

Pen stance_pen(const Pen *world, const Stance *stance, double pivot)
{
    const Pen middle = pen_moved(world, stance->at.x, stance->at.y + pivot * stance->size.y);
    const Pen tilted = pen_turned(&middle, stance->tilt);
    const Pen sized = pen_scaled(&tilted, stance->size.x, stance->size.y);
    const Pen feet = pen_moved(&sized, 0, -pivot);
    return pen_faded(&feet, stance->opacity);
}
