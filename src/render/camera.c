#include "render/camera.h"

#define GROUND_BELOW_CENTRE 1.4
#define LEAD 2.2
/* Jumps no higher than this above the last ground leave the view level. */
#define HEADROOM 4.2
#define LOOK_DOWN 4.0
#define SIDE_MARGIN 4.0

double camera_floor(const Stage *stage)
{
    return fmin(units(stage->abyss) + 3, units(stage->lowest_surface) - 3.5);
}

static Vec target(const Camera *camera, const Stage *stage, Vec cat)
{
    const double y = camera->level + GROUND_BELOW_CENTRE - LOOK_DOWN * camera->fall;
    return (Vec){cat.x + (camera->steady ? 0 : camera->lead),
                 fmax(y, camera_floor(stage) + VIEW_HEIGHT / 2)};
}

void camera_cut(Camera *camera, const Stage *stage, const SimState *state)
{
    const Vec cat = vec_from(state->player.body.at);
    *camera = (Camera){.lead = state->player.facing * LEAD,
                       .level = cat.y,
                       .cat_x = cat.x,
                       .steady = camera->steady};
    camera->at = camera->before = target(camera, stage, cat);
}

void camera_tick(Camera *camera, const Stage *stage, const SimState *state)
{
    const Player *player = &state->player;
    const Vec cat = vec_from(player->body.at);
    const Vec velocity =
        vec_from((Point){player->vx * TICKS_PER_SECOND, player->body.vy * TICKS_PER_SECOND});

    /* The lead swings slowly, so that a small step back does not throw the view about. */
    if (fabs(velocity.x) > 0.5)
        camera->lead =
            mix(camera->lead, player->facing * LEAD + clamp(velocity.x, -8, 8) * 0.15, 0.025);
    const bool below = cat.y < camera->level - 1 || camera->fall > 0.05;
    camera->fall = mix(camera->fall, below && velocity.y < -10 ? 1 : 0, 0.06);
    if (body_is_standing(&player->body) || player->wall_side)
        camera->level = cat.y;
    else
        camera->level = clamp(camera->level, cat.y - HEADROOM, cat.y + 1.2);

    const Vec goal = target(camera, stage, cat);
    camera->before = camera->at;
    camera->at.x = mix(camera->at.x, goal.x, 0.1);
    camera->at.y =
        mix(camera->at.y, goal.y, goal.y < camera->at.y ? 0.07 + 0.13 * camera->fall : 0.055);

    /* However fast the cat goes, it stays in the picture. */
    camera->at.x = clamp(camera->at.x, cat.x - 3.5, cat.x + 3.5);
    camera->at.y = clamp(camera->at.y, cat.y - 3.8, cat.y + 3.8);
    camera->at.y = fmax(camera->at.y, camera_floor(stage) + VIEW_HEIGHT / 2);
    camera->cat_x = cat.x;
}

View camera_view(const Camera *camera, const Stage *stage, double blend, const Canvas *canvas)
{
    View view = {vec_mix(camera->before, camera->at, blend), canvas->height / VIEW_HEIGHT, true};
    const double half = canvas->width / view.scale / 2;

    /* Show the stage rather than the empty sky past its ends, and centre one that fits. */
    const Area extent = area_from(stage->extent);
    const double middle = (extent.left + extent.right) / 2;
    view.centre.x = clamp(view.centre.x, fmin(extent.left - SIDE_MARGIN + half, middle),
                          fmax(extent.right + SIDE_MARGIN - half, middle));
    const double leeway = fmax(half - 1.5, 0);
    view.centre.x = clamp(view.centre.x, camera->cat_x - leeway, camera->cat_x + leeway);
    return view;
}
