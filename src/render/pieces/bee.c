#include "pieces/motion.h"
#include "render/pieces/bearings.h"

#define DARK RGB(0x3a2a2aU)
#define RIM RGB(0xe8405cU)
#define YELLOW RGB(0xffd23fU)

/* A swoop turns a corner over twice the first of these. */
enum { TURN_TICKS = 6, TRAIL_TICKS = 14 };

/* `swept` lays its wings back. */
static void draw_bee(const Pen *pen, double time, double swept)
{
    for (int wing = 0; wing < 2; wing++) {
        const Pen root = pen_moved(pen, -0.02, 0.16);
        const Pen turned =
            pen_turned(&root, 0.1 + 0.65 * swept +
                                  (1 - 0.5 * swept) * (wing * 0.6 + 0.3 * sin(time * 47 + wing)));
        draw_ellipse(&turned, 0, 0.17, 0.115, 0.2, colour_faded(RGB(0x9fc4e0U), 0.85));
        draw_ellipse(&turned, 0, 0.17, 0.09, 0.175, colour_faded(WHITE, 0.85));
    }
    /* A red rim and a pale sting show in the dark, and tell it from a fish. */
    draw_polygon(pen, POINTS({-0.3, 0.13}, {-0.3, -0.13}, {-0.62, -0.02}), RIM);
    draw_ellipse(pen, 0, 0, 0.395, 0.315, RIM);
    draw_polygon(pen, POINTS({-0.3, 0.07}, {-0.3, -0.07}, {-0.52, -0.02}), CREAM);
    draw_curve(pen, (Vec){0.2, 0.18}, (Vec){0.22, 0.34}, (Vec){0.33, 0.35}, 0.03, DARK);
    draw_ellipse(pen, 0, 0, 0.36, 0.28, DARK);
    draw_ellipse(pen, 0, 0, 0.325, 0.245, YELLOW);
    draw_curve(pen, (Vec){0, 0.21}, (Vec){-0.09, 0}, (Vec){0, -0.21}, 0.1, DARK);
    draw_curve(pen, (Vec){-0.18, 0.17}, (Vec){-0.26, 0}, (Vec){-0.18, -0.17}, 0.09, DARK);
    draw_circle(pen, 0.19, 0.02, 0.05, DARK);
    draw_circle(pen, 0.205, 0.035, 0.017, WHITE);
    draw_line(pen, (Vec){0.12, 0.13}, (Vec){0.25, 0.07}, 0.03, DARK);
}

static bool swoops(const Piece *bee)
{
    return bee->written.numbers[PATH_ONCE] && bee->signals[SIGNAL_WHEN] != NO_SIGNAL;
}

/* From where it is at one time on its clock to where it is at another. */
static Vec flight(const Piece *bee, double from, double to)
{
    Vec ends[2];
    for (int i = 0; i < 2; i++) {
        const double clock = fmax(i ? to : from, 0);
        const int64_t tick = (int64_t)clock;
        ends[i] = vec_mix(vec_from(piece_offset(bee, tick)), vec_from(piece_offset(bee, tick + 1)),
                          clock - (double)tick);
    }
    return (Vec){ends[1].x - ends[0].x, ends[1].y - ends[0].y};
}

/* Streaks back to where it has just been. Amber shows on a pale sky, and white on a dark one. */
static void draw_trail(const Pen *pen, const Piece *bee, double clock)
{
    const Vec tail = flight(bee, clock, clock - TRAIL_TICKS);
    const double length = fmin(1.4 * hypot(tail.x, tail.y), 2.2);
    if (length < 0.1)
        return;
    const Pen back = pen_turned(pen, atan2(tail.y, tail.x));
    for (int i = -1; i <= 1; i++) {
        const Pen lane = pen_moved(&back, 0.15, 0.19 * i);
        const Pen streak = pen_scaled(&lane, length * (i ? 0.68 : 1), i ? 0.7 : 1);
        draw_polygon(&streak, POINTS({0, 0}, {0.2, 0.1}, {1, 0}, {0.2, -0.1}),
                     colour_faded(RGB(0xf0a020U), 0.8));
        draw_polygon(&streak, POINTS({0, 0}, {0.2, 0.045}, {0.85, 0}, {0.2, -0.045}), WHITE);
    }
}

/* Chevrons run out from its nose, the way that it will go. */
static void draw_aim(const Pen *pen, double time)
{
    for (int i = 0; i < 2; i++) {
        const double along = (i + time * 1.6 - floor(time * 1.6)) / 2;
        const double size = fmin(1.6 * sin(along * TURN / 2), 1);
        const Pen at = pen_moved(pen, 0.5 + 0.75 * along, 0);
        const Pen head = pen_scaled(&at, size, size);
        for (int coat = 0; size > 0.1 && coat < 2; coat++) {
            for (int side = -1; side <= 1; side += 2)
                draw_line(&head, (Vec){0.07, 0}, (Vec){-0.07, 0.14 * side}, coat ? 0.055 : 0.115,
                          coat ? YELLOW : DARK);
        }
    }
}

/* It takes aim and rocks back while it waits, and levels out when it is done. */
static void draw_swooping(const Pen *pen, const Art *art, const Piece *bee, int facing, double time)
{
    const double clock = art_clock(art, bee);
    const Vec way = flight(bee, clock - TURN_TICKS, clock + TURN_TICKS);
    const Vec next = flight(bee, clock, clock + 1);
    const Vec last = flight(bee, clock - TURN_TICKS, clock);
    const bool done = next.x == 0 && next.y == 0;
    const bool runs = !art->as_written && art_runs(art, bee);
    const double keen = done ? unit_clamp(3 * hypot(last.x, last.y)) : 1;
    const double waiting = runs || done ? unit_clamp(1 - clock / TURN_TICKS) : 1;
    if (runs)
        draw_trail(pen, bee, clock);
    const Pen bobbing = pen_moved(pen, 0, 0.04 * (1 - keen) * sin(time * 6));
    const Pen faced = pen_scaled(&bobbing, facing, 1);
    const Pen aimed = pen_turned(&faced, keen * atan2(way.y, fabs(way.x)));
    const Pen rocked = pen_moved(&aimed, -0.07 * waiting * (1 + sin(time * 5)), 0);
    const double stretch = 0.12 * keen * (1 - 2 * waiting);
    const Pen body = pen_scaled(&rocked, 1 + stretch, 1 - 0.6 * stretch);
    if (!runs && !done)
        draw_aim(&aimed, time);
    draw_bee(&body, time, keen * (1 - waiting));
}

static void draw(const Pen *pen, const Art *art, const Piece *bee)
{
    const bool rightward = bearings_heading(art, bee) > 0;
    const double phase = art->time + units(bee->box.left);
    const Pen at = pen_at_piece(pen, bee);
    if (swoops(bee)) {
        draw_swooping(&at, art, bee, rightward ? 1 : -1, phase);
        return;
    }
    const Pen bobbing = pen_moved(&at, 0, 0.04 * sin(phase * 6));
    const Pen facing = pen_scaled(&bobbing, rightward ? 1 : -1, 1);
    draw_bee(&facing, phase, 0);
}

static void draw_icon(const Pen *pen, const Art *art, const Piece *bee)
{
    (void)art;
    const Pen at = pen_at_piece(pen, bee);
    draw_bee(&at, 0, 0);
}

const Picture bee_picture = {.layers[LAYER_THINGS] = draw, .icon = draw_icon};
