#include "render/scenery/backdrop.h"

#include "render/scenery/sky.h"

/* A wall's edge may be ragged, so it hides only what is this far inside it. */
#define WALL_EDGE 0.5
#define NEAR_PARALLAX 0.25

static const Landscape *landscape_of(const Theme *theme)
{
    static const Landscape *const landscapes[] = {
        [SCENERY_ISLANDS] = &meadows_landscape, [SCENERY_BALLOONS] = &town_landscape,
        [SCENERY_LANTERNS] = &woods_landscape,  [SCENERY_PEAKS] = &peaks_landscape,
        [SCENERY_CRAGS] = &crags_landscape,     [SCENERY_CAVE] = &cave_landscape,
        [SCENERY_MILL] = &mill_landscape,       [SCENERY_HIVE] = &hive_landscape};
    return landscapes[theme->scenery];
}

static bool is_shown(const Tier *tier, Outlook outlook)
{
    return !outlook.remote || tier->parallax < NEAR_PARALLAX;
}

static Sprite *make_sky(const Backdrop *backdrop, const Theme *theme)
{
    const Landscape *landscape = landscape_of(theme);
    if (backdrop->scenic && landscape->wallpaper)
        return landscape->wallpaper(&backdrop->distances[0], backdrop->scale);
    DrawList sky = {.width = backdrop->width, .height = backdrop->height};
    sky_draw(&sky, theme);
    if (backdrop->scenic && landscape->floor == FLOOR_CLOUDS)
        sky_draw_lights(&sky, backdrop->scale, &backdrop->distances[0]);
    return sprite_from_list(&sky);
}

static void keep_made(Backdrop *backdrop, const DrawList *list, Outlook outlook)
{
    const View view = outlook.view;
    const uint64_t seed = hash_text(outlook.stage->id);
    const Landscape *landscape = landscape_of(outlook.theme);
    const bool same = backdrop->width == list->width && backdrop->height == list->height &&
                      backdrop->scenic == view.scenic &&
                      (!view.scenic || (backdrop->scale == view.scale && backdrop->seed == seed));
    if (!same) {
        backdrop_free(backdrop);
        *backdrop = (Backdrop){list->width, list->height, view.scale, view.scenic, .seed = seed};
    }
    /* The theme may have moved, with the stage that holds it. */
    for (int i = 0; i < MOST_TIERS; i++) {
        if (!same)
            backdrop->distances[i] = distance_of(outlook.theme, seed, i, landscape->tiers[i].haze);
        backdrop->distances[i].theme = outlook.theme;
        backdrop->distances[i].time = outlook.time;
    }
    if (same)
        return;
    backdrop->sky = make_sky(backdrop, outlook.theme);
    if (view.scenic) {
        backdrop->sea = sea_make(landscape->floor, outlook.theme, view.scale);
        backdrop->streaks = streaks_make(outlook.theme, view.scale);
    }
}

static Pen pen_at_tier(const Backdrop *backdrop, DrawList *list, int number, Outlook outlook)
{
    const Tier *tier = &landscape_of(outlook.theme)->tiers[number];
    const double start = backdrop->distances[number].start;
    const double half_height = list->height / outlook.view.scale / 2;
    const Vec centre = {start + outlook.shift.x * tier->parallax + outlook.time * tier->drift,
                        outlook.shift.y * tier->parallax + half_height};
    return view_pen((View){centre, outlook.view.scale, true}, list);
}

static bool is_walled_in(DrawList *list, Outlook outlook)
{
    const Pen pen = view_pen(outlook.view, list);
    const Box seen = box_from(area_grown(pen_visible(&pen), WALL_EDGE));
    PieceQuery query = stage_query_scenery(outlook.stage, seen, TRAIT_ENCLOSES);
    for (const Piece *wall; (wall = index_next(&query));) {
        if (wall->box.left <= seen.left && wall->box.right >= seen.right &&
            wall->box.bottom <= seen.bottom && wall->box.top >= seen.top &&
            !piece_is(wall, TRAITS_CHANGING) &&
            stage_material(outlook.stage, wall) != MATERIAL_BARS)
            return true;
    }
    return false;
}

static void draw_wallpaper(DrawList *list, Sprite *paper, Vec origin)
{
    const int first_left = (int)(origin.x - paper->width * ceil(origin.x / paper->width));
    const int first_top = (int)(origin.y - paper->height * ceil(origin.y / paper->height));
    for (int top = first_top; top < list->height; top += paper->height) {
        for (int left = first_left; left < list->width; left += paper->width)
            draw_list_add_sprite(list, paper, left, top, WHITE);
    }
}

/* One tile a frame, also behind a wall, so that coming out from it is no jolt. */
static void bake_ahead(Backdrop *backdrop, DrawList *list, Outlook outlook)
{
    const Tier *tiers = landscape_of(outlook.theme)->tiers;
    for (int i = MOST_TIERS - 1; i >= 0; i--) {
        const Pen pen = pen_at_tier(backdrop, list, i, outlook);
        if (tiers[i].still && is_shown(&tiers[i], outlook) &&
            plane_bake_ahead(&backdrop->planes[i], &pen, tiers[i].still, &backdrop->distances[i]))
            return;
    }
}

static void draw_tiers(Backdrop *backdrop, DrawList *list, Outlook outlook)
{
    const Landscape *landscape = landscape_of(outlook.theme);
    if (landscape->wallpaper)
        draw_wallpaper(list, backdrop->sky, pen_at_tier(backdrop, list, 0, outlook).origin);
    else
        draw_list_add_sprite(list, backdrop->sky, 0, 0, WHITE);
    for (int i = 0; i < MOST_TIERS; i++) {
        const Tier *tier = &landscape->tiers[i];
        const Pen pen = pen_at_tier(backdrop, list, i, outlook);
        if (!is_shown(tier, outlook))
            continue;
        if (tier->still)
            plane_draw(&backdrop->planes[i], &pen, tier->still, &backdrop->distances[i],
                       sea_hides_from(&backdrop->sea, list, outlook));
        if (tier->moving)
            tier->moving(&pen, &backdrop->distances[i]);
    }
}

void backdrop_draw_behind(Backdrop *backdrop, DrawList *list, Outlook outlook)
{
    keep_made(backdrop, list, outlook);
    if (!outlook.view.scenic) {
        draw_list_add_sprite(list, backdrop->sky, 0, 0, WHITE);
        return;
    }
    if (is_walled_in(list, outlook)) {
        draw_list_add_sprite(list, backdrop->sky, 0, list->height, WHITE); /* baked, not shown */
    } else {
        draw_tiers(backdrop, list, outlook);
        sea_draw_behind(&backdrop->sea, list, outlook);
    }
    bake_ahead(backdrop, list, outlook);
}

void backdrop_draw_in_front(const Backdrop *backdrop, DrawList *list, Outlook outlook)
{
    if (is_walled_in(list, outlook))
        return;
    if (!outlook.calm)
        weather_draw(&backdrop->streaks, list, outlook);
    sea_draw_in_front(&backdrop->sea, list, outlook);
}

void backdrop_free(Backdrop *backdrop)
{
    sprite_release(backdrop->sky);
    for (int i = 0; i < MOST_TIERS; i++)
        plane_free(&backdrop->planes[i]);
    sea_free(&backdrop->sea);
    streaks_free(&backdrop->streaks);
    *backdrop = (Backdrop){0};
}
