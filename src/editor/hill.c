#include "editor/hill.h"

#include <stdlib.h>

#include "base/memory.h"

enum {
    NARROWEST = 1000, /* of its slopes, so that a shaky hand makes no cliffs */
    STRAY = 400,      /* how far its skyline may be from the stroke */
    SETTLED = 500,    /* the width at which a stroke is going one way */
    FOOTING = 2000,   /* the rock under its lowest point */
    MOST_SAMPLES = 400
};

void stroke_extend(Stroke *stroke, Position to)
{
    const Milli width = stroke->count ? stroke->items[stroke->count - 1].x - stroke->items[0].x : 0;
    if (stroke->count > 1 && abs64(width) < SETTLED) /* a wobble at the start decides nothing */
        stroke->count = 1;
    const Milli ahead = stroke->count ? to.x - stroke->items[stroke->count - 1].x : 1;
    if (stroke->count > 1 ? ahead * sign64(width) > 0 : ahead != 0)
        LIST_PUSH(stroke, to);
}

static Milli height_between(Position from, Position to, Milli x)
{
    return from.y + round_div((x - from.x) * (to.y - from.y), to.x - from.x);
}

static Milli height_at(const Stroke *stroke, Milli x)
{
    const Position *points = stroke->items;
    const Milli way = sign64(points[1].x - points[0].x);
    if ((x - points[0].x) * way <= 0)
        return points[0].y;
    for (size_t i = 1; i < stroke->count; i++) {
        if ((x - points[i].x) * way <= 0)
            return height_between(points[i - 1], points[i], x);
    }
    return points[stroke->count - 1].y;
}

/* From left to right, at even steps but for the last, which takes up what is over. */
static Stroke sampled(const Stroke *stroke, Milli left, Milli right, Milli grid)
{
    const Milli step = snapped(max64(NARROWEST, (right - left) / MOST_SAMPLES), grid);
    Stroke samples = {0};
    for (Milli x = left; x == left || x + step <= right; x += step)
        LIST_PUSH(&samples, (Position){x, height_at(stroke, x)});
    LIST_PUSH(&samples, (Position){right, height_at(stroke, right)});
    return samples;
}

/* Adds the corners after `first`, up to `last`: it splits wherever a straight line strays most. */
static void add_corners(Stroke *corners, const Position *first, const Position *last)
{
    const Position *worst = NULL;
    Milli most = STRAY;
    for (const Position *point = first + 1; point < last; point++) {
        const Milli stray = abs64(point->y - height_between(*first, *last, point->x));
        worst = stray > most ? point : worst;
        most = max64(most, stray);
    }
    if (worst) {
        add_corners(corners, first, worst);
        add_corners(corners, worst, last);
    } else {
        LIST_PUSH(corners, *last);
    }
}

static Stroke skyline_of(const Stroke *stroke, Milli grid)
{
    const Position start = position_snapped(stroke->items[0], grid);
    const Milli end = snapped(stroke->items[stroke->count - 1].x, grid);
    Stroke corners = {0};
    if (abs64(end - start.x) < NARROWEST) {
        static const Position usual[] = {{-4000, 0}, {-1000, 1500}, {1000, 1500}, {4000, 0}};
        for (size_t i = 0; i < COUNT_OF(usual); i++)
            LIST_PUSH(&corners, (Position){start.x + usual[i].x, start.y + usual[i].y});
        return corners;
    }
    Stroke samples = sampled(stroke, min64(start.x, end), max64(start.x, end), grid);
    LIST_PUSH(&corners, samples.items[0]);
    add_corners(&corners, samples.items, samples.items + samples.count - 1);
    for (size_t i = 0; i < corners.count; i++)
        corners.items[i].y = snapped(corners.items[i].y, grid);
    free(samples.items);
    return corners;
}

static void add(PieceLines *lines, TypeId kind, Milli left, Milli right, Milli third, Milli fourth)
{
    LIST_PUSH(lines, (PieceLine){.kind = kind,
                                 .numbers = {(int32_t)left, (int32_t)right, (int32_t)third,
                                             (int32_t)fourth}});
}

PieceLines hill_from_stroke(const Stroke *stroke, Milli grid)
{
    Stroke skyline = skyline_of(stroke, grid);
    const Position *corners = skyline.items;
    Milli foot = corners[0].y;
    for (size_t i = 1; i < skyline.count; i++)
        foot = min64(foot, corners[i].y);
    PieceLines lines = {0};
    add(&lines, PIECE_ROCK, corners[0].x, corners[skyline.count - 1].x, foot, foot - FOOTING);
    for (size_t i = 1; i < skyline.count; i++) {
        const Position from = corners[i - 1];
        const Position to = corners[i];
        if (from.y != to.y)
            add(&lines, PIECE_SLOPE, from.x, to.x, from.y, to.y);
        if (min64(from.y, to.y) > foot)
            add(&lines, PIECE_ROCK, from.x, to.x, min64(from.y, to.y), foot);
    }
    free(skyline.items);
    return lines;
}
