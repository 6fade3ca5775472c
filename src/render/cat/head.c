#include "render/cat/head.h"

#include "render/cat/coat.h"

static double alarm_of(const double *pose)
{
    return fmax(fmax(pose[POSE_SKATE], pose[POSE_FLAIL]), fmax(pose[POSE_TEETER], pose[POSE_SLIP]));
}

static void draw_screwed_eyes(const Pen *pen)
{
    for (int side = -1; side <= 1; side += 2) {
        const Vec corner = {3.5 + 3.5 * side, -1.5};
        draw_line(pen, corner, (Vec){corner.x + 6.5 * side, -5}, 2.3, EYE);
        draw_line(pen, corner, (Vec){corner.x + 6.5 * side, 1.5}, 2.3, EYE);
    }
}

static void draw_eyes(const Pen *pen, const double *pose, double time)
{
    const bool blinking = fmod(time + 1.2, 3.7) < 0.12;
    const bool glad = pose[POSE_JOY] > 0.5 || pose[POSE_BALL] > 0.5 || pose[POSE_BOUNCE] > 0.7;
    const bool intent = pose[POSE_DIVE] > 0.5 || pose[POSE_CLAW] > 0.5;
    const bool shut = glad || (blinking && !intent && pose[POSE_FLAIL] < 0.5) ||
                      pose[POSE_PUSH] > 0.5 || pose[POSE_SPLAT] > 0.2 || pose[POSE_WASH] > 0.4;
    const double wide = fmax(alarm_of(pose), pose[POSE_PEER]);
    const double y = -1 - pose[POSE_RISE] * pose[POSE_AIR];
    for (int i = 0; i < 2; i++) {
        const double x = i ? 10 : -3;
        if (shut) {
            draw_curve(pen, (Vec){x - 3, y + 1}, (Vec){x, y + (glad ? -4 : 3)}, (Vec){x + 3, y + 1},
                       1.9, EYE);
            continue;
        }
        const Vec pupil = {x + 0.6 * pose[POSE_PEER], y + 1.6 * pose[POSE_PEER]};
        if (wide > 0.3)
            draw_ellipse(pen, x, y - 0.5, 2.9 + 1.7 * wide, 4 + 1.4 * wide, WHITE);
        draw_ellipse(pen, pupil.x, pupil.y, 2.9, 4 - 1.6 * pose[POSE_DASH] - 0.7 * wide, EYE);
        draw_circle(pen, pupil.x + 1, pupil.y - 1.5 + intent, 1.2, WHITE);
        if (intent)
            draw_line(pen, (Vec){x + (i ? 4 : -4), y - 6}, (Vec){x + (i ? -3 : 3), y - 3.2}, 2,
                      EYE);
    }
}

void head_draw(const Pen *pen, const double *pose, double time)
{
    const double twitch = fmod(time, 5.3) < 0.18 ? 2.5 : 0;
    const double rushing = fmax(fmax(pose[POSE_DIVE], 0.7 * pose[POSE_LEAP]),
                                0.5 * fmax(pose[POSE_SURGE], pose[POSE_BALL]));
    const double swept =
        mix(3 * pose[POSE_AIR] * pose[POSE_RISE] + 6 * pose[POSE_DASH], 11, rushing);
    const Vec flat = {8 * pose[POSE_HURT], 6 * pose[POSE_HURT]};
    const Vec ears[2][3] = {
        {{-15, -6 + 3 * rushing},
         {-14.5 - swept - twitch - flat.x, -22 + swept / 2 + flat.y},
         {-3 - 3 * rushing, -13}},
        {{4 - 7 * rushing, -13},
         {14.5 - swept - 10 * rushing + flat.x, -22 + swept / 2 - 8 * rushing + flat.y},
         {16 - 4 * rushing, -6 - 4 * rushing}}};
    for (int i = 0; i < 2; i++) {
        const Vec middle = {(ears[i][0].x + ears[i][1].x + ears[i][2].x) / 3, -14};
        draw_blob(pen, ears[i], 3, LINE_WIDTH, LINE);
        draw_polygon(pen, ears[i], 3, FUR);
        draw_polygon(pen,
                     POINTS(vec_mix(middle, ears[i][0], 0.55), vec_mix(middle, ears[i][1], 0.62),
                            vec_mix(middle, ears[i][2], 0.55)),
                     RGB(0xffb3a7U));
    }
    coat_draw_ellipse(pen, (Vec){0, 0}, 18, 15.5);
    draw_ellipse(pen, 4.5, 6.8, 9, 6, BIB);
    for (int i = -1; i <= 1; i++)
        draw_line(pen, (Vec){1 + i * 5, -13}, (Vec){1 + i * 5, -9}, 2.2, STRIPE);
    if (pose[POSE_HURT] > 0.5)
        draw_screwed_eyes(pen);
    else
        draw_eyes(pen, pose, time);
    draw_polygon(pen, POINTS({2, 3}, {7.4, 3}, {4.7, 6.2}), RGB(0xe8707aU));
    const double gape = fmax(fmax(pose[POSE_LEAP], pose[POSE_BOUNCE]),
                             fmax(pose[POSE_SKID], fmax(alarm_of(pose), 1.5 * pose[POSE_HURT])));
    if (gape > 0.3)
        draw_ellipse(pen, 4.7, 9.8, 2.6 * gape, 2.9 * gape, RGB(0xb8484eU));
    draw_curve(pen, (Vec){0.7, 7.7}, (Vec){2.7, 10}, (Vec){4.7, 6.7}, 1.2, LINE);
    draw_curve(pen, (Vec){4.7, 6.7}, (Vec){6.7, 10}, (Vec){8.7, 7.7}, 1.2, LINE);
    if (pose[POSE_WASH] > 0.6)
        draw_ellipse(pen, 6, 11, 2.4, 2.8 + 1.2 * sin(time * LICK_RATE), RGB(0xf58a96U));
    draw_line(pen, (Vec){15, 4}, (Vec){24, 2}, 1.1, WHITE);
    draw_line(pen, (Vec){15, 7}, (Vec){24, 9}, 1.1, WHITE);
    draw_line(pen, (Vec){-9, 5}, (Vec){-17, 4}, 1.1, WHITE);
}
