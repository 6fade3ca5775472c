#include "render/cat/flock_view.h"

void flock_view_follow(FlockView *view, const Flock *flock, const Stage *stage)
{
    for (int i = 0; i < flock->count; i++) {
        const Flocker *member = &flock->members[i];
        const Player *cat = &member->state.player;
        if (member->state.frame == 1 || (member->events & EVENT_FELL))
            cat_motion_reset(&view->motions[i], cat);
        cat_motion_step(&view->motions[i], (CatStep){.now = cat,
                                                     .before = &member->before,
                                                     .events = member->events,
                                                     .on_ice = cat_is_on_ice(stage, cat)});
    }
}

/* The editor shows a lift where it is written, so a ghost on one brings its own. */
static void draw_mount(const Pen *pen, const Flocker *member)
{
    const Area area = area_from(member->mount);
    draw_box(pen, area.left, area.top - 0.25, area.right, area.top, 0.12,
             colour_faded(RGB(0x2a4fa0U), 0.3));
}

void flock_view_draw(const FlockView *view, const Flock *flock, const Pen *pen, double time,
                     double blend)
{
    for (int i = 0; i < flock->count; i++) {
        const Flocker *member = &flock->members[i];
        if (!member->playing)
            continue;
        if (member->rides)
            draw_mount(pen, member);
        const Vec feet =
            vec_mix(vec_from(member->before.body.at), vec_from(member->state.player.body.at),
                    member->events & EVENT_FELL ? 1 : blend);
        const Pose pose = cat_motion_pose(&view->motions[i], blend);
        ghost_view_draw(pen, feet, &pose, time, 0.92);
    }
}
