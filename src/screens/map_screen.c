/* A pack, a region to a sheet. Each stage is a mill on its world's own map, or failing that an
 * island in a row. */
#include "screens/screen.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "run/story.h"
#include "save/pack_map.h"
#include "save/unlocking.h"

/* In a page's units. */
#define CARD_HEIGHT 94.0
#define UNDER_HEADING 100.0
#define BYLINE_HEIGHT 28.0
#define TAG_SIZE 42.0 /* how far a mill's tag reaches below the cat */

enum { WATCH_EVERY = 30 };

typedef struct {
    double width;   /* of the screen that the islands were spread across */
    uint64_t stamp; /* of the world's map file, as it was read */
    bool visitor;   /* the pack is not among "My stages" */
    bool has_story;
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

/* A world's own map has all of the world, however many regions that is. */
static Region stages_shown(const Screen *screen)
{
    const Region *region = region_shown(screen);
    const int mills = screen->scene->diorama.count;
    const Region world = pack_world_of(&screen->profile->pack, region->first);
    return mills == world.count ? world : *region;
}

static bool shows_diorama(const Screen *screen)
{
    return screen->scene->diorama.count == stages_shown(screen).count;
}

static Rect card_place(ScreenPoint page)
{
    return (Rect){page.x / 2 - 340, page.y - PROMPT_ROOM - 8 - CARD_HEIGHT, 680, CARD_HEIGHT};
}

/* As large as it can be between the heading and the card. */
static void frame_diorama(const Screen *screen)
{
    const Pack *pack = &screen->profile->pack;
    const Diorama *diorama = &screen->scene->diorama;
    const ScreenPoint page = screen_blank_layout(screen).size;
    const double to_screen = screen->context->page_scale / screen->context->scale;
    const double top = UNDER_HEADING + (pack->worlds > 1 || pack->file.author ? BYLINE_HEIGHT : 0);
    const ScreenPoint size = {diorama->high.x - diorama->low.x, diorama->high.y - diorama->low.y};
    double bottom = card_place(page).top - 4;
    double unit = fmin((page.x - 24) / size.x, MENU_SCENE_UNIT / to_screen);
    unit = fmin(unit, (bottom - top) / size.y);
    /* Tags do not shrink with the map, so on a small one the lowest needs more room. */
    double spare = INFINITY;
    for (int i = 0; i < diorama->count; i++)
        spare = fmin(spare, diorama->mills[i].stop.y - diorama->low.y);
    unit = fmin(unit, (bottom - top - TAG_SIZE) / (size.y - spare));
    bottom -= fmax(TAG_SIZE - spare * unit, 0);
    screen->scene->framing =
        (Framing){{diorama->low.x + size.x / 2,
                   diorama->low.y + size.y / 2 + (top + bottom - page.y) / 2 / unit},
                  unit * to_screen};
}

static uint64_t map_stamp(const Screen *screen)
{
    char *path = pack_map_path(&screen->profile->pack, region_shown(screen)->first);
    const uint64_t stamp = screen->profile->store.host->file_stamp(path);
    free(path);
    return stamp;
}

/* Returns false if the world has no map of its own that can be used. */
static bool show_diorama(Screen *screen)
{
    const Profile *profile = screen->profile;
    const Pack *pack = &profile->pack;
    const Region world = pack_world_of(pack, profile->chosen);
    Diagnostics diagnostics = {0};
    WorldMap map;
    const bool usable = pack_map_load(&map, pack, world.first, profile->store.host, &diagnostics);
    if (diagnostics.errors)
        notice_show_error(&screen->context->notice, &diagnostics);
    diagnostics_free(&diagnostics);
    if (!usable)
        return false;
    MillStanding standings[MOST_PLACES];
    for (int i = 0, stage = world.first; i < world.count; i++, stage++)
        standings[i] =
            (MillStanding){pack_is_open(pack, stage), pack->stages.items[stage].standing.finished,
                           pack_has_news(pack, stage)};
    menu_scene_show_diorama(screen->scene, &map, standings, profile->chosen - world.first);
    world_map_free(&map);
    frame_diorama(screen);
    return true;
}

static void show_islands(Screen *screen)
{
    const Profile *profile = screen->profile;
    const Pack *pack = &profile->pack;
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

/* Shows the chosen stage's region. */
static void arrange(Screen *screen)
{
    screen->focus.sheet = pack_region_of(&screen->profile->pack, screen->profile->chosen);
    ((Map *)screen->state)->stamp = map_stamp(screen);
    if (!show_diorama(screen))
        show_islands(screen);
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
    ((Map *)screen->state)->has_story = story_has_begun(&profile->pack, profile->store.host);
    if (profile->pack.problem)
        notice_show(&screen->context->notice, true, "%s", profile->pack.problem);
    arrange(screen);
    return true;
}

static Request update(Screen *screen)
{
    const Map *map = screen->state;
    if (shows_diorama(screen))
        frame_diorama(screen);
    else if (!screen->scene->map && !screen->covered) /* a page had a scene of its own */
        arrange(screen);
    else if (screen->scene->map && map->width != screen->context->size.x)
        show_islands(screen);
    return REQUEST(REQUEST_NONE);
}

static Request tick(Screen *screen, bool running)
{
    const Map *map = screen->state;
    const int stirring = diorama_stirring(&screen->scene->diorama);
    if (running && stirring >= 0 && shows_diorama(screen)) {
        screen_sound(screen, SOUND_WIN);
        pack_forget_news(&screen->profile->pack, stages_shown(screen).first + stirring);
    }
    /* A maker sees the map change as the file is saved. */
    if (!screen->covered && screen->context->ticks % WATCH_EVERY == 0 &&
        map_stamp(screen) != map->stamp) {
        notice_dismiss(&screen->context->notice);
        arrange(screen);
    }
    return REQUEST(REQUEST_NONE);
}

/* The cat's stop, the mill and the tag under them. */
static Rect mill_place(const Screen *screen, const Layout *layout, const Mill *mill)
{
    const Framing framing = screen->scene->framing;
    const double unit = framing.unit * screen->context->scale / screen->context->page_scale;
    const double x = (mill->stop.x + mill->foot.x) / 2 - framing.centre.x;
    const double y = layout->size.y / 2 - (mill->stop.y - framing.centre.y) * unit;
    const double half = (fabs(mill->foot.x - mill->stop.x) / 2 + 0.6) * unit;
    const double height = fmax(MILL_HEIGHT * mill->size, 1) * unit;
    return (Rect){layout->size.x / 2 + x * unit - half, y - height, 2 * half, height + TAG_SIZE};
}

/* Down the top corners, where a map has only sky. */
static void lay_out_buttons(const Screen *screen, Layout *layout)
{
    const Map *map = screen->state;
    Rect left = {20, 32, 104, 44};
    const bool has_marathon = marathon_is_open(&screen->profile->pack);
    const double width = has_marathon ? 124 : 104;
    Rect right = {layout->size.x - 20 - width, 32, width, 44};
    layout_add_to_column(layout, &left, "Back", (MenuAction){MENU_BACK, 0});
    if (map->has_story)
        layout_add_to_column(layout, &left, "Story", (MenuAction){MENU_OPEN, SCREEN_STORY});
    layout_add_to_column(layout, &right, "Records", (MenuAction){MENU_OPEN, SCREEN_RECORDS});
    if (has_marathon)
        layout_add_to_column(layout, &right, "Marathon", (MenuAction){MENU_OPEN, SCREEN_MARATHON});
    if (map->visitor)
        layout_add_to_column(layout, &right, "Install", (MenuAction){MENU_OPEN, SCREEN_INSTALL});
}

static void lay_out(const Screen *screen, Layout *layout)
{
    const Region shown = stages_shown(screen);
    const ScreenPoint middle = {layout->size.x / 2, layout->size.y / 2};
    const double unit = MENU_SCENE_UNIT * screen->context->scale / screen->context->page_scale;
    layout->sheets = (int)screen->profile->pack.regions.count;
    layout->turning = "worlds";
    layout->scattered = shows_diorama(screen);
    for (int i = 0; i < shown.count; i++) {
        Rect place;
        if (layout->scattered) {
            place = mill_place(screen, layout, &screen->scene->diorama.mills[i]);
        } else {
            const ScreenPoint top = island_top(screen, shown.first + i);
            place = (Rect){middle.x + (top.x - 1.2) * unit, middle.y - (top.y + 1.7) * unit,
                           2.4 * unit, 4 * unit};
        }
        layout_add(layout, WIDGET_STAGE, place, "", (MenuAction){MENU_ITEM, shown.first + i});
    }
    layout_add_arrows(layout, screen->focus.sheet, (ScreenPoint){middle.x, 32}, 186);
    lay_out_buttons(screen, layout);
    /* The chosen stage's card, which the view looks for last. */
    layout_add(layout, WIDGET_PICTURE, card_place(layout->size), "", (MenuAction){MENU_NONE, 0});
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
    const Region shown = stages_shown(screen);
    int stage = choice.action.argument;
    if (choice.way) /* a step has no stage on that side, so it leads to the next map */
        stage = choice.way < 0 ? shown.first - 1 : shown.first + shown.count;
    if (choice.action.kind == MENU_SHEET)
        follow_turn(screen);
    if (choice.action.kind != MENU_ITEM || stage < 0 || stage >= pack_size(pack))
        return REQUEST(REQUEST_PASS);

    const bool open = pack_is_open(pack, stage);
    profile->chosen = stage;
    screen->focus.action = (MenuAction){MENU_ITEM, stage};
    if (stage < shown.first || stage >= shown.first + shown.count)
        arrange(screen);
    else if (open && shows_diorama(screen))
        diorama_send_cat(&screen->scene->diorama, stage - shown.first);
    else if (open)
        menu_scene_send_cat(screen->scene, island_top(screen, stage));
    screen->focus.sheet = pack_region_of(pack, stage);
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
                               .tick = tick,
                               .update = update};
