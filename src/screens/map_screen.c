/* A pack, a region to a sheet, with each stage as an island of the scene. */
#include "screens/screen.h"

#include <math.h>

#include "base/memory.h"
#include "save/unlocking.h"

typedef struct {
    double width; /* of the screen that the islands were spread across */
    bool visitor; /* the pack is not among "My stages" */
} Map;

static const Region *region_shown(const Screen *screen)
{
    return &screen->profile->pack.regions.items[screen->focus.sheet];
}

/* The middle of the top of that stage's island, in the scene's units. */
static ScreenPoint island_top(const Screen *screen, int stage)
{
    static const double heights[STAGES_A_REGION] = {0.3, 1.2, 0.3, 1.4, 0.5, 0.9};
    const Region *region = region_shown(screen);
    const int place = stage - region->first;
    const double width = screen->context->size.x / MENU_SCENE_UNIT;
    const double widest = region->count > 4 ? 3.4 : 4;
    const double spacing = round(fmin((width - 0.9) / fmax(region->count, 4), widest) * 10) / 10;
    /* On a short map the windmill is near the heading, so it stands low. */
    const bool low = place + 1 == region->count && region->count < STAGES_A_REGION;
    return (ScreenPoint){(place - (region->count - 1) / 2.0) * spacing, low ? 0.1 : heights[place]};
}

/* Shows the chosen stage's region. */
static void arrange(Screen *screen)
{
    const Profile *profile = screen->profile;
    const Pack *pack = &profile->pack;
    screen->focus.sheet = pack_region_of(pack, profile->chosen);
    const Region *region = region_shown(screen);
    const Listing *listings = &pack->stages.items[region->first];
    MapIsland islands[STAGES_A_REGION] = {0};
    for (int i = 0; i < region->count; i++)
        islands[i] =
            (MapIsland){island_top(screen, region->first + i),
                        pack_is_open(pack, region->first + i), listings[i].standing.finished};
    const Listing *themed = listings;
    while (themed->problem && themed + 1 < listings + region->count)
        themed++;
    menu_scene_show_map(screen->scene, (SceneLook){themed->path, themed->theme}, islands,
                        region->count, profile->chosen - region->first);
    ((Map *)screen->state)->width = screen->context->size.x;
}

static bool open_map(Screen *screen, const Request *request)
{
    (void)request;
    Profile *profile = screen->profile;
    const int stages = pack_size(&profile->pack);
    if (!stages)
        return false;
    if (profile->chosen < 0 || profile->chosen >= stages)
        profile->chosen = pack_next_to_play(&profile->pack, 0, stages);
    screen->focus.action = (MenuAction){MENU_ITEM, profile->chosen};
    ((Map *)screen->state)->visitor =
        !library_lists(profile->store.host, profile->pack.stages.items[0].path);
    if (profile->pack.problem)
        notice_show(&screen->context->notice, true, "%s", profile->pack.problem);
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
    layout->sheets = (int)screen->profile->pack.regions.count;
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
    if (((const Map *)screen->state)->visitor)
        layout_add(layout, WIDGET_BUTTON, (Rect){layout->size.x - 124, 32, 104, 44}, "Install",
                   (MenuAction){MENU_OPEN, SCREEN_INSTALL});
    /* The chosen stage's card, which the view looks for last. */
    layout_add(layout, WIDGET_PICTURE,
               (Rect){middle.x - 340, layout->size.y - PROMPT_ROOM - 102, 680, 94}, "",
               (MenuAction){MENU_NONE, 0});
}

static void follow_turn(Screen *screen)
{
    Profile *profile = screen->profile;
    Focus *focus = &screen->focus;
    const Region *region = region_shown(screen);
    const bool at_an_end =
        focus->sheet == 0 || focus->sheet + 1 == (int)profile->pack.regions.count;
    profile->chosen = pack_next_to_play(&profile->pack, region->first, region->count);
    if (focus->action.kind != MENU_TURN || at_an_end)
        focus->action = (MenuAction){MENU_ITEM, profile->chosen};
    arrange(screen);
}

static Request choose(Screen *screen, Choice choice)
{
    Profile *profile = screen->profile;
    const Pack *pack = &profile->pack;
    const int stage = choice.action.argument + choice.way; /* a step leads to the next region */
    if (choice.action.kind == MENU_SHEET)
        follow_turn(screen);
    if (choice.action.kind != MENU_ITEM || stage < 0 || stage >= pack_size(pack))
        return REQUEST(REQUEST_PASS);

    const bool open = pack_is_open(pack, stage);
    profile->chosen = stage;
    screen->focus.action = (MenuAction){MENU_ITEM, stage};
    if (pack_region_of(pack, stage) != screen->focus.sheet)
        arrange(screen);
    else if (open)
        menu_scene_send_cat(screen->scene, island_top(screen, stage));
    if (choice.kind == CHOICE_STEP)
        screen_sound(screen, SOUND_MENU_MOVE);
    if (choice.kind != CHOICE_TAKE)
        return REQUEST(REQUEST_NONE);
    return open ? REQUEST(REQUEST_FILE, SCREEN_PLAY,
                          .path = mem_copy_string(pack->stages.items[stage].path))
                : REQUEST(REQUEST_REFUSE);
}

const ScreenType map_screen = {.state_size = sizeof(Map),
                               .uses = USES_PROFILE | USES_SCENE,
                               .page = true,
                               .open = open_map,
                               .lay_out = lay_out,
                               .choose = choose,
                               .update = update};
