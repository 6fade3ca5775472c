/* The cat is drawn facing right with y down, in a grid where its collision box is 60 square. */
#include "render/cat/cat.h"

#include "render/cat/coat.h"
#include "render/cat/head.h"
#include "render/cat/scarf.h"

#define GRID (0.9 / 60)
#define LONGEST_LEG 27.0
#define ELBOW ((Vec){15, -16}) /* of the leg that it washes */

/* How low its haunches are. */
static double seat_of(const double *pose)
{
    return fmax(pose[POSE_SIT], pose[POSE_SKID]);
}

static void draw_tail(const Pen *pen, const double *pose, double time)
{
    enum { JOINTS = 12 };
    const double streaming =
        fmax(fmax(pose[POSE_RUN] * mix(0.55, 0.9, pose[POSE_SURGE]) * (1 - pose[POSE_SKID]),
                  pose[POSE_DASH]),
             fmax(pose[POSE_AIR] * pose[POSE_RISE] * 0.7, 0.92 * pose_stretch(pose)));
    const double width = 6.5 + 4 * pose[POSE_HURT];
    const double raised = 0.1 * pose[POSE_SKID] + 0.3 * pose[POSE_PEER] - 0.3 * pose[POSE_SIT];
    const double wag = sin(time * (2.2 + 8 * (pose[POSE_JOY] > 0.5))) * 0.4 * (1 - pose[POSE_RUN]) +
                       sin(pose[POSE_STRIDE]) * 0.3 * pose[POSE_RUN];
    Vec joints[JOINTS + 1] = {{-20, -22}};
    for (int i = 1; i <= JOINTS; i++) {
        const double along = (double)i / JOINTS;
        const double loose =
            (0.25 + 1.35 * sin(along * 2.5)) * (1 - streaming) + raised +
            wag * along * (1 - 0.7 * pose_stretch(pose)) +
            0.6 * along * (pose[POSE_SKATE] + pose[POSE_TEETER] + pose[POSE_SLIP]) * sin(time * 9);
        const double angle =
            mix(mix(loose, 0.7 + 2 * along, pose[POSE_BALL]), 0.8, pose[POSE_HURT]);
        joints[i] = vec_add(joints[i - 1], (Vec){-2.9 * cos(angle), -2.9 * sin(angle)});
    }
    draw_stroke(pen, joints, JOINTS + 1, width + 2 * LINE_WIDTH, LINE);
    draw_stroke(pen, joints, JOINTS + 1, width, FUR);
    draw_stroke(pen, joints + JOINTS - 1, 2, width, BIB);
}

/* Where a paw is, from its place when standing. `side` is 1 for a front leg and -1 for a hind. */
static Vec paw_offset(const double *pose, double side, bool far)
{
    const double phase = pose[POSE_STRIDE] + (side > 0 ? 0 : 2.6) + (far ? 0.9 : 0);
    const double gallop = 1 + 0.6 * pose[POSE_SURGE];
    const Vec running = {9 * gallop * sin(phase), -5 * gallop * fmax(cos(phase), 0)};
    const double scrabble = pose[POSE_STRIDE] + (far ? TURN / 2 : 0) + side;
    const Vec clawing = {(side > 0 ? 6 : -4) + 8 * sin(scrabble),
                         (side > 0 ? 7 : 2) - 4 * cos(scrabble)};
    const Vec reaching =
        side > 0 ? (Vec){far ? 29 : 28, far ? -8 : -1} : (Vec){far ? -24 : -22, far ? -3 : -9};
    const Vec rising = {side * 10 + (far ? 4 : 0), side > 0 ? -7 + (far ? -3 : 0) : 0};
    const Vec falling = {side * 4 + (far ? 4 : -1), side > 0 ? 1 : -3};
    const Vec flying = vec_mix(falling, rising, (pose[POSE_RISE] + 1) / 2);
    Vec offset = vec_mix((Vec){0, 0}, running, pose[POSE_RUN]);
    offset = vec_mix(offset, flying, pose[POSE_AIR]);
    offset = vec_mix(offset, (Vec){-side * 4, -5}, sin(fmin(pose[POSE_FLIP], 1) * TURN / 2));
    offset = vec_mix(offset, (Vec){side * 13, -1}, pose[POSE_SKATE]);
    offset = vec_mix(offset, (Vec){side > 0 ? 17 : 4, 0}, pose[POSE_SKID]);
    offset = vec_mix(offset, (Vec){side > 0 ? 7 : -1, 0}, pose[POSE_PEER]);
    offset = vec_mix(offset, (Vec){side * 13, far ? -7 : -1}, pose[POSE_BOUNCE]);
    offset = vec_mix(offset, reaching, pose_stretch(pose));
    offset = vec_mix(offset, (Vec){-side * 5, -4}, pose[POSE_BALL]);
    offset = vec_mix(offset, clawing, pose[POSE_CLAW]);
    offset = vec_mix(offset, (Vec){side * 14, -9}, pose[POSE_DASH]);
    offset = vec_mix(offset, (Vec){side * (far ? 9 : 17), far ? 4 : -3}, pose[POSE_HURT]);
    return vec_mix(offset, (Vec){side * 3, 1}, pose[POSE_WALL]);
}

/* A paw with nothing under it goes round and round. */
static Vec paw_paddling(const double *pose, double side, bool far, double time)
{
    const double amount = fmax(pose[side > 0 ? POSE_TEETER : POSE_SLIP], pose[POSE_FLAIL]);
    const double phase = time * 17 + (far ? TURN / 2 : 0) + side;
    return (Vec){amount * (side * 7 + 6 * sin(phase)), amount * (-side * 2 - 4 * cos(phase))};
}

/* A front paw stays on the lip, as far as its leg can reach. */
static Vec paw_on_lip(Vec hip, Vec lip)
{
    return vec_mix(hip, lip, LONGEST_LEG / fmax(hypot(lip.x - hip.x, lip.y - hip.y), LONGEST_LEG));
}

static void draw_legs(const Pen *pen, const Pen *body, const double *pose, Vec lip, bool far,
                      double time)
{
    for (int side = -1; side <= 1; side += 2) {
        const double x = (side > 0 ? 6 : -17) + (far ? 7 : 0);
        const double sitting = side < 0 ? seat_of(pose) : 0;
        const Vec hip = {x, -14 + 9 * sitting + 4 * pose[POSE_SKATE] +
                                (side > 0 ? 6 : -2) * pose[POSE_PEER]};
        const double lifted = side > 0 && !far ? pose[POSE_WASH] : 0;
        const Vec offset =
            vec_add(paw_offset(pose, side, far), paw_paddling(pose, side, far, time));
        const Vec loose = vec_mix(vec_add((Vec){x + 8 * sitting, -5}, offset), ELBOW, lifted);
        const Vec paw = vec_mix(loose, paw_on_lip(hip, lip), side > 0 ? pose[POSE_GRIP] : 0);
        draw_line(pen, hip, paw, 6.5 + 2 * LINE_WIDTH, LINE);
        draw_line(pen, hip, paw, 6.5, far ? FAR_FUR : FUR);
        if (far)
            continue;
        draw_circle(pen, paw.x, paw.y, 3.25, BIB);
        draw_ellipse(body, x + 1, -17.5, 7, 6.5, FUR); /* hides the leg's outline at the hip */
    }
}

/* From the elbow up, in front of its face. */
static void draw_washed_paw(const Pen *pen, double wash, double time)
{
    const Vec elbow = vec_mix((Vec){6, -5}, ELBOW, wash);
    const Vec paw = vec_mix(elbow, (Vec){17, -25 + 1.6 * sin(time * LICK_RATE)}, wash);
    draw_line(pen, elbow, paw, 6.5 + 2 * LINE_WIDTH, LINE);
    draw_line(pen, vec_mix(elbow, (Vec){6, -14}, 0.7), elbow, 6.5, FUR);
    draw_line(pen, elbow, paw, 6.5, FUR);
    draw_circle(pen, paw.x, paw.y, 3.25, BIB);
}

static void draw_bristles(const Pen *pen, double hurt)
{
    const Pen back = pen_moved(pen, -6, -23);
    const Pen oval = pen_scaled(&back, 1, 0.72);
    draw_star(&oval, (Vec){0, 0}, 20 + 11 * hurt, 0.7, 11, LINE);
    draw_star(&oval, (Vec){0, 0}, 16 + 10 * hurt, 0.74, 11, FUR);
}

static void draw_torso(const Pen *pen)
{
    coat_draw_ellipse(pen, (Vec){-6, -21}, 22, 13.5);
    draw_ellipse(pen, -3, -13.5, 12, 4.6, BIB);
    for (int i = 0; i < 3; i++) {
        const double x = -19 + i * 7;
        const double y = i ? -32 : -30;
        draw_curve(pen, (Vec){x, y}, (Vec){x + 2, y + 4}, (Vec){x, y + 7.5}, 3, STRIPE);
    }
}

static Pen turned_about(const Pen *pen, Vec pivot, double radians)
{
    const Pen moved = pen_moved(pen, pivot.x, pivot.y);
    const Pen turned = pen_turned(&moved, radians);
    return pen_moved(&turned, -pivot.x, -pivot.y);
}

/* Of the whole cat, with its nose down. */
static double pitch_of(const double *pose, double time)
{
    double pitch = -0.28 * pose[POSE_AIR] * pose[POSE_RISE] * (1 - pose[POSE_DASH]) +
                   0.06 * pose[POSE_RUN] * (1 - pose[POSE_SKID]) * cos(pose[POSE_STRIDE]) +
                   0.05 * pose[POSE_SKATE] * sin(time * 9) +
                   pose[POSE_FLAIL] * (0.1 * sin(time * 13) - 0.5);
    pitch = mix(pitch, pose[POSE_AIM], pose_stretch(pose));
    pitch = mix(pitch, pose[POSE_AIM], pose[POSE_CLAW]);
    return mix(pitch, -TURN / 4.6, pose[POSE_WALL]) - pose[POSE_FLIP] * TURN;
}

/* It rocks about whichever paws still have a hold. */
static Pen rocked(const Pen *pen, const double *pose, double time)
{
    const double sway = 0.11 * sin(time * 6.5);
    const Pen held = pen_moved(pen, 11 * pose[POSE_SLIP] - 5 * pose[POSE_TEETER], 0);
    const Pen reared = turned_about(&held, (Vec){-17, -2}, pose[POSE_TEETER] * (sway - 0.3));
    return turned_about(&reared, (Vec){10, -2}, pose[POSE_SLIP] * (sway / 2 - 0.3));
}

static Vec neck_of(const double *pose)
{
    /* How each part of a pose moves it. */
    static const Vec shifts[POSE_COUNT] = {
        [POSE_PUSH] = {0, 6}, [POSE_DASH] = {0, 5},  [POSE_SIT] = {-3, -2}, [POSE_DIVE] = {8, 8},
        [POSE_LEAP] = {7, 6}, [POSE_SKID] = {-8, 0}, [POSE_BALL] = {-1, 8}, [POSE_PEER] = {12, 18},
        [POSE_CLAW] = {2, 0}, [POSE_WASH] = {1, 3}};
    const double galloping = pose[POSE_SURGE] * (1 - pose[POSE_SKID]);
    Vec neck = {11.5 + 5 * galloping, -41 + 5 * galloping};
    for (int i = 0; i < POSE_COUNT; i++)
        neck = vec_add(neck, (Vec){shifts[i].x * pose[i], shifts[i].y * pose[i]});
    return neck;
}

static double nod_of(const double *pose, double time)
{
    return pose[POSE_WASH] * (0.2 + 0.09 * sin(time * LICK_RATE)) + 0.55 * pose[POSE_TEETER] +
           0.2 * pose[POSE_PUSH] + 0.8 * pose[POSE_WALL] - 0.65 * pose[POSE_CLAW] * pose[POSE_AIM] +
           0.5 * pose[POSE_PEER] + 0.4 * pose[POSE_BALL] - 0.25 * pose[POSE_SKID] -
           0.4 * pose[POSE_AIM] * pose_stretch(pose);
}

/* Where a paw that is `ahead` of the lip rests, in the coordinates of `cat`. */
static Vec lip_in(const Pen *cat, const Pen *feet, const double *pose, double ahead)
{
    const Vec at = pen_to_pixels(
        feet, (Vec){pose[POSE_FACING] * (pose[POSE_LIP_X] + ahead), pose[POSE_LIP_Y] + 0.04});
    const Vec to = {at.x - cat->origin.x, at.y - cat->origin.y};
    const Vec x = cat->x_axis;
    const Vec y = cat->y_axis;
    const double area = x.x * y.y - x.y * y.x;
    return area == 0 ? (Vec){0, 0}
                     : (Vec){(to.x * y.y - to.y * y.x) / area, (x.x * to.y - x.y * to.x) / area};
}

/* It hangs from the lip and hauls itself level, though its feet hop clear of the top. */
static Vec hang_of(const double *pose)
{
    const double hauled = pose[POSE_LIP_Y] + 0.6 * (pose[POSE_AIM] + 0.1);
    const double ahead =
        clamp(pose[POSE_LIP_X] - 0.36 + 0.1 * pose[POSE_AIM], 0.25 * fmin(pose[POSE_AIM], 0), 0.2);
    return vec_mix((Vec){0, 0.2 * pose[POSE_CLAW] * pose[POSE_AIM]},
                   (Vec){pose[POSE_FACING] * ahead, clamp(hauled, -0.36, 0)}, pose[POSE_GRIP]);
}

void cat_draw_wearing(const Pen *pen, const Pose *whole, Scarf scarf, double time)
{
    const double *pose = whole->parts;
    const double flat = pose[POSE_SQUASH] + 0.16 * pose[POSE_DASH];
    const double hop = pose[POSE_JOY] * 0.3 * fmax(sin(time * 7), 0);
    const Vec hang = hang_of(pose);
    const double splat = 0.38 * pose[POSE_SPLAT];
    const Pen lifted = pen_moved(pen, hang.x + 0.45 * splat * pose[POSE_FACING],
                                 pose[POSE_LAG] + hop + hang.y + 0.1 * pose[POSE_DIVE]);
    const Pen pressed = pen_scaled(&lifted, 1 - splat, 1 + 0.5 * splat);
    const Pen leaning = pen_turned(&pressed, pose[POSE_LEAN]);
    const Pen grid =
        pen_scaled(&leaning, pose[POSE_FACING] * GRID * (1 + flat * 0.8), -GRID * (1 - flat));

    const Pen rocking = rocked(&grid, pose, time);
    const Pen turned =
        turned_about(&rocking, (Vec){0, -29 + 3 * pose[POSE_BALL]}, pitch_of(pose, time));
    const double longer = 0.12 * pose[POSE_DIVE] + 0.17 * pose[POSE_LEAP] - 0.1 * pose[POSE_BALL];
    const Pen cat = pen_scaled(&turned, 1 + longer, 1 - 0.5 * fmax(longer, 0));
    const double bob = 0.6 * sin(time * 2.6) * (1 - pose[POSE_RUN]) -
                       1.8 * pose[POSE_RUN] * (1 - pose[POSE_SKID]) * sin(pose[POSE_STRIDE]);
    const Pen breathing = pen_moved(&cat, 0, bob + 4 * pose[POSE_SKATE]);
    const Pen crouching = pen_moved(&breathing, 0, 6 * pose[POSE_PEER]);
    const Pen body =
        turned_about(&crouching, (Vec){8, -22}, -0.42 * seat_of(pose) + 0.3 * pose[POSE_PEER]);
    const Vec neck_at = neck_of(pose);
    const Pen neck = pen_moved(&breathing, neck_at.x, neck_at.y + bob * 0.5);
    const Pen head = pen_turned(&neck, nod_of(pose, time));

    scarf_draw_flash(&neck, pose);
    draw_tail(&body, pose, time);
    draw_legs(&cat, &body, pose, lip_in(&cat, pen, pose, 0.1), true, time);
    if (pose[POSE_HURT] > 0)
        draw_bristles(&body, pose[POSE_HURT]);
    draw_torso(&body);
    draw_legs(&cat, &body, pose, lip_in(&cat, pen, pose, 0), false, time);
    scarf_draw(&neck, pose, scarf, time);
    head_draw(&head, pose, time);
    if (pose[POSE_WASH] > 0.1)
        draw_washed_paw(&cat, pose[POSE_WASH], time);
}

void cat_draw(const Pen *pen, const Pose *whole, double time)
{
    cat_draw_wearing(pen, whole, SCARF_OWN, time);
}
