/* Over the pack's page: the player's loose stages, any of which a press moves into the pack. */
#include "screens/pack_pages.h"

#include <stdlib.h>

#include "base/memory.h"

/* It lists them afresh, since they are the library's only until that is next scanned. */
static Request update(Screen *screen)
{
    LooseStages *loose = screen->state;
    const Profile *profile = screen->profile;
    if (profile->chosen < 0) /* the pack has been taken away */
        return REQUEST(REQUEST_BACK);
    loose->count = 0;
    for (size_t i = 0; i < profile->library.count; i++) {
        const Shelf *shelf = &profile->library.items[i];
        for (int stage = 0; stage < pack_size(&shelf->pack); stage++) {
            const Listing *listing = &shelf->pack.stages.items[stage];
            if (!shelf->shipped && !shelf_is_pack(shelf) && !listing->problem &&
                !path_within(listing->path, profile->pack.folder))
                LIST_PUSH(loose, listing);
        }
    }
    list_page_arrange(screen, 70, (int)loose->count);
    return REQUEST(REQUEST_NONE);
}

static bool open_page(Screen *screen, const Request *request)
{
    (void)request;
    if (screen->profile->chosen < 0)
        return false;
    profile_scan_library(screen->profile);
    update(screen);
    return true;
}

static void lay_out(const Screen *screen, Layout *layout)
{
    const LooseStages *loose = screen->state;
    const ScrollList *list = &screen->list;
    const Rect panel = list_page_begin(screen, layout, "Add stages to the pack");
    for (int row = list->first; row < scroll_end(list); row++)
        layout_add(layout, WIDGET_STAGE, scroll_row(list, row), loose->items[row]->name,
                   (MenuAction){MENU_ITEM, row});
    if (list->count)
        list_page_help(layout, "Each one that you choose is moved to the end of the pack.");
    else
        layout_add_help(layout, panel.height / 2 + 20, 3,
                        "You have no stages outside a pack. To copy in one from anywhere else, "
                        "open it in the editor, and go to its pack's page.")
            ->look.size = 20;
    layout_add_to_foot(layout, "Done", (MenuAction){MENU_BACK, 0});
    layout->shortcuts = choosing_prompts;
}

static Request choose(Screen *screen, Choice choice)
{
    if (choice.kind == CHOICE_STEP && choice.action.kind == MENU_ITEM)
        list_page_step_off(screen, (MenuAction){MENU_BACK, 0});
    if (choice.kind != CHOICE_TAKE || choice.action.kind != MENU_ITEM)
        return REQUEST(REQUEST_PASS);
    const LooseStages *loose = screen->state;
    const PackEditor editor = pack_editor_of(screen);
    const bool added = pack_add(&editor, loose->items[choice.action.argument]->path);
    pack_pages_follow_move(screen);
    profile_scan_library(screen->profile);
    return REQUEST(added ? REQUEST_NONE : REQUEST_REFUSE);
}

static void reset(Screen *screen)
{
    LooseStages *loose = screen->state;
    free((void *)loose->items);
    *loose = (LooseStages){0};
}

const ScreenType pack_add_screen = {.state_size = sizeof(LooseStages),
                                    .uses = USES_PROFILE | USES_WORKSPACE,
                                    .page = true,
                                    .pauses = true,
                                    .tallest = PACK_PAGE_HEIGHT,
                                    .open = open_page,
                                    .lay_out = lay_out,
                                    .choose = choose,
                                    .update = update,
                                    .reset = reset};
