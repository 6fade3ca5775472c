#include "render/scene.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "render/cat/scarf.h"
#include "sim/surface.h"

#define SHADOW_RANGE 6.0

Scene *scene_create(void)
{
    return mem_alloc(1, sizeof(Scene));
}

void scene_free(Scene *scene)
{
    if (!scene)
        return;
    backdrop_free(&scene->backdrop);
    terrain_free(&scene->terrain);
    sprite_cache_free(&scene->stamps);
    free(scene->visible.items);
    for (TypeId id = 0; id < TYPE_COUNT; id++)
        free(scene->memories[id]);
    free(scene);
}

/* Catches up with a new stage or a cut. Returns whether there was a cut. */
static bool catch_up(Scene *scene, const Play *play)
{
    const bool same_play = scene->play_seen == play;
    scene->play_seen = play;
    scene->camera.steady = scene->extras.calm;
    if (!same_play || scene->stages_seen != play->stages) {
        if (memcmp(&play->stage->theme, &scene->theme, sizeof scene->theme) != 0) {
            backdrop_free(&scene->backdrop);
            sprite_cache_free(&scene->stamps);
        }
        scene->theme = play->stage->theme;
        scene->stages_seen = play->stages;
        terrain_free(&scene->terrain);
        omens_tick(&scene->omens, play, true);
        pictures_animate(scene->memories, play, true);
    }
    if (same_play && scene->cuts_seen == play->cuts)
        return false;
    scene->cuts_seen = play->cuts;
    scene->mist = (play->events & EVENT_FELL) && !scene->extras.calm ? 1 : 0;
    scene->particles.count = 0;
    scene->wake = (Wake){0};
    camera_cut(&scene->camera, play->stage, &play->state);
    omens_tick(&scene->omens, play, true);
    cat_motion_reset(&scene->cat, &play->state.player);
    scarf_follow(&scene->cat, play, true);
    pictures_animate(scene->memories, play, true);
    return true;
}

void scene_tick(Scene *scene, const Play *play)
{
    scene->ticks++;
    scene->mist = fmax(scene->mist - 1.0 / 14, 0);
    if (!catch_up(scene, play)) {
        camera_tick(&scene->camera, play->stage, &play->state);
        cat_motion_tick(&scene->cat, play);
        wake_tick(&scene->wake, play);
        omens_tick(&scene->omens, play, false);
    }
    pictures_animate(scene->memories, play, false);
    particles_tick(&scene->particles, play);
    if (scene->extras.calm)
        scene->particles.count = 0;
    if (scene->extras.ghost)
        ghost_view_follow(&scene->ghost_view, scene->extras.ghost, play->stage, play->state.frame);
}

static double time_of(const Scene *scene, double blend)
{
    return ((double)scene->ticks + blend) / TICKS_PER_SECOND;
}

View scene_view(Scene *scene, const Play *play, const DrawList *list, double blend)
{
    catch_up(scene, play);
    View view = camera_view(&scene->camera, play->stage, blend, list);
    if (!scene->extras.calm)
        view.centre = vec_add(view.centre, omens_rumble(&scene->omens, time_of(scene, blend)));
    return view;
}

Vec scene_cat_at(const Play *play, double blend)
{
    return vec_mix(vec_from(play->previous.player.body.at), vec_from(play->state.player.body.at),
                   blend);
}

/* On whatever the cat would land on, so that it helps to aim. */
static void draw_shadow(const Pen *pen, const Play *play, double blend)
{
    SimState state = play->state;
    const World world = {.stage = play->stage, .state = &state};
    const Point feet = state.player.body.at;
    Length ground = feet.y - (Length)SHADOW_RANGE * UNIT;
    Surface floor = {.id = NO_PIECE};
    SurfaceQuery query;
    surface_query(&query, &world, play->stage->start, box_between(feet, (Point){feet.x, ground}),
                  TRAITS_GROUND);
    for (const Surface *surface; (surface = surface_next(&query));) {
        const Length top = surface_top(surface, feet.x);
        if (surface_spans(surface, feet.x) && top <= feet.y && top > ground) {
            ground = top;
            floor = *surface;
        }
    }
    if (floor.id == NO_PIECE)
        return;
    const Vec cat = scene_cat_at(play, blend);
    const double nearness = 1 - units(feet.y - ground) / SHADOW_RANGE;
    const double left = fmax(cat.x - mix(0.2, 0.42, nearness), units(floor.box.left));
    const double right = fmin(cat.x + mix(0.2, 0.42, nearness), units(floor.box.right));
    const Pen under = pen_moved(
        pen, cat.x,
        body_is_standing(&play->previous.player.body) && ground == feet.y ? cat.y : units(ground));
    const Pen along =
        pen_sheared(&under, (double)surface_grade(&floor, feet.x) / (double)GRADE_ONE);
    draw_ellipse(&along, (left + right) / 2 - cat.x, -0.055, (right - left) / 2, 0.06,
                 colour_faded(RGB(0x14322aU), 0.12 + 0.2 * nearness));
}

static void draw_hint_path(const Pen *pen, const Trail *path)
{
    for (size_t i = 0; i < path->count; i += 3) {
        const Vec at = vec_from(path->items[i]);
        draw_circle(pen, at.x, at.y + 0.4, 0.085, colour_faded(RGB(0x2a4fa0U), 0.55));
        draw_circle(pen, at.x, at.y + 0.4, 0.058, WHITE);
    }
}

/* While a hint shows, the play's cat is its ghost, and the real one sits and watches. */
static void draw_cats(Scene *scene, const Pen *pen, const Play *play, double blend, double time)
{
    const Extras *extras = &scene->extras;
    Vec feet;
    if (extras->ghost && !play->state.won_frame &&
        ghost_view_place(extras->ghost, play->previous.frame, play->state.frame, blend, &feet)) {
        const Pose pose = cat_motion_pose(&scene->ghost_view.motion, blend);
        ghost_view_draw(pen, feet, &pose, time, 0.62);
    }
    feet = scene_cat_at(play, blend);
    Pose pose = cat_motion_pose(&scene->cat, blend);
    draw_shadow(pen, play, blend);
    if (extras->calm)
        pose.parts[POSE_FLASH] = 0;
    else
        wake_draw(&scene->wake, pen, blend);
    if (extras->hint)
        draw_hint_path(pen, &extras->hint->path);
    if (extras->hint && extras->hint->phase == HINT_SHOWING) {
        const Player *waiting = &extras->hint->from.player;
        ghost_view_draw(pen, feet, &pose, time, 0.9);
        feet = vec_from(waiting->body.at);
        pose = (Pose){{[POSE_FACING] = waiting->facing, [POSE_SIT] = 1}};
    }
    const Pen at_feet = pen_moved(pen, feet.x, feet.y);
    cat_draw(&at_feet, &pose, time);
}

void scene_draw(Scene *scene, DrawList *list, View view, const Play *play, double blend)
{
    catch_up(scene, play);
    const Pen pen = view_pen(view, list);
    const double time = time_of(scene, blend);
    Art art = {play->stage, &scene->theme,   time,           !view.scenic, play,
               blend,       scene->memories, &scene->stamps, NULL,         scene->extras.calm};
    Outlook outlook = {play->stage, &scene->theme, view, .calm = scene->extras.calm};
    if (!outlook.calm) {
        const double altitude = pen_visible(&pen).bottom - camera_floor(play->stage);
        outlook.shift = (Vec){view.centre.x, fmax(altitude, 0)};
        outlook.time = time;
    }

    backdrop_draw_behind(&scene->backdrop, list, outlook);
    piece_list_visible(&scene->visible, &pen, play->stage);
    art.land = terrain_land(&scene->terrain, play->stage);
    pictures_draw(&scene->visible, &pen, &art, LAYER_FAR, LAYER_FAR);
    terrain_draw_walls(&scene->terrain, &pen, &art);
    pictures_draw(&scene->visible, &pen, &art, LAYER_PROPS, LAYER_AIR);
    terrain_draw(&scene->terrain, &pen, &art);
    pictures_draw(&scene->visible, &pen, &art, LAYER_LIGHT, LAYER_LIGHT);
    if (view.scenic)
        omens_draw_gloom(&scene->omens, &pen, &art, scene->extras.calm);
    pictures_draw(&scene->visible, &pen, &art, LAYER_MACHINES, LAYER_LOOSE);

    draw_cats(scene, &pen, play, blend, time);
    /* A storm swallows the sea of clouds, which would otherwise hide one that rises. */
    const bool stormy = (play->stage->traits & TRAIT_PURSUES) != 0;
    if (view.scenic && stormy)
        backdrop_draw_in_front(&scene->backdrop, list, outlook);
    pictures_draw(&scene->visible, &pen, &art, LAYER_FRONT, LAYER_NEAR);
    if (view.scenic && !scene->extras.calm)
        omens_draw_weather(&scene->omens, &pen, &art);
    particles_draw(&scene->particles, &pen, blend);

    /* A map or the editor must show everything, so nothing drifts in front of those. */
    if (view.scenic && !stormy)
        backdrop_draw_in_front(&scene->backdrop, list, outlook);
    if (view.scenic && scene->mist > 0)
        draw_list_tint(
            list, colour_faded(scene->theme.hues[HUE_SEA_MIDDLE], 0.6 * scene->mist * scene->mist));
}
