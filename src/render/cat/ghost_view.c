#include "render/cat/ghost_view.h"

/* Around the middle of the cat's feet, however it is turned or stretched. */
#define ROOM ((Area){-1.3, 1.3, -0.7, 1.8})
#define PALE RGB(0xdff3ffU)

void ghost_view_follow(GhostView *ghost_view, const Ghost *ghost, int32_t frame)
{
    if (frame < 1 || frame > ghost_time(ghost))
        return;
    const GhostStep *step = &ghost->items[frame];
    if (frame == 1 || (step->events & EVENT_FELL))
        cat_motion_reset(&ghost_view->motion, &step->cat);
    cat_motion_step(&ghost_view->motion,
                    (CatStep){.now = &step->cat, .before = &step[-1].cat, .events = step->events});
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

/* It is drawn whole and then faded, since shapes faded one by one would show through each other. */
void ghost_view_draw(GhostView *ghost_view, const Pen *pen, Vec feet, const Pose *pose, double time,
                     double opacity)
{
    Canvas *scratch = &ghost_view->scratch;
    Canvas *canvas = pen->canvas;
    const double scale = pen_pixels_per_unit(pen);
    const int width = (int)ceil((ROOM.right - ROOM.left) * scale);
    const int height = (int)ceil((ROOM.top - ROOM.bottom) * scale);
    const Vec corner = pen_to_pixels(pen, vec_add(feet, (Vec){ROOM.left, ROOM.top}));
    if (corner.x < -width || corner.x > canvas->width || corner.y < -height ||
        corner.y > canvas->height)
        return;
    if (scratch->width != width || scratch->height != height) {
        canvas_free(scratch);
        *scratch = canvas_create(width, height);
    }
    canvas_clear(scratch);
    const int left = (int)floor(corner.x);
    const int top = (int)floor(corner.y);
    Pen own = pen_moved(pen, feet.x, feet.y);
    own.canvas = scratch;
    own.origin = (Vec){own.origin.x - left, own.origin.y - top};
    cat_draw(&own, pose, time);

    const uint32_t amount = (uint32_t)(opacity * 256);
    for (int y = (int)max64(-top, 0); y < height && top + y < canvas->height; y++) {
        const Colour *from = canvas_row(scratch, y);
        Colour *to = canvas_row(canvas, top + y);
        for (int x = (int)max64(-left, 0); x < width && left + x < canvas->width; x++) {
            if (!from[x])
                continue;
            /* Its green stands for its brightness, from a deep blue to nearly white. */
            const uint32_t light = (uint32_t)min64((from[x] >> 8 & 0xff) * 5 / 4, from[x] >> 24);
            const Colour pale =
                colour_scaled(PALE, light) + colour_scaled(RGB(0x2a4fa0U), (from[x] >> 24) - light);
            to[left + x] = colour_over(colour_scaled(pale, amount), to[left + x]);
        }
    }
}

void ghost_view_free(GhostView *ghost_view)
{
    canvas_free(&ghost_view->scratch);
}
