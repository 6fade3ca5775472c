#include "render/props/friends.h"

#define GREETING_RANGE 3.4
#define PARTING_RANGE 5.5 /* once the cat has been this far, it is greeted afresh */
#define TURNING_GAP 0.3   /* a cat that is right here would else make it dither */

enum { HOP_TICKS = 20, GREETING_TICKS = 2 * HOP_TICKS + 16, STARTLED_TICKS = 22 };

static const Watcher *find(const Friends *friends, Point at)
{
    for (int i = 0; i < friends->count; i++) {
        if (point_distance(friends->watchers[i].at, at) == 0)
            return &friends->watchers[i];
    }
    return NULL;
}

static Vec to_cat(const Play *play, Point from)
{
    const Point cat = play->state.player.body.at;
    return vec_from((Point){cat.x - from.x, cat.y - from.y});
}

static double toward(double value, double goal, double step)
{
    return value + clamp(goal - value, -step, step);
}

static bool is_alarming(const Play *play, Vec cat, double height)
{
    if (play->events & (EVENT_LANDED | EVENT_SKIDDED))
        return fabs(cat.x) < 1.3 && fabs(cat.y) < 0.8;
    return !body_is_standing(&play->state.player.body) && fabs(cat.x) < 1.1 && cat.y > 0.2 &&
           cat.y < height + 2.2;
}

static void react(Watcher *watcher, const Play *play, double height)
{
    const Vec cat = to_cat(play, watcher->at);
    const double distance = hypot(cat.x, cat.y);
    const bool won = play->state.won_frame != 0;
    if (fabs(cat.x) > TURNING_GAP)
        watcher->side = cat.x < 0 ? -1 : 1;
    if (won || (distance < GREETING_RANGE && !watcher->has_greeted))
        watcher->happy_ticks = GREETING_TICKS;
    watcher->has_greeted = distance < (watcher->has_greeted ? PARTING_RANGE : GREETING_RANGE);
    if (!won && is_alarming(play, cat, height)) {
        watcher->startled_ticks = STARTLED_TICKS;
        watcher->happy_ticks = 0;
    }
    if (watcher->hop_ticks || watcher->happy_ticks > HOP_TICKS)
        watcher->hop_ticks = (watcher->hop_ticks + 1) % HOP_TICKS;

    Bearing *now = &watcher->now;
    double *moods = now->temper.moods;
    const double through = (double)watcher->hop_ticks / HOP_TICKS;
    watcher->before = *now;
    now->facing = toward(now->facing, watcher->side, 0.28);
    now->hop = 4 * through * (1 - through);
    moods[MOOD_NEAR] = toward(moods[MOOD_NEAR], watcher->has_greeted, 0.1);
    moods[MOOD_HAPPY] = toward(moods[MOOD_HAPPY], watcher->happy_ticks > 0, 0.14);
    moods[MOOD_STARTLED] = watcher->startled_ticks ? toward(moods[MOOD_STARTLED], 1, 0.25)
                                                   : toward(moods[MOOD_STARTLED], 0, 0.08);
    const Vec line = {cat.x * watcher->side, cat.y + 0.5 - 0.7 * height};
    const double length = fmax(hypot(line.x, line.y), 1);
    now->temper.gaze = vec_mix(now->temper.gaze, (Vec){line.x / length, line.y / length}, 0.25);
    watcher->happy_ticks -= watcher->happy_ticks > 0;
    watcher->startled_ticks -= watcher->startled_ticks > 0;
}

static Watcher newcomer(const Play *play, Point at)
{
    const int side = to_cat(play, at).x < 0 ? -1 : 1;
    const Bearing bearing = {.facing = side};
    return (Watcher){at, bearing, bearing, .side = side};
}

void friends_animate(void *memory, const Play *play, bool cut)
{
    Friends *friends = memory;
    if (cut || !play->stage->scenery.count) {
        friends->count = 0;
        return;
    }
    const Friends before = *friends;
    friends->count = 0;
    PieceQuery query = stage_query_scenery(
        play->stage, box_grown(box_at(play->state.player.body.at), 16 * UNIT, 10 * UNIT, 10 * UNIT),
        TRAIT_SPEAKS);
    for (const Piece *piece; friends->count < MOST_WATCHING && (piece = index_next(&query));) {
        const Point at = piece_point(piece);
        if (!piece->prop || find(friends, at))
            continue;
        const Watcher *known = find(&before, at);
        Watcher *watcher = &friends->watchers[friends->count++];
        *watcher = known ? *known : newcomer(play, at);
        react(watcher, play, piece->prop->body.top);
    }
}

Bearing friends_bearing(const Friends *friends, const Art *art, const Piece *piece)
{
    if (art->as_written)
        return (Bearing){.facing = 1};
    const Watcher *watcher = find(friends, piece_point(piece));
    if (!watcher)
        return newcomer(art->play, piece_point(piece)).now;
    const Bearing *before = &watcher->before;
    Bearing bearing = watcher->now;
    bearing.facing = mix(before->facing, bearing.facing, art->blend);
    bearing.hop = mix(before->hop, bearing.hop, art->blend);
    for (Mood mood = 0; mood < MOOD_COUNT; mood++)
        bearing.temper.moods[mood] =
            ease(mix(before->temper.moods[mood], bearing.temper.moods[mood], art->blend));
    return bearing;
}
