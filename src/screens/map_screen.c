/* The campaign, a region to a sheet, with each stage as an island of the scene. */
#include "screens/screen.h"

#include <math.h>

#include "base/memory.h"

typedef struct {
    double width; /* of the screen that the islands were spread across */
} Map;

static const Region *region_shown(const Screen *screen)
{
    return &screen->profile->catalogue.regions.items[screen->focus.sheet];
}

/* The middle of the top of that stage's island, in the scene's units. */
static ScreenPoint island_top(const Screen *screen, int stage)
{
    static const double heights[STAGES_A_REGION] = {0.3, 1.2, 0.3, 1.4, 0.5, 0.9};
    const Region *region = region_shown(screen);
    const int place = stage - region->first;
    const double width = screen->context->size.x / MENU_SCENE_UNIT;
    const double spacing = round(fmin((width - 0.9) / STAGES_A_REGION, 3.4) * 10) / 10;
    return (ScreenPoint){(place - (region->count - 1) / 2.0) * spacing, heights[place]};
}

/* Shows the chosen stage's region. */
static void arrange(Screen *screen)
{
    const Profile *profile = screen->profile;
    const Catalogue *catalogue = &profile->catalogue;
    screen->focus.sheet = catalogue_region_of(catalogue, profile->chosen);
    const Region *region = region_shown(screen);
    const Listing *listings = &catalogue->campaign.items[region->first];
    MapIsland islands[STAGES_A_REGION] = {0};
    for (int i = 0; i < region->count; i++)
        islands[i] =
            (MapIsland){island_top(screen, region->first + i),
                        catalogue_is_open(catalogue, &profile->progress, region->first + i),
                        progress_standing(&profile->progress, &listings[i].key).finished};
    menu_scene_show_map(screen->scene, listings[0].theme, islands, region->count,
                        profile->chosen - region->first);
    *(Map *)screen->state = (Map){screen->context->size.x};
}

static bool open_map(Screen *screen, const Request *request)
{
    (void)request;
    Profile *profile = screen->profile;
    const int stages = (int)profile->catalogue.campaign.count;
    if (!stages)
        return false;
    if (profile->chosen < 0 || profile->chosen >= stages)
        profile->chosen =
            catalogue_next_to_play(&profile->catalogue, &profile->progress, 0, stages);
    screen->focus.action = (MenuAction){MENU_ITEM, profile->chosen};
    arrange(screen);
    return true;
}

static Request update(Screen *screen)
{
    const Map *map = screen->state;
    if (map->width != screen->context->size.x)
        arrange(screen);
    return REQUEST(REQUEST_NONE);
}

static void lay_out(const Screen *screen, Layout *layout)
{
    const Region *region = region_shown(screen);
    const ScreenPoint middle = {layout->size.x / 2, layout->size.y / 2};
    const double unit = MENU_SCENE_UNIT * screen->context->scale / screen->context->page_scale;
    layout->sheets = (int)screen->profile->catalogue.regions.count;
    layout->turning = "worlds";
    for (int stage = region->first; stage < region->first + region->count; stage++) {
        const ScreenPoint top = island_top(screen, stage);
        layout_add(layout, WIDGET_STAGE,
                   (Rect){middle.x + (top.x - 1.2) * unit, middle.y - (top.y + 1.7) * unit,
                          2.4 * unit, 4 * unit},
                   "", (MenuAction){MENU_ITEM, stage});
    }
    layout_add_arrows(layout, screen->focus.sheet, (ScreenPoint){middle.x, 32}, 186);
    layout_add(layout, WIDGET_BUTTON, (Rect){20, 32, 104, 44}, "Back", (MenuAction){MENU_BACK, 0});
}

static void follow_turn(Screen *screen)
{
    Profile *profile = screen->profile;
    Focus *focus = &screen->focus;
    const Region *region = region_shown(screen);
    const bool at_an_end =
        focus->sheet == 0 || focus->sheet + 1 == (int)profile->catalogue.regions.count;
    profile->chosen = catalogue_next_to_play(&profile->catalogue, &profile->progress, region->first,
                                             region->count);
    if (focus->action.kind != MENU_TURN || at_an_end)
        focus->action = (MenuAction){MENU_ITEM, profile->chosen};
    arrange(screen);
}

static Request choose(Screen *screen, Choice choice)
{
    Profile *profile = screen->profile;
    const Catalogue *catalogue = &profile->catalogue;
    const int stage = choice.action.argument + choice.way; /* a step leads to the next region */
    if (choice.action.kind == MENU_SHEET)
        follow_turn(screen);
    if (choice.action.kind != MENU_ITEM || stage < 0 || stage >= (int)catalogue->campaign.count)
        return REQUEST(REQUEST_PASS);

    const bool open = catalogue_is_open(catalogue, &profile->progress, stage);
    profile->chosen = stage;
    screen->focus.action = (MenuAction){MENU_ITEM, stage};
    if (catalogue_region_of(catalogue, stage) != screen->focus.sheet)
        arrange(screen);
    else if (open)
        menu_scene_send_cat(screen->scene, island_top(screen, stage));
    if (choice.kind == CHOICE_STEP)
        screen_sound(screen, SOUND_MENU_MOVE);
    if (choice.kind != CHOICE_TAKE)
        return REQUEST(REQUEST_NONE);
    return open ? REQUEST(REQUEST_FILE, SCREEN_PLAY,
                          .path = mem_copy_string(catalogue->campaign.items[stage].path))
                : REQUEST(REQUEST_REFUSE);
}

const ScreenType map_screen = {.state_size = sizeof(Map),
                               .uses = USES_PROFILE | USES_SCENE,
                               .page = true,
                               .open = open_map,
                               .lay_out = lay_out,
                               .choose = choose,
                               .update = update};
