#include "render/scene.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "render/cat/cat_actor.h"
#include "render/cat/cloth.h"
#include "render/cat/scarf.h"
#include "render/cat/shadow.h"
#include "render/cat/tumble.h"
#include "render/scrub.h"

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
    slumber_free(&scene->slumber);
    sprite_cache_free(&scene->stamps);
    free(scene->visible.items);
    for (TypeId id = 0; id < TYPE_COUNT; id++)
        free(scene->memories[id]);
    free(scene);
}

static const Halt *halt_of(const Scene *scene)
{
    static const Halt none = {0};
    return scene->extras.halt ? scene->extras.halt : &none;
}

/* A blow stops everything in the picture, from the end of the tick that struck it. */
static bool is_frozen(const Scene *scene)
{
    return halt_of(scene)->kind == HALT_BLOW && halt_of(scene)->age > 0;
}

const Play *scene_shown(const Scene *scene, const Play *play)
{
    return halt_looks_back(halt_of(scene)) ? &halt_of(scene)->before : play;
}

static void cut(Scene *scene, const Play *play)
{
    const Point from = scene->camera.at;
    scene->mist = (play->events & EVENT_FELL) && !scene->extras.calm ? 1 : 0;
    scene->wake = (Wake){0};
    camera_cut(&scene->camera, play->stage, &play->state);
    if (halt_is_fall(halt_of(scene)) && !scene->extras.calm) {
        halt_view_return(&scene->halt_view, vec_from((Point){from.x - scene->camera.at.x,
                                                             from.y - scene->camera.at.y}));
    } else {
        scene->halt_view = (HaltView){0};
        scene->particles.count = 0;
    }
    omens_tick(&scene->omens, play, true);
    cat_motion_reset(&scene->cat, &play->state.player);
    scarf_follow(&scene->cat, play, true);
    pictures_animate(scene->memories, play, true);
}

/* Catches up with a new stage or a cut. Returns whether there was a cut. */
static bool catch_up(Scene *scene, const Play *play)
{
    const bool same_play = scene->play_seen == play;
    const Play *shown = scene_shown(scene, play);
    scene->play_seen = play;
    scene->camera.steady = scene->extras.calm;
    if (!same_play || scene->stages_seen != play->stages) {
        if (memcmp(&play->stage->theme, &scene->theme, sizeof scene->theme) != 0) {
            backdrop_free(&scene->backdrop);
            sprite_cache_free(&scene->stamps);
        }
        scene->theme = play->stage->theme;
        scene->stages_seen = play->stages;
        terrain_change_stage(&scene->terrain);
        omens_tick(&scene->omens, play, true);
        pictures_animate(scene->memories, play, true);
    }
    if (same_play && scene->cuts_seen == shown->cuts)
        return false;
    scene->cuts_seen = shown->cuts;
    cut(scene, shown);
    return true;
}

static void tick_halt(Scene *scene, const Play *play)
{
    if (scene->extras.calm)
        scene->halt_view = (HaltView){0};
    else
        halt_view_tick(&scene->halt_view, halt_of(scene), play, &scene->particles,
                       scene->theme.hues[HUE_SEA_FRONT]);
}

void scene_tick(Scene *scene, const Play *play)
{
    const Halt *halt = halt_of(scene);
    const Play *shown = scene_shown(scene, play);
    tick_halt(scene, play);
    if (is_frozen(scene))
        return;
    scene->ticks++;
    scene->mist = fmax(scene->mist - 1.0 / 14, 0);
    if (!catch_up(scene, play)) {
        camera_tick(&scene->camera, shown->stage, &shown->state);
        if (!halt_looks_back(halt))
            cat_motion_tick(&scene->cat, shown);
        wake_tick(&scene->wake, shown);
        omens_tick(&scene->omens, shown, false);
    }
    pictures_animate(scene->memories, shown, false);
    if (halt_is_fall(halt))
        particles_drift(&scene->particles);
    else
        particles_tick(&scene->particles, play);
    if (scene->extras.calm)
        scene->particles.count = 0;
    if (scene->extras.ghost && !halt_is_fall(halt))
        ghost_view_follow(&scene->ghost_view, scene->extras.ghost, play->stage, play->state.frame);
    if (scene->extras.gold_ghost && !halt_is_fall(halt))
        ghost_view_follow(&scene->gold_view, scene->extras.gold_ghost, play->stage,
                          play->state.frame);
    if (scene->extras.flock)
        flock_view_follow(&scene->flock_view, scene->extras.flock, play->stage);
}

static double time_of(const Scene *scene, double blend)
{
    return ((double)scene->ticks + blend) / TICKS_PER_SECOND;
}

View scene_view(Scene *scene, const Play *play, const DrawList *list, double blend)
{
    catch_up(scene, play);
    const double moved = is_frozen(scene) ? 1 : blend;
    const Vec glide = halt_view_glide(&scene->halt_view, blend);
    View view = camera_view(&scene->camera, play->stage, moved, glide, list);
    if (!scene->extras.calm)
        view.centre =
            vec_add(view.centre, vec_add(omens_rumble(&scene->omens, time_of(scene, moved)),
                                         halt_view_shake(&scene->halt_view, blend)));
    return view;
}

Vec scene_cat_at(const Play *play, double blend)
{
    return vec_mix(vec_from(play->previous.player.body.at), vec_from(play->state.player.body.at),
                   blend);
}

static void draw_hint_path(const Pen *pen, const Trail *path)
{
    for (size_t i = 0; i < path->count; i += 3) {
        const Vec at = vec_from(path->items[i]);
        draw_circle(pen, at.x, at.y + 0.4, 0.085, colour_faded(RGB(0x2a4fa0U), 0.55));
        draw_circle(pen, at.x, at.y + 0.4, 0.058, WHITE);
    }
}

static bool place_ghost(const Ghost *ghost, const Art *art, Vec *feet)
{
    const Play *play = art->play;
    return ghost && !play->state.won_frame &&
           ghost_view_place(ghost, play->previous.frame, play->state.frame, art->blend, feet);
}

/* While a hint shows, the play's cat is its ghost, and the real one sits and watches. */
static void draw_cats(Scene *scene, const Pen *pen, const Art *art, double blend)
{
    const Play *play = art->play;
    const double time = art->time;
    const Extras *extras = &scene->extras;
    Vec feet;
    if (place_ghost(extras->gold_ghost, art, &feet)) {
        const Pose pose = cat_motion_pose(&scene->gold_view.motion, art->blend);
        ghost_view_draw_gold(pen, feet, &pose, time, extras->calm);
    }
    if (place_ghost(extras->ghost, art, &feet)) {
        const Pose pose = cat_motion_pose(&scene->ghost_view.motion, art->blend);
        ghost_view_draw(pen, feet, &pose, time, 0.62);
    }
    if (extras->flock)
        flock_view_draw(&scene->flock_view, extras->flock, pen, play->stage, time, blend);
    /* In the editor the cat is the picture of the start, which may be hidden or a stand-in. */
    const Piece *start = stage_piece(play->stage, play->stage->start);
    if (halt_looks_back(halt_of(scene)) || !start->line || plies_hold(art->hidden, start))
        return;
    feet = scene_cat_at(play, blend);
    Pose pose = cat_motion_pose(&scene->cat, blend);
    if (extras->screening) {
        cat_actor_draw(pen, art, feet, &pose, extras->scarf);
        return;
    }
    shadow_draw(pen, play, feet);
    if (extras->calm)
        pose.parts[POSE_FLASH] = 0;
    else
        wake_draw(&scene->wake, pen, cloth_wake_colour(extras->scarf), blend);
    if (extras->hint)
        draw_hint_path(pen, &extras->hint->path);
    if (extras->hint && extras->hint->phase == HINT_SHOWING) {
        const Player *waiting = &extras->hint->from.player;
        ghost_view_draw(pen, feet, &pose, time, 0.9);
        feet = vec_from(waiting->body.at);
        pose = (Pose){{[POSE_FACING] = waiting->facing, [POSE_SIT] = 1}};
    }
    const Pen at_feet = pen_moved(pen, feet.x, feet.y);
    const Pen arriving = halt_view_arrival(&scene->halt_view, &at_feet, blend);
    cat_draw_wearing(&arriving, &pose, extras->scarf, time);
}

static Outlook outlook_of(const Pen *pen, View view, const Art *art)
{
    Outlook outlook = {art->stage, art->theme, view, .calm = art->calm,
                       .remote = art->diorama != NULL};
    double bottom = pen_visible(pen).bottom;
    if (art->screening) { /* a close-up brings the distance no nearer */
        outlook.view.scale = round(view.scale / art->screening->zoom * 64) / 64;
        bottom = view.centre.y - units(CAMERA_HEIGHT) / 2;
    }
    if (art->diorama) { /* its horizon is the same wherever it was drawn */
        outlook.time = outlook.calm ? 0 : art->time;
    } else if (!outlook.calm) {
        const double altitude = bottom - units(camera_floor(art->stage));
        outlook.shift = (Vec){view.centre.x, fmax(altitude, 0)};
        outlook.time = art->time;
    }
    return outlook;
}

void scene_draw(Scene *scene, DrawList *list, View view, const Play *play, double blend)
{
    catch_up(scene, play);
    const Pen pen = view_pen(view, list);
    const Halt *halt = halt_of(scene);
    if (is_frozen(scene))
        blend = 1;
    SimState scrubbed;
    const bool scrubbing = !view.scenic && scene->extras.scrub > 0;
    if (scrubbing)
        scrub_to(&scrubbed, play->stage, scene->extras.scrub);
    Art art = {.stage = play->stage,
               .theme = &scene->theme,
               .time = time_of(scene, blend),
               .as_written = !view.scenic,
               .play = scene_shown(scene, play),
               /* What goes by the play's timers would flicker while those stand still. */
               .blend = halt_is_fall(halt) ? 1 : blend,
               .memories = scene->memories,
               .stamps = &scene->stamps,
               .owned_fish = scene->extras.owned_fish,
               .scrubbed = scrubbing ? &scrubbed : NULL,
               .diorama = scene->extras.diorama,
               .screening = scene->extras.screening,
               .hidden = scene->extras.hidden,
               .calm = scene->extras.calm,
               .breezy = scene->extras.breezy};
    const Outlook outlook = outlook_of(&pen, view, &art);

    backdrop_draw_behind(&scene->backdrop, list, outlook);
    piece_list_visible(&scene->visible, &pen, play->stage);
    if (art.screening)
        piece_list_add_cast(&scene->visible, &art.screening->take->cast);
    terrain_survey(&scene->terrain, &art);
    pictures_draw(&scene->visible, &pen, &art, LAYER_FAR, LAYER_FAR);
    const size_t land = list->count;
    terrain_draw_walls(&scene->terrain, &pen, &art);
    pictures_draw(&scene->visible, &pen, &art, LAYER_PROPS, LAYER_AIR);
    terrain_draw(&scene->terrain, &pen, &art);
    pictures_draw(&scene->visible, &pen, &art, LAYER_LIGHT, LAYER_LIGHT);
    if (view.scenic)
        omens_draw_gloom(&scene->omens, &pen, &art, scene->extras.calm);
    if (halt_looks_back(halt))
        tumble_draw_impact(&pen, halt, halt->age + blend, art.calm);
    pictures_draw(&scene->visible, &pen, &art, LAYER_MACHINES, LAYER_LOOSE);
    if (art.diorama)
        diorama_draw(&scene->slumber, &pen, &art, land);
    else
        slumber_free(&scene->slumber);

    draw_cats(scene, &pen, &art, blend);
    /* A storm swallows the sea of clouds, which would otherwise hide one that rises. */
    const bool stormy = (play->stage->traits & TRAIT_PURSUES) != 0;
    if (view.scenic && stormy)
        backdrop_draw_in_front(&scene->backdrop, list, outlook);
    pictures_draw(&scene->visible, &pen, &art, LAYER_FRONT, LAYER_NEAR);
    if (view.scenic && !scene->extras.calm)
        omens_draw_weather(&scene->omens, &pen, &art);
    if (halt_looks_back(halt)) /* over any storm or pit that has it */
        tumble_draw(&pen, halt, &scene->cat.pose, scene->extras.scarf, halt->age + blend, art.calm);
    particles_draw(&scene->particles, &pen, blend);

    /* A map or the editor must show everything, so nothing drifts in front of those. */
    if (view.scenic && !stormy)
        backdrop_draw_in_front(&scene->backdrop, list, outlook);
    const double mist = fmax(scene->mist, halt_view_mist(&scene->halt_view, halt, blend));
    if (view.scenic && mist > 0)
        draw_list_tint(list, colour_faded(scene->theme.hues[HUE_SEA_MIDDLE], 0.6 * mist * mist));
}
