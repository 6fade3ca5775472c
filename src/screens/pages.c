#include "screens/pages.h"

#include <math.h>

/* The strip at the bottom that names the keys. */
#define PROMPT_ROOM 62.0
#define MARGIN 24.0

static void add(Layout *layout, ItemKind kind, Rect rect, MenuAction order, const char *label)
{
    layout->items[layout->count++] = (Item){kind, rect, order, label};
}

/* Adds a button, and moves `place` down past it. */
static void add_below(Layout *layout, Rect *place, MenuActionKind kind, int argument,
                      const char *label)
{
    add(layout, ITEM_BUTTON, *place, (MenuAction){kind, argument}, label);
    place->top += place->height + 7;
}

static Rect centred(const App *app, double width, double height)
{
    const ScreenPoint screen = app->menu.screen;
    return (Rect){(screen.x - width) / 2, (screen.y - PROMPT_ROOM - height) / 2 + 4, width, height};
}

/* Shares the foot of the panel among the last `count` items. */
static void spread_along_foot(Layout *layout, int count)
{
    const Rect panel = layout->panel;
    const double width = fmin((panel.width - 2 * MARGIN + 12) / count, 212);
    for (int i = 0; i < count; i++)
        layout->items[layout->count - count + i].rect =
            (Rect){panel.left + panel.width / 2 + (i - count / 2.0) * width + 6,
                   panel.top + panel.height - 62, width - 12, 44};
}

static void add_to_foot(Layout *layout, MenuActionKind kind, const char *label)
{
    add(layout, ITEM_BUTTON, (Rect){0}, (MenuAction){kind, 0}, label);
}

static void add_arrows(const App *app, Layout *layout, double middle, double reach, double top)
{
    const int sheet = menu_leaf(&app->menu).sheet;
    if (sheet > 0)
        add(layout, ITEM_ARROW, (Rect){middle - reach - 44, top, 44, 44},
            (MenuAction){MENU_TURN, -1}, "");
    if (sheet + 1 < layout->sheets)
        add(layout, ITEM_ARROW, (Rect){middle + reach, top, 44, 44}, (MenuAction){MENU_TURN, 1},
            "");
}

static void lay_out_title(const App *app, Layout *layout)
{
    const ScreenPoint screen = app->menu.screen;
    Rect place = {fmax(screen.x / 2 - 470, 56), screen.y * 0.39, 240, 47};
    const bool begun =
        catalogue_tally(&app->catalogue, &app->progress, 0, (int)app->catalogue.campaign.count)
            .finished > 0;
    layout->panel = place;
    if (app->catalogue.campaign.count)
        add_below(layout, &place, MENU_OPEN, PAGE_MAP, begun ? "Continue" : "Play");
    add_below(layout, &place, MENU_PLAY_CLASSIC, 0, "Classic stage");
    add_below(layout, &place, MENU_OPEN, PAGE_LIBRARY, "My stages");
    add_below(layout, &place, MENU_OPEN, PAGE_OPTIONS, "Options");
    add_below(layout, &place, MENU_QUIT, 0, "Quit");
}

ScreenPoint pages_island(const App *app, int place, int count)
{
    static const double heights[STAGES_A_REGION] = {0.3, 1.2, 0.3, 1.4, 0.5, 0.9};
    const double width = app->screen.x / MENU_SCENE_UNIT;
    const double spacing = round(fmin((width - 0.9) / STAGES_A_REGION, 3.4) * 10) / 10;
    return (ScreenPoint){(place - (count - 1) / 2.0) * spacing, heights[place]};
}

static void lay_out_map(const App *app, Layout *layout)
{
    const ScreenPoint screen = app->menu.screen;
    const Region *region = &app->catalogue.regions.items[menu_leaf(&app->menu).sheet];
    const double unit = MENU_SCENE_UNIT * app->scale / app->menu.scale;
    layout->sheets = (int)app->catalogue.regions.count;
    layout->panel = (Rect){screen.x / 2 - 340, screen.y - PROMPT_ROOM - 102, 680, 94};
    for (int place = 0; place < region->count; place++) {
        const ScreenPoint top = pages_island(app, place, region->count);
        add(layout, ITEM_ISLAND,
            (Rect){screen.x / 2 + (top.x - 1.2) * unit, screen.y / 2 - (top.y + 1.7) * unit,
                   2.4 * unit, 4 * unit},
            (MenuAction){MENU_PLAY_CAMPAIGN, region->first + place}, "");
    }
    add_arrows(app, layout, screen.x / 2, 186, 32);
    add(layout, ITEM_BUTTON, (Rect){20, 32, 104, 44}, (MenuAction){MENU_BACK, 0}, "Back");
}

static void lay_out_library(const App *app, Layout *layout)
{
    const Listings *own = &app->catalogue.own;
    const Rect panel = layout->panel = centred(app, 720, 488);
    const int first = menu_leaf(&app->menu).sheet * LISTINGS_A_SHEET;
    layout->sheets = (int)max64(((int64_t)own->count + LISTINGS_A_SHEET - 1) / LISTINGS_A_SHEET, 1);
    for (int i = first; i < (int)own->count && i < first + LISTINGS_A_SHEET; i++) {
        const double top = panel.top + 68 + (i - first) * 60;
        const bool editable = !own->items[i].problem;
        add(layout, ITEM_LISTING,
            (Rect){panel.left + MARGIN, top, panel.width - 2 * MARGIN - (editable ? 90 : 0), 54},
            (MenuAction){MENU_PLAY_OWN, i}, own->items[i].name);
        if (editable)
            add(layout, ITEM_BUTTON, (Rect){panel.left + panel.width - MARGIN - 84, top, 84, 54},
                (MenuAction){MENU_EDIT_OWN, i}, "Edit");
    }
    add_to_foot(layout, MENU_NEW_STAGE, "New stage");
    add_to_foot(layout, MENU_BACK, "Back");
    spread_along_foot(layout, 2);
    add_arrows(app, layout, panel.left + panel.width - MARGIN - 84, 40, panel.top + 14);
}

static void lay_out_settings(Layout *layout, Setting first, Setting end)
{
    const Rect panel = layout->panel;
    for (Setting setting = first; setting < end; setting++)
        add(layout, ITEM_SETTING,
            (Rect){panel.left + MARGIN, panel.top + 78 + (setting - first) * 49.0,
                   panel.width - 2 * MARGIN, 44},
            (MenuAction){MENU_SETTING, (int)setting}, setting_infos[setting].label);
}

static void lay_out_bindings(Layout *layout, const Keymap *map)
{
    const Rect panel = layout->panel;
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        for (int slot = 0; slot <= keymap_count(map, control) && slot < KEYS_A_CONTROL; slot++)
            add(layout, ITEM_KEY,
                (Rect){panel.left + 156 + slot * 136.0, panel.top + 74 + (int)control * 35.0, 130,
                       30},
                (MenuAction){MENU_BIND, control * KEYS_A_CONTROL + slot},
                slot ? NULL : control_infos[control].label);
    }
}

static void lay_out_options(const App *app, Layout *layout)
{
    static const char *const tabs[TAB_COUNT] = {"General", "Assists", "Keyboard", "Gamepad"};
    const Rect panel = layout->panel = centred(app, 720, 488);
    const int sheet = menu_leaf(&app->menu).sheet;
    layout->sheets = TAB_COUNT;
    if (sheet == TAB_GENERAL)
        lay_out_settings(layout, 0, FIRST_ASSIST);
    else if (sheet == TAB_ASSISTS)
        lay_out_settings(layout, FIRST_ASSIST, SETTING_COUNT);
    else
        lay_out_bindings(layout, &app->settings.bindings.maps[pages_device(&app->menu)]);
    if (sheet >= TAB_KEYBOARD)
        add_to_foot(layout, MENU_RESET_BINDINGS, "Reset these");
    add_to_foot(layout, MENU_BACK, "Back");
    spread_along_foot(layout, 1 + (sheet >= TAB_KEYBOARD));
    const double width = (panel.width - 2 * MARGIN) / TAB_COUNT;
    for (int tab = 0; tab < TAB_COUNT; tab++)
        add(layout, ITEM_TAB, (Rect){panel.left + MARGIN + tab * width, panel.top + 18, width, 44},
            (MenuAction){MENU_SHEET, tab}, tabs[tab]);
}

static const char *way_out(const App *app)
{
    return app->home == PAGE_MAP ? "Map" : (app->home == PAGE_LIBRARY ? "My stages" : "Title");
}

static void lay_out_pause(const App *app, Layout *layout)
{
    const bool watching = app->mode == MODE_WATCH;
    const Rect panel = layout->panel = centred(app, 360, 122 + (watching ? 5 : 7) * 51);
    Rect place = {panel.left + MARGIN, panel.top + 104, panel.width - 2 * MARGIN, 44};
    add_below(layout, &place, MENU_BACK, 0, "Resume");
    if (!watching)
        add_below(layout, &place, MENU_RESPAWN, 0, "Back to the last flag");
    add_below(layout, &place, MENU_RESTART, 0, watching ? "Watch again" : "Restart");
    add_below(layout, &place, MENU_OPEN, PAGE_OPTIONS, "Options and assists");
    if (!watching)
        add_below(layout, &place, MENU_EDIT, 0, "Edit this stage");
    add_below(layout, &place, MENU_LEAVE, 0, way_out(app));
    add_below(layout, &place, MENU_QUIT, 0, "Quit");
}

static void lay_out_results(const App *app, Layout *layout)
{
    const ScreenPoint screen = app->menu.screen;
    layout->panel = (Rect){screen.x / 2 - 340, screen.y - 222, 680, 204};
    if (app->race.next_wanted)
        add_to_foot(layout, MENU_NEXT, "Next");
    add_to_foot(layout, MENU_RESTART, "Retry");
    add_to_foot(layout, MENU_LEAVE, way_out(app));
    spread_along_foot(layout, layout->count);
}

static void lay_out_ending(const App *app, Layout *layout)
{
    const ScreenPoint screen = app->menu.screen;
    layout->panel = (Rect){screen.x / 2 - 340, screen.y - 190, 680, 172};
    add(layout, ITEM_BUTTON, (Rect){0}, (MenuAction){MENU_OPEN, PAGE_MAP}, "Map");
    add_to_foot(layout, MENU_BACK, "Title");
    spread_along_foot(layout, 2);
}

void pages_lay_out(const App *app, Layout *layout)
{
    static void (*const pages[PAGE_COUNT])(const App *, Layout *) = {
        [PAGE_NONE] = lay_out_pause,      [PAGE_TITLE] = lay_out_title,
        [PAGE_MAP] = lay_out_map,         [PAGE_LIBRARY] = lay_out_library,
        [PAGE_OPTIONS] = lay_out_options, [PAGE_ENDING] = lay_out_ending,
        [PAGE_PAUSE] = lay_out_pause,     [PAGE_RESULTS] = lay_out_results};
    *layout = (Layout){.sheets = 1};
    pages[menu_leaf(&app->menu).page](app, layout);
}
