/* A ladybird, drawn facing right from the middle of its base. Its daze is read from its timer
 * alone, so a rewind plays it backward. */
#include "pieces/beetle.h"
#include "render/pieces/bearings.h"

#define DARK RGB(0x35202fU)
#define RIM RGB(0xfff0e6U)
#define MIDDLE 0.3 /* the height that it rolls over about */

enum { SQUASH_TICKS = 9, ROLL_TICKS = 11, WARNING_TICKS = 48 };

static void draw_dome(const Pen *pen, double grown, Colour colour)
{
    path_arc(pen, (Vec){-0.08, 0.18}, (Vec){0.37 + grown, 0.38 + grown}, 0, TURN / 2);
    path_to(pen, -0.44 - grown, 0.165 - grown);
    path_to(pen, 0.28 + grown, 0.165 - grown);
    path_fill(pen, colour);
}

static void draw_eye(const Pen *pen, bool dazed)
{
    draw_circle(pen, 0.39, 0.29, 0.095, WHITE);
    if (dazed) {
        draw_line(pen, (Vec){0.345, 0.245}, (Vec){0.435, 0.335}, 0.032, DARK);
        draw_line(pen, (Vec){0.345, 0.335}, (Vec){0.435, 0.245}, 0.032, DARK);
        return;
    }
    draw_circle(pen, 0.42, 0.28, 0.05, DARK);
    draw_line(pen, (Vec){0.3, 0.39}, (Vec){0.47, 0.345}, 0.05, DARK);
}

/* `pallor` runs from 0, for one that hurts, to 1. A pale rim keeps it plain against a dark sky. */
static void draw_body(const Pen *pen, double pallor)
{
    const Colour spots = colour_mix(RGB(0x5e1a22U), RGB(0x74303cU), pallor);
    const Colour head = colour_mix(RGB(0x472c40U), RGB(0x654a62U), pallor);
    for (int coat = 0; coat < 2; coat++) {
        const double grown = coat ? 0 : 0.028;
        const Colour colour = coat ? head : RIM;
        draw_curve(pen, (Vec){0.36, 0.4}, (Vec){0.39, 0.6}, (Vec){0.5, 0.6}, 0.035 + 1.5 * grown,
                   colour);
        draw_circle(pen, 0.51, 0.6, 0.04 + grown, colour);
        draw_circle(pen, 0.34, 0.26, 0.19 + grown, colour);
        draw_dome(pen, 0.035 + grown, coat ? spots : RIM);
    }
    draw_dome(pen, 0, colour_mix(RGB(0xcf3438U), RGB(0xdc6462U), pallor));
    path_arc(pen, (Vec){-0.09, 0.22}, (Vec){0.345, 0.335}, 0, TURN / 2);
    path_curve(pen, (Vec){-0.09, 0.19}, (Vec){0.255, 0.22});
    path_fill(pen, colour_mix(RGB(0xf0524aU), RGB(0xf58c82U), pallor));
    draw_circle(pen, -0.27, 0.28, 0.075, spots);
    draw_circle(pen, 0, 0.42, 0.066, spots);
    draw_circle(pen, 0.11, 0.24, 0.06, spots);
    draw_line(pen, (Vec){-0.27, 0.43}, (Vec){-0.16, 0.49}, 0.06, colour_faded(WHITE, 0.7));
    draw_eye(pen, pallor > 0.9);
}

static void draw_awake_body(const Pen *pen, int64_t facing)
{
    const Pen faced = pen_scaled(pen, (double)facing, 1);
    draw_body(&faced, 0);
}

static void draw_legs(const Pen *pen, double phase, double swing, double length, Colour colour)
{
    for (int leg = 0; leg < 3; leg++) {
        const double x = -0.28 + 0.2 * leg;
        const double own = phase + leg * 2.1;
        const Vec foot = {x - 0.03 + swing * sin(own),
                          0.15 - length + swing * 0.5 * fmax(cos(own), 0)};
        draw_line(pen, (Vec){x, 0.15}, foot, 0.1, colour_faded(RIM, 0.7));
        draw_line(pen, (Vec){x, 0.15}, foot, 0.06, colour);
    }
}

/* They stay low and behind, to leave its back clear to land on. Limp ones hang from a beetle that
 * is upside down. */
static void draw_wings(const Pen *pen, double time, double limp)
{
    const Pen root = pen_moved(pen, -0.1, 0.4);
    for (int wing = 0; wing < 2; wing++) {
        const double beating = 0.5 + wing * 0.62 + 0.3 * sin(time * 53 + wing);
        const double hanging = -0.2 + wing * 0.55 + 0.1 * sin(time * 3 + wing);
        const Pen swung = pen_turned(&root, mix(beating, hanging, limp));
        const Pen turned = pen_scaled(&swung, 1 - 0.15 * limp, 1);
        draw_ellipse(&turned, 0, 0.33, 0.145, 0.31,
                     colour_faded(colour_mix(RGB(0x6f9fc8U), RGB(0x46608cU), limp), 0.85));
        draw_ellipse(&turned, 0, 0.33, 0.115, 0.28, colour_faded(WHITE, 0.88));
    }
}

static void draw_stars(const Pen *pen, double time, double size)
{
    for (int i = 0; i < 3; i++) {
        const double angle = time * 5 + i * TURN / 3;
        const Vec at = {0.4 * cos(angle), 0.88 + 0.1 * sin(angle)};
        const double radius = size * (0.14 - 0.03 * sin(angle));
        draw_star(pen, at, radius, 0.55, 5, BRASS_DARK);
        draw_star(pen, at, 0.72 * radius, 0.5, 5, RGB(0xfff08aU));
    }
}

static void draw_warning(const Pen *pen, double size)
{
    const Pen above = pen_moved(pen, 0, 0.82);
    const Pen mark = pen_scaled(&above, size, size);
    for (int coat = 0; coat < 2; coat++) {
        const double radius = coat ? 0.05 : 0.09;
        const Colour colour = coat ? RGB(0xd0242cU) : WHITE;
        draw_blob(&mark, POINTS({0, 0.19}, {0.025, 0.4}, {-0.025, 0.4}), radius, colour);
        draw_circle(&mark, 0, 0.03, radius + 0.008, colour);
    }
}

/* It is flattened, rolls onto its back, and rights itself in time to give warning. */
static void draw_dazed(const Pen *pen, const Pen *faced, double left, double time, bool flying)
{
    const double age = BEETLE_DAZE_TICKS - left;
    const double flat = 0.6 * (1 - ease(age / SQUASH_TICKS));
    const double over = ease((age - SQUASH_TICKS * 0.7) / ROLL_TICKS);
    const double back = ease((WARNING_TICKS - left) / ROLL_TICKS);
    const double lying = over - back;
    const double shiver = 0.03 * back * sin(left * 1.9);
    const Pen squashed = pen_scaled(faced, 1 + 0.7 * flat, 1 - flat);
    const Pen middle = pen_moved(&squashed, shiver, MIDDLE + 0.25 * sin(lying * TURN / 2));
    const Pen rolled =
        pen_turned(&middle, (over + back) * TURN / 2 + 0.16 * lying * sin(age * 0.13));
    const Pen own = pen_moved(&rolled, 0, -MIDDLE);
    const double pallor = fmin(ease(age / SQUASH_TICKS), left / WARNING_TICKS);
    if (flying)
        draw_wings(&own, time, fmin(ease(age / SQUASH_TICKS), 1 - back));
    draw_legs(&own, age * 0.3, 0.06 * lying, 0.12 + 0.08 * lying,
              colour_mix(DARK, RGB(0x553c54U), pallor));
    draw_body(&own, pallor);
    if (lying > 0)
        draw_stars(pen, age / TICKS_PER_SECOND, lying);
    if (back > 0)
        draw_warning(pen, back * (1 + 0.1 * sin(left * 0.5)));
}

/* One that goes nowhere keeps its eye on the cat, unless it is senseless. */
static int facing_of(const Art *art, const Piece *beetle)
{
    const int heading = bearings_heading(art, beetle);
    if (heading || art->as_written ||
        state_timer(&art->play->state, beetle) > WARNING_TICKS - ROLL_TICKS / 2)
        return heading ? heading : -1;
    return units(art->play->state.player.body.at.x) > bearings_place(art, beetle).x ? 1 : -1;
}

static void draw(const Pen *pen, const Art *art, const Piece *beetle)
{
    const Piece *ground = bearings_ground(art, beetle);
    const double grade = ground ? (double)piece_grade(ground) / (double)GRADE_ONE : 0;
    const double time = art->time + units(beetle->box.left);
    const int facing = facing_of(art, beetle);
    const Pen base = pen_at_piece(pen, beetle);
    const Pen at = pen_moved(&base, 0, ground ? 0 : 0.035 * sin(time * 5));
    const Pen tilted = pen_turned(&at, atan(grade));
    const Pen faced = pen_scaled(&tilted, facing, 1);
    const double daze = bearings_timer(art, beetle);
    if (daze > 0) {
        draw_dazed(&at, &faced, daze, time, !ground);
        return;
    }
    if (ground) {
        /* Its legs go by the ground that it covers, so they stop when it does. */
        const double walked = art_shift(art, beetle).x - art_shift(art, ground).x;
        draw_legs(&faced, walked * facing * 14, 0.06, 0.12, DARK);
    } else {
        draw_wings(&faced, time, 0);
        draw_legs(&faced, time * 5, 0.025, 0.15, DARK);
    }
    if (grade == 0)
        art_stamp(&at, art, &(Stamp){"beetle", facing, {-0.62, 0.62, 0, 0.7}, draw_awake_body});
    else
        draw_body(&faced, 0);
}

static void draw_icon(const Pen *pen, const Art *art, const Piece *beetle)
{
    (void)art;
    const Pen at = pen_at_piece(pen, beetle);
    draw_legs(&at, 0, 0, 0.12, DARK);
    draw_body(&at, 0);
}

const Picture beetle_picture = {.layers[LAYER_THINGS] = draw, .icon = draw_icon};
