#include "render/cat/tumble.h"

#include "render/pieces/art.h"
#include "sim/camera.h"

#define MIDDLE 0.45
/* Above the camera's floor. */
#define SEA_LEVEL 0.4
#define BOB_HEIGHT 1.5
/* For which a hurt cat hangs on what hurt it, so that the cause is plain. */
#define STRUCK_TICKS 5.0

static Vec velocity_of(const Player *cat)
{
    return vec_from((Point){player_speed(cat), cat->body.vy});
}

/* From 0 to 1, over the flight of one that is hurt. */
static double flown(double age)
{
    return unit_clamp((age - STRUCK_TICKS) / (FALL_RETURN - STRUCK_TICKS));
}

/* Back the way it came; but a storm comes from behind. */
static double knocked_way(const Halt *fall)
{
    return fall->before.state.player.facing * (fall->caught ? 1 : -1);
}

Vec tumble_place(const Halt *fall, double age)
{
    const Player *cat = &fall->before.state.player;
    const Vec velocity = velocity_of(cat);
    const Vec middle = vec_add(vec_from(cat->body.at), (Vec){0, MIDDLE});
    const double sea = units(camera_floor(fall->before.stage)) + SEA_LEVEL;
    if (fall->kind == HALT_DROP && middle.y < sea) {
        /* The abyss is below the picture, so it bobs up once from the clouds. */
        return (Vec){middle.x, sea + BOB_HEIGHT * sin(sqrt(unit_clamp(age / FALL_RETURN)) * 2.8)};
    }
    if (fall->kind == HALT_DROP) {
        /* Cloud slows it, so that it is seen to sink. */
        const double coasted = 2.5 * (1 - exp(-age / 2.5));
        return vec_add(middle, (Vec){velocity.x * coasted,
                                     clamp(velocity.y, -0.1, 0.1) * coasted - 0.045 * age});
    }
    if (fall->kind != HALT_HURT)
        return middle;
    /* It was last seen a tick short of the touch. */
    const double lunge = 0.6 * unit_clamp(age);
    const double gone = flown(age);
    return vec_add(middle, (Vec){velocity.x * lunge + knocked_way(fall) * 1.1 * gone,
                                 velocity.y * lunge + 3.2 * gone - 2 * gone * gone});
}

void tumble_draw_impact(const Pen *pen, const Halt *fall, double age, bool calm)
{
    const double size =
        calm ? 0.9 : unit_clamp(0.7 + age / 4) * (1 - ease((age - STRUCK_TICKS) / 3));
    if (fall->kind != HALT_HURT || size <= 0)
        return;
    const Vec touch = tumble_place(fall, calm ? 1 : fmin(age, 1));
    const Pen struck = pen_moved(pen, touch.x, touch.y);
    const Pen turned = pen_turned(&struck, 0.2);
    draw_star(&turned, (Vec){0, 0}, 1.05 * size, 0.62, 9, RED_DARK);
    draw_star(&turned, (Vec){0, 0}, 0.93 * size, 0.62, 9, WHITE);
}

static Pose pose_in(const Halt *fall, const Pose *had, double age)
{
    Pose pose = {{[POSE_FACING] = had->parts[POSE_FACING], [POSE_AIR] = 1}};
    if (fall->kind == HALT_GIVE_UP)
        return *had;
    pose.parts[fall->kind == HALT_HURT ? POSE_HURT : POSE_FLAIL] = 1;
    pose.parts[POSE_SQUASH] = fall->kind == HALT_HURT ? -0.12 * (1 - flown(age)) : 0;
    return pose;
}

void tumble_draw(const Pen *pen, const Halt *fall, const Pose *pose, Scarf scarf, double age,
                 bool calm)
{
    const double moved = calm ? STRUCK_TICKS : age;
    const double receded = fall->kind == HALT_DROP ? 0.4 * flown(moved) : 0;
    const double size =
        (1 - receded) * (1 - ease((moved - TUMBLE_VANISH) / (FALL_RETURN - TUMBLE_VANISH)));
    const bool hurt = fall->kind == HALT_HURT;
    if (size < 0.05)
        return;
    const Vec at = tumble_place(fall, moved);
    const Pen middle = pen_moved(pen, at.x, at.y);
    const Pen spun = pen_turned(&middle, hurt ? -knocked_way(fall) * 0.6 * TURN * flown(moved) : 0);
    const Pen shrunk = pen_scaled(&spun, size, size);
    const Pen feet = pen_moved(&shrunk, 0, -MIDDLE);
    const Pose shown = pose_in(fall, pose, moved);
    cat_draw_wearing(&feet, &shown, scarf, moved / TICKS_PER_SECOND);
}
