#include "screens/diorama.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"

#define HOP_LENGTH 2.4
#define HOP_HEIGHT 0.75
#define CAT_ROOM 0.7 /* to each side of it */
#define TAG_ROOM 1.3 /* under a stop */

enum { FIRST_WAKES_AFTER = 40, NEXT_WAKES_AFTER = 70, MOST_HOPS = 4, STEPS_A_CURVE = 10 };

static ScreenPoint in_units(Point point)
{
    return (ScreenPoint){(double)point.x / (double)UNIT, (double)point.y / (double)UNIT};
}

static void keep_in_view(Diorama *diorama, double x, double y)
{
    diorama->low = (ScreenPoint){fmin(diorama->low.x, x), fmin(diorama->low.y, y)};
    diorama->high = (ScreenPoint){fmax(diorama->high.x, x), fmax(diorama->high.y, y)};
}

static void extend_path(Diorama *diorama, ScreenPoint to)
{
    double along = 0;
    if (diorama->path.count) {
        const PathPoint last = diorama->path.items[diorama->path.count - 1];
        along = last.along + hypot(to.x - last.at.x, to.y - last.at.y);
    }
    LIST_PUSH(&diorama->path, (PathPoint){to, along});
    keep_in_view(diorama, to.x, to.y);
}

/* Catmull-Rom, from `b` to `c`. */
static double curve(double a, double b, double c, double d, double t)
{
    return b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2;
}

static void add_leg(Diorama *diorama, ScreenPoint from, const MapPlace *to)
{
    /* Each end is there twice, to give the curve its direction. */
    ScreenPoint points[MOST_BENDS + 4] = {from, from};
    for (int i = 0; i < to->bend_count + 2; i++)
        points[2 + i] = in_units(i < to->bend_count ? to->bends[i] : to->at);
    for (const ScreenPoint *at = points; at <= points + to->bend_count; at++) {
        for (int step = 1; step <= STEPS_A_CURVE; step++) {
            const double t = (double)step / STEPS_A_CURVE;
            extend_path(diorama, (ScreenPoint){curve(at[0].x, at[1].x, at[2].x, at[3].x, t),
                                               curve(at[0].y, at[1].y, at[2].y, at[3].y, t)});
        }
    }
}

static Mill *add_mill(Diorama *diorama, const MapPlace *place)
{
    const ScreenPoint stop = in_units(place->at);
    const double size = (double)place->size / MILLI_ONE;
    const ScreenPoint foot = {stop.x + (place->mirrored ? -1 : 1) * (CAT_ROOM + 0.9 * size),
                              stop.y};
    if (diorama->count)
        add_leg(diorama, diorama->mills[diorama->count - 1].stop, place);
    else
        extend_path(diorama, stop);
    keep_in_view(diorama, fmin(stop.x - CAT_ROOM, foot.x - MILL_HALF_WIDTH * size),
                 stop.y - TAG_ROOM);
    keep_in_view(diorama, fmax(stop.x + CAT_ROOM, foot.x + MILL_HALF_WIDTH * size),
                 stop.y + fmax(MILL_HEIGHT * size, 1.6));
    Mill *mill = &diorama->mills[diorama->count++];
    *mill = (Mill){stop,
                   foot,
                   size,
                   (double)place->reach / MILLI_ONE,
                   diorama->path.items[diorama->path.count - 1].along,
                   .signal = place->signal};
    return mill;
}

void diorama_start(Diorama *diorama, const WorldMap *map, const MillStanding *standings, int first)
{
    const Box frame = map->framed ? map->frame : box_at(map->places[0].at);
    *diorama = (Diorama){.low = in_units((Point){frame.left, frame.bottom}),
                         .high = in_units((Point){frame.right, frame.top})};
    int64_t wait = FIRST_WAKES_AFTER;
    for (int i = 0; i < map->count; i++) {
        Mill *mill = add_mill(diorama, &map->places[i]);
        mill->open = standings[i].open;
        mill->finished = standings[i].finished;
        mill->age = !mill->finished ? -1 : (standings[i].news ? -wait : WAKING_TICKS);
        wait += standings[i].news ? NEXT_WAKES_AFTER : 0;
    }
    diorama->hop_from = diorama->hop_to = diorama->goal = diorama->mills[first].along;
}

void diorama_send_cat(Diorama *diorama, int mill)
{
    diorama->goal = diorama->mills[mill].along;
    diorama->hops = MOST_HOPS;
}

/* A long way takes longer hops and not more of them, so the cat keeps up with the player. */
static void take_off(Diorama *diorama)
{
    const double rest = diorama->goal - diorama->hop_to;
    const int hops = (int)clamp64(llround(fabs(rest) / HOP_LENGTH), 1, diorama->hops);
    diorama->hop_from = diorama->hop_to;
    diorama->hop_to = hops == 1 ? diorama->goal : diorama->hop_from + rest / hops;
    diorama->hops = (int)max64(hops - 1, 1);
    diorama->hop_ticks = PATH_HOP_TICKS;
}

bool diorama_tick(Diorama *diorama)
{
    for (Mill *mill = diorama->mills; mill < diorama->mills + diorama->count; mill++)
        mill->age += mill->finished;
    if (!diorama->hop_ticks && diorama->hop_to != diorama->goal)
        take_off(diorama);
    if (!diorama->hop_ticks)
        return false;
    diorama->hop_ticks--;
    return true;
}

int diorama_stirring(const Diorama *diorama)
{
    for (int i = 0; i < diorama->count; i++) {
        if (diorama->mills[i].age == 0)
            return i;
    }
    return -1;
}

Signals diorama_signals(const Diorama *diorama)
{
    Signals signals = 0;
    for (int i = 0; i < diorama->count; i++)
        signals |= diorama->mills[i].age >= 0 ? signal_set(diorama->mills[i].signal) : 0;
    return signals;
}

ScreenPoint diorama_path_at(const Diorama *diorama, double along)
{
    const PathPoint *to = diorama->path.items;
    while (to->along < along && to + 1 < diorama->path.items + diorama->path.count)
        to++;
    if (to == diorama->path.items || to->along <= along)
        return to->at;
    const PathPoint *from = to - 1;
    const double share = (along - from->along) / (to->along - from->along);
    return (ScreenPoint){from->at.x + (to->at.x - from->at.x) * share,
                         from->at.y + (to->at.y - from->at.y) * share};
}

ScreenPoint diorama_cat_at(const Diorama *diorama)
{
    const double left = (double)diorama->hop_ticks / PATH_HOP_TICKS;
    const ScreenPoint ground =
        diorama_path_at(diorama, diorama->hop_to + (diorama->hop_from - diorama->hop_to) * left);
    return (ScreenPoint){ground.x, ground.y + 4 * HOP_HEIGHT * left * (1 - left)};
}

void diorama_free(Diorama *diorama)
{
    free(diorama->path.items);
    *diorama = (Diorama){0};
}
