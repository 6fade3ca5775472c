/* What choosing things in the menus does. */
#include "screens/app_steps.h"

#include <stdlib.h>

#include "base/memory.h"
#include "screens/pages.h"

static ScreenPoint chosen_island(const App *app)
{
    const Region *region = &app->catalogue.regions.items[menu_leaf(&app->menu).sheet];
    return pages_island(app, app->chosen - region->first, region->count);
}

void app_arrange_map(App *app)
{
    const Catalogue *catalogue = &app->catalogue;
    const int sheet = catalogue_region_of(catalogue, app->chosen);
    const Region *region = &catalogue->regions.items[sheet];
    const Listing *listings = &catalogue->campaign.items[region->first];
    MapIsland islands[STAGES_A_REGION] = {0};
    for (int i = 0; i < region->count; i++)
        islands[i] = (MapIsland){pages_island(app, i, region->count),
                                 catalogue_is_open(catalogue, &app->progress, region->first + i),
                                 progress_standing(&app->progress, &listings[i].key).finished};
    menu_turn_to(&app->menu, sheet);
    menu_scene_show_map(&app->scene, app->host.assets, listings[0].theme, islands, region->count,
                        app->chosen - region->first);
}

static void show_scene(App *app, const char *name)
{
    Diagnostics diagnostics = {0};
    if (!menu_scene_show_script(&app->scene, app->host.assets, name, &diagnostics))
        notice_show_error(&app->notice, &diagnostics);
    diagnostics_free(&diagnostics);
}

static void open_page(App *app, Page page)
{
    const int stages = (int)app->catalogue.campaign.count;
    if (page == PAGE_TITLE || (page == PAGE_MAP && !stages))
        return;
    if (menu_leaf(&app->menu).page == PAGE_ENDING)
        menu_pop(&app->menu);
    menu_push(&app->menu, page);
    if (page == PAGE_LIBRARY) {
        catalogue_scan_own(&app->catalogue, &app->host);
        app_claim_wins(app, &app->catalogue.own);
    }
    if (page == PAGE_ENDING)
        show_scene(app, "ending");
    if (page != PAGE_MAP)
        return;
    if (app->chosen < 0 || app->chosen >= stages)
        app->chosen = catalogue_next_to_play(&app->catalogue, &app->progress, 0, stages);
    menu_focus(&app->menu, (MenuAction){MENU_PLAY_CAMPAIGN, app->chosen});
    app_arrange_map(app);
}

bool app_open_menus(App *app, Page page, Diagnostics *diagnostics)
{
    if (!menu_scene_show_script(&app->scene, app->host.assets, "title", diagnostics))
        return false;
    char *left = app_has_stage(app) ? app->host.full_path(app->file.path) : NULL;
    app_close_current(app);
    catalogue_scan_campaign(&app->catalogue, &app->host);
    app_claim_wins(app, &app->catalogue.campaign);
    menu_push(&app->menu, PAGE_TITLE);
    open_page(app, page);
    const int listed = left ? listings_find(&app->catalogue.own, left) : -1;
    if (page == PAGE_LIBRARY && listed >= 0) {
        menu_turn_to(&app->menu, listed / LISTINGS_A_SHEET);
        menu_focus(&app->menu, (MenuAction){MENU_PLAY_OWN, listed});
    }
    free(left);
    return true;
}

static void go_back(App *app)
{
    const Page page = menu_leaf(&app->menu).page;
    if (page == PAGE_TITLE)
        menu_focus(&app->menu, (MenuAction){MENU_QUIT, 0});
    else if (page == PAGE_PAUSE)
        app_resume(app);
    else if (page == PAGE_RESULTS)
        app_leave(app, (Destination){.kind = TO_PAGE, .page = app->home});
    else
        menu_pop(&app->menu);
    if (page == PAGE_MAP || page == PAGE_ENDING)
        show_scene(app, "title");
}

static bool turn_to(App *app, const Layout *layout, int sheet)
{
    const Leaf leaf = menu_leaf(&app->menu);
    if (sheet < 0 || sheet >= layout->sheets || sheet == leaf.sheet)
        return false;
    menu_turn_to(&app->menu, sheet);
    if (leaf.focus.kind == MENU_SHEET)
        menu_focus(&app->menu, (MenuAction){MENU_SHEET, sheet});
    if (leaf.page != PAGE_MAP)
        return true;
    const Region *region = &app->catalogue.regions.items[sheet];
    app->chosen =
        catalogue_next_to_play(&app->catalogue, &app->progress, region->first, region->count);
    if (leaf.focus.kind != MENU_TURN || sheet == 0 || sheet + 1 == layout->sheets)
        menu_focus(&app->menu, (MenuAction){MENU_PLAY_CAMPAIGN, app->chosen});
    app_arrange_map(app);
    return true;
}

/* Takes the path over. */
static bool open_stage(App *app, char *path, Mode mode)
{
    if (path)
        app_leave(app, (Destination){.kind = TO_FILE, .path = path, .mode = mode});
    else
        notice_show(&app->notice, true, "There is nowhere to keep a stage: %s.", NO_USER_FOLDER);
    return path && app->mode != MODE_MENUS;
}

static bool play_campaign(App *app, int stage)
{
    return catalogue_is_open(&app->catalogue, &app->progress, stage) &&
           open_stage(app, mem_copy_string(app->catalogue.campaign.items[stage].path), MODE_PLAY);
}

static bool play_next(App *app)
{
    const Listings *campaign = &app->catalogue.campaign;
    int next = app->chosen + 1;
    while (next < (int)campaign->count && campaign->items[next].problem)
        next++;
    if (next < (int)campaign->count)
        return play_campaign(app, next);
    app_leave(app, (Destination){.kind = TO_PAGE, .page = PAGE_ENDING});
    return true;
}

/* Returns false if it was refused. */
static bool obey(App *app, const Layout *layout, MenuAction order)
{
    switch (order.kind) {
    case MENU_OPEN:
        open_page(app, (Page)order.argument);
        return true;
    case MENU_BACK:
        go_back(app);
        return true;
    case MENU_QUIT:
        app_leave(app, (Destination){.kind = TO_QUIT});
        return true;
    case MENU_TURN:
        return turn_to(app, layout, menu_leaf(&app->menu).sheet + order.argument);
    case MENU_SHEET:
        menu_focus(&app->menu, order);
        turn_to(app, layout, order.argument);
        return true;
    case MENU_PLAY_CAMPAIGN:
        return play_campaign(app, order.argument);
    case MENU_PLAY_OWN:
    case MENU_EDIT_OWN:
        return open_stage(app, mem_copy_string(app->catalogue.own.items[order.argument].path),
                          order.kind == MENU_EDIT_OWN ? MODE_EDIT : MODE_PLAY);
    case MENU_PLAY_CLASSIC:
        return open_stage(app, string_format("%s/classic.level", app->host.levels), MODE_PLAY);
    case MENU_NEW_STAGE:
        return open_stage(app, host_new_path(&app->host, "stages", "my-stage", ".level"),
                          MODE_EDIT);
    case MENU_BIND:
        app->menu.listening = LISTENING_TICKS;
        return true;
    case MENU_RESET_BINDINGS:
        app_reset_bindings(app);
        return true;
    case MENU_RESPAWN:
        app_respawn(app);
        return true;
    case MENU_RESTART:
        app_restart(app);
        return true;
    case MENU_EDIT:
        app_begin_editing(app);
        return true;
    case MENU_LEAVE:
        app_leave(app, (Destination){.kind = TO_PAGE, .page = app->home});
        return true;
    case MENU_NEXT:
        return play_next(app);
    default:
        return false;
    }
}

static void choose_on_map(App *app, int stage)
{
    const bool same_region =
        catalogue_region_of(&app->catalogue, stage) == menu_leaf(&app->menu).sheet;
    app->chosen = stage;
    menu_focus(&app->menu, (MenuAction){MENU_PLAY_CAMPAIGN, stage});
    if (!same_region)
        app_arrange_map(app);
    else if (catalogue_is_open(&app->catalogue, &app->progress, stage))
        menu_scene_send_cat(&app->scene, chosen_island(app));
}

/* Left or right off the edge of a page leads to the next sheet. */
static bool go_off_edge(App *app, const Layout *layout, MenuAction from, int way)
{
    const int stage = from.argument + way;
    if (from.kind == MENU_PLAY_OWN || from.kind == MENU_EDIT_OWN)
        return turn_to(app, layout, menu_leaf(&app->menu).sheet + way);
    if (from.kind != MENU_PLAY_CAMPAIGN || stage < 0 || stage >= (int)app->catalogue.campaign.count)
        return false;
    choose_on_map(app, stage);
    return true;
}

static void take(App *app, const Layout *layout, MenuAction order)
{
    const bool done = obey(app, layout, order);
    if (order.kind == MENU_TURN || order.kind == MENU_SHEET)
        app->sounds |= done ? SOUNDS_OF(SOUND_MENU_MOVE) : 0;
    else if (order.kind == MENU_BACK)
        app_sound(app, SOUND_MENU_BACK);
    else
        app_sound(app, done ? SOUND_MENU_CHOOSE : SOUND_MENU_REFUSE);
}

void app_menu_input(App *app, const Input *input)
{
    if (app->menu.listening) {
        app_bind(app, input);
        return;
    }
    Layout layout;
    pages_lay_out(app, &layout);
    const Choice choice = menu_input(&app->menu, &layout, input);
    const MenuAction order = choice.order;
    if (order.kind == MENU_PLAY_CAMPAIGN)
        choose_on_map(app, order.argument);
    if (choice.kind == CHOICE_MOVED)
        app_sound(app, SOUND_MENU_MOVE);
    else if (order.kind == MENU_SETTING)
        app_adjust_setting(app, choice);
    else if (choice.kind == CHOICE_TAKE)
        take(app, &layout, order);
    else if (choice.kind == CHOICE_CLEAR && order.kind == MENU_BIND)
        app_unbind(app, order.argument);
    else if (choice.kind == CHOICE_LESS || choice.kind == CHOICE_MORE)
        app->sounds |= go_off_edge(app, &layout, order, choice.kind == CHOICE_MORE ? 1 : -1)
                           ? SOUNDS_OF(SOUND_MENU_MOVE)
                           : 0;
}

void app_tick_menus(App *app)
{
    const Key repeated = menu_tick(&app->menu);
    if (repeated != KEY_NONE && app->menu.depth && !app->question)
        app_menu_input(app,
                       &(Input){.kind = INPUT_KEY, .key = repeated, .down = true, .repeat = true});
    /* So a file that is added or mended elsewhere shows up by itself. A long list is looked at less
     * often, or the looking would leave no time to use it. */
    const int64_t seconds = 1 + (int64_t)app->catalogue.own.count / 1000;
    if (menu_leaf(&app->menu).page == PAGE_LIBRARY &&
        app->ticks % (seconds * TICKS_PER_SECOND) == 0) {
        if (catalogue_scan_own(&app->catalogue, &app->host))
            app_claim_wins(app, &app->catalogue.own);
        const int last = (int)max64((int64_t)app->catalogue.own.count - 1, 0) / LISTINGS_A_SHEET;
        menu_turn_to(&app->menu, (int)min64(menu_leaf(&app->menu).sheet, last));
    }
}
