#include "render/props/prop_actor.h"

#define HOP_TICKS 20.0

void prop_actor_draw_worn(const Pen *pen, const Art *art, const Actor *actor, PropLook look)
{
    if (actor->wears == NOBODY)
        return;
    look.prop = art->screening->take->cast.props[actor->wears]->prop;
    look.body = pen;
    if (look.prop)
        prop_draw(pen, art, &look);
}

/* A friend that is happy hops for as long as it is. */
static double hop_of(const Art *art, const Actor *actor, const Prop *prop, double time)
{
    const double through = fmod((time - actor->humour_since) / HOP_TICKS, 1);
    const bool hops = prop->is_friend && actor->humour == HUMOUR_HAPPY && !art->calm;
    return hops ? 4 * through * (1 - through) * prop->hop : 0;
}

static Vec gaze_of(const Screening *screening, Vec eyes, double facing, double time)
{
    const Vec cat = actor_stance(&screening->actors[THE_CAT],
                                 vec_from(screening->play.state.player.body.at), time)
                        .at;
    const Vec line = {(cat.x - eyes.x) * facing, cat.y - eyes.y};
    const double length = fmax(hypot(line.x, line.y), 1);
    return (Vec){line.x / length, line.y / length};
}

bool prop_actor_draw(const Pen *pen, const Art *art, const Piece *piece, PropPass passes,
                     double haze)
{
    const Screening *screening = art->screening;
    const int role = screening ? cast_find(&screening->take->cast, piece) : NOBODY;
    const Prop *prop = piece->prop;
    if (role == NOBODY || !prop)
        return false;
    const Actor *actor = &screening->actors[role];
    const double time = screening_time(screening, art->blend);
    const Stance stance = actor_stance(actor, vec_from(piece_point(piece)), time);
    if (stance.opacity <= 0)
        return true;
    const bool mirrored = actor->facing ? actor->facing < 0 : piece->written.numbers[PROP_MIRROR];
    const double facing = mirrored ? -1 : 1;
    const Pen placed = stance_pen(pen, &stance, prop->is_friend ? prop->body.top / 2 : 0);
    const Pen own = pen_scaled(&placed, facing, 1);
    const Pen body = pen_moved(&own, 0, hop_of(art, actor, prop, time));
    const Temper temper = {.moods = {[MOOD_HAPPY] = stance.humours[HUMOUR_HAPPY],
                                     [MOOD_STARTLED] = stance.humours[HUMOUR_STARTLED]},
                           .gaze = gaze_of(screening, stance.at, facing, time)};
    const bool lively = prop->is_friend || stance.warping;
    const PropLook look = {prop, passes, haze, prop_seed(piece), temper, lively ? &body : NULL};
    prop_draw(&own, art, &look);
    prop_actor_draw_worn(&body, art, actor, look);
    return true;
}
