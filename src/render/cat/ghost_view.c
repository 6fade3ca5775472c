#include "render/cat/ghost_view.h"

/* Around the middle of the cat's feet, however it is turned or stretched. */
#define ROOM ((Area){-1.3, 1.3, -0.7, 1.8})
#define PALE RGB(0xdff3ffU)

void ghost_view_follow(GhostView *ghost_view, const Ghost *ghost, const Stage *stage, int32_t frame)
{
    if (frame < 1 || frame > ghost_time(ghost))
        return;
    const GhostStep *step = &ghost->items[frame];
    if (frame == 1 || (step->events & EVENT_FELL))
        cat_motion_reset(&ghost_view->motion, &step->cat);
    cat_motion_step(&ghost_view->motion, (CatStep){.now = &step->cat,
                                                   .before = &step[-1].cat,
                                                   .events = step->events,
                                                   .on_ice = cat_is_on_ice(stage, &step->cat)});
}

bool ghost_view_place(const Ghost *ghost, int32_t before, int32_t now, double blend, Vec *feet)
{
    const int32_t later = (int32_t)max64(before, now);
    if (now < 1 || later > ghost_time(ghost))
        return false;
    *feet =
        vec_mix(vec_from(ghost->items[before].cat.body.at), vec_from(ghost->items[now].cat.body.at),
                ghost->items[later].events & EVENT_FELL ? 1 : blend);
    return true;
}

/* Its green stands for its brightness, from a deep blue to nearly white. */
static Colour paled(Colour colour)
{
    return colour_mix(RGB(0x2a4fa0U), PALE, (colour >> 8 & 0xff) * 1.25 / 255);
}

static Colour gilded(Colour colour)
{
    const double light = (colour >> 8 & 0xff) / 255.0;
    const Colour metal = colour_mix(RGB(0x7a4c00U), RGB(0xffe23dU), unit_clamp(light * 3 - 0.75));
    return colour_mix(metal, RGB(0xfffde0U), unit_clamp(light * 3 - 1.9));
}

/* It is drawn whole and then faded, since shapes faded one by one would show through each other. */
static void draw_faded(const Pen *pen, Vec feet, const Pose *pose, double time, double opacity,
                       Colour (*recolour)(Colour))
{
    const double scale = pen_pixels_per_unit(pen);
    DrawList list = {.width = (int)ceil((ROOM.right - ROOM.left) * scale),
                     .height = (int)ceil((ROOM.top - ROOM.bottom) * scale)};
    const Vec corner = pen_to_pixels(pen, vec_add(feet, (Vec){ROOM.left, ROOM.top}));
    if (corner.x < -list.width || corner.x > pen->list->width || corner.y < -list.height ||
        corner.y > pen->list->height)
        return;
    const int left = (int)floor(corner.x);
    const int top = (int)floor(corner.y);
    Pen own = pen_moved(pen, feet.x, feet.y);
    own.list = &list;
    own.origin = (Vec){own.origin.x - left, own.origin.y - top};
    cat_draw(&own, pose, time);
    if (recolour)
        draw_list_recolour(&list, recolour);
    draw_list_add_whole(pen->list, &list, left, top, colour_faded(WHITE, opacity));
}

void ghost_view_draw(const Pen *pen, Vec feet, const Pose *pose, double time, double opacity)
{
    draw_faded(pen, feet, pose, time, opacity, paled);
}

/* Gold is near the cat's own orange, so it also shines and glitters. */
void ghost_view_draw_gold(const Pen *pen, Vec feet, const Pose *pose, double time, bool calm)
{
    enum { GLINTS = 4 };
    draw_glow(pen, feet.x, feet.y + 0.45, 1.05, colour_faded(RGB(0xfff3a0U), 0.55));
    draw_faded(pen, feet, pose, time, 0.7, gilded);
    for (int i = 0; i < GLINTS; i++) {
        const double age = fmod((calm ? 0.1 : time * 1.3) + (double)i / GLINTS, 1);
        const Vec at = {feet.x - pose->parts[POSE_FACING] * (0.35 + 0.75 * age),
                        feet.y + 0.5 + 0.36 * sin(i * 2.4)};
        draw_star(pen, at, 0.13 * sin(age * TURN / 2), 0.35, 4, RGB(0xfffbd0U));
    }
}

void ghost_view_draw_in_colour(const Pen *pen, Vec feet, const Pose *pose, double time)
{
    draw_faded(pen, feet, pose, time, 0.75, NULL);
}
