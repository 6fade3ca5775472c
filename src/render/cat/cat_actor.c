#include "render/cat/cat_actor.h"

#include "render/cat/shadow.h"
#include "render/props/prop_actor.h"

static Pose pose_of(const Stance *stance, const Pose *own)
{
    static const Pose poses[HUMOUR_COUNT] = {
        [HUMOUR_HAPPY] = {{[POSE_JOY] = 1}},
        [HUMOUR_STARTLED] = {{[POSE_HURT] = 1, [POSE_AIR] = 1}},
        [HUMOUR_SITTING] = {{[POSE_SIT] = 1}},
        [HUMOUR_WASHING] = {{[POSE_SIT] = 1, [POSE_WASH] = 1}},
        [HUMOUR_PEERING] = {{[POSE_PEER] = 1}},
        [HUMOUR_FLAILING] = {{[POSE_FLAIL] = 1, [POSE_AIR] = 1}},
        [HUMOUR_CURLED] = {{[POSE_BALL] = 1, [POSE_AIR] = 1}}};
    Pose pose = {0};
    for (Humour humour = 0; humour < HUMOUR_COUNT; humour++) {
        for (PosePart part = 0; part < POSE_COUNT; part++)
            pose.parts[part] += stance->humours[humour] *
                                (humour == HUMOUR_CALM ? own : &poses[humour])->parts[part];
    }
    pose.parts[POSE_FACING] = own->parts[POSE_FACING];
    pose.parts[POSE_STRIDE] = own->parts[POSE_STRIDE];
    return pose;
}

void cat_actor_draw(const Pen *pen, const Art *art, Vec feet, const Pose *own, Scarf scarf)
{
    const Actor *actor = &art->screening->actors[THE_CAT];
    const Tween *tilt = &actor->channels[CHANNEL_TILT];
    Stance stance = actor_stance(actor, feet, screening_time(art->screening, art->blend));
    if (stance.opacity <= 0)
        return;
    if (art->calm && fabs(tilt->to - tilt->from) >= 360) /* it does not spin */
        stance.tilt = tilt->to * TURN / 360;
    Pose pose = pose_of(&stance, own);
    if (actor->facing)
        pose.parts[POSE_FACING] = actor->facing;
    if (art->calm)
        pose.parts[POSE_FLASH] = 0;
    if (!actor->placed)
        shadow_draw(pen, art->play, feet);
    const Pen placed = stance_pen(pen, &stance, units(CAT_HEIGHT) / 2);
    const Pen faced = pen_scaled(&placed, pose.parts[POSE_FACING], 1);
    cat_draw_wearing(&placed, &pose, scarf, art->time);
    prop_actor_draw_worn(&faced, art, actor, (PropLook){.passes = PASS_BOTH});
}
