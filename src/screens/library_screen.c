/* "My stages": the player's packs and stages, and the game's. */
#include "screens/library_screen.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "screens/pages.h"

#define INDENT 26.0
#define EDIT_WIDTH 72.0

enum { EDIT_ROW = MENU_OWN, NEW_STAGE, CLEAR_FILTER };

static const Shelf *shelf_at(const Screen *screen, int row)
{
    const LibraryPage *page = screen->state;
    return &screen->profile->library.items[page->rows.items[row].shelf];
}

/* NULL for the row that heads a shelf. */
static const Listing *listing_at(const Screen *screen, int row)
{
    const int stage = ((const LibraryPage *)screen->state)->rows.items[row].stage;
    return stage == WHOLE_SHELF ? NULL : &shelf_at(screen, row)->pack.stages.items[stage];
}

static const char *path_at(const Screen *screen, int row)
{
    const Listing *listing = listing_at(screen, row);
    return listing ? listing->path : shelf_at(screen, row)->pack.folder;
}

static void arrange(Screen *screen)
{
    LibraryPage *page = screen->state;
    const Rect panel = list_page_panel(screen);
    page->filter_box =
        (Rect){panel.left + panel.width - PAGE_MARGIN - 320, panel.top + 18, 320, 40};
    list_page_arrange(screen, 70, (int)page->rows.count);
    /* Asking for text can bring up a keyboard on the screen, which a gamepad's player does not
     * want. */
    screen->status.typing =
        screen->context->device == DEVICE_KEYBOARD ? page->filter_box : (Rect){0};
}

static void search(Screen *screen)
{
    LibraryPage *page = screen->state;
    page->scans = screen->profile->library.scans;
    free(page->rows.items);
    page->rows = library_search(&screen->profile->library, buffer_string(&page->filter.text));
    arrange(screen);
}

static void search_afresh(Screen *screen)
{
    search(screen);
    screen->list.first = 0;
    screen->focus.action = (MenuAction){MENU_ITEM, 0};
}

static void clear_filter(Screen *screen)
{
    text_field_open(&((LibraryPage *)screen->state)->filter, "Search", "", 0, false);
    search_afresh(screen);
}

/* The request has the path of any stage or pack that has just been left. */
static bool open_library(Screen *screen, const Request *request)
{
    profile_scan_library(screen->profile);
    clear_filter(screen);
    for (int row = 0; request->path && row < screen->list.count; row++) {
        if (strcmp(path_at(screen, row), request->path) == 0) {
            screen->focus.action = (MenuAction){MENU_ITEM, row};
            scroll_reveal(&screen->list, row + screen->list.shown / 2);
            scroll_reveal(&screen->list, row);
        }
    }
    return true;
}

static Request update(Screen *screen)
{
    const LibraryPage *page = screen->state;
    if (page->scans != screen->profile->library.scans) {
        profile_claim_for_library(screen->profile);
        search(screen);
    }
    arrange(screen);
    return REQUEST(REQUEST_NONE);
}

/* So a file that is added or mended elsewhere shows up by itself. A long list is looked at less
 * often, or the looking would leave no time to use it. */
static Request tick(Screen *screen, bool running)
{
    (void)running;
    Profile *profile = screen->profile;
    const int64_t seconds = 1 + (int64_t)profile->library.stages / 1000;
    if (screen->covered || screen->context->ticks % (seconds * TICKS_PER_SECOND) != 0)
        return REQUEST(REQUEST_NONE);
    if (library_scan(&profile->library, profile->store.host))
        profile_claim_for_library(profile);
    search(screen);
    return REQUEST(REQUEST_NONE);
}

static void add_row(const Screen *screen, Layout *layout, int row)
{
    const Shelf *shelf = shelf_at(screen, row);
    const Listing *listing = listing_at(screen, row);
    const bool editable = listing || !shelf->shipped;
    const double indent = listing && !shelf->top ? INDENT : 0;
    const Rect rect = scroll_row(&screen->list, row);
    layout_add(layout, WIDGET_STAGE,
               (Rect){rect.left + indent, rect.top,
                      rect.width - indent - (editable ? EDIT_WIDTH + 6 : 0), rect.height},
               listing ? listing->name : shelf->pack.file.name, (MenuAction){MENU_ITEM, row});
    if (editable)
        layout_add(layout, WIDGET_BUTTON,
                   (Rect){rect.left + rect.width - EDIT_WIDTH, rect.top + 1, EDIT_WIDTH, 45},
                   "Edit", (MenuAction){EDIT_ROW, row});
}

static void lay_out(const Screen *screen, Layout *layout)
{
    const LibraryPage *page = screen->state;
    const ScrollList *list = &screen->list;
    const Rect panel = list_page_begin(screen, layout, "My stages");
    for (int row = list->first; row < scroll_end(list); row++)
        add_row(screen, layout, row);
    if (!list->count)
        layout_add_text(layout, (ScreenPoint){panel.left + panel.width / 2, panel.top + 190},
                        panel.width, (TextLook){20, TEXT_SOFT, ALIGN_CENTRE}, "%s",
                        page->filter.text.length ? "No stage or pack has those words."
                                                 : "There are no stages here yet.");
    if (page->filter.text.length)
        layout_add_to_foot(layout, "Show all", (MenuAction){CLEAR_FILTER, 0});
    layout_add_to_foot(layout, "New stage", (MenuAction){NEW_STAGE, 0});
    layout_add_to_foot(layout, "Back", (MenuAction){MENU_BACK, 0});
    layout->sheets = scroll_has_bar(list) ? 2 : 1;
    layout->turning = "more";
    layout->back = page->filter.text.length ? "show all" : "back";

    const int focused = menu_focused(&screen->focus, layout)->action.kind;
    if (focused != MENU_ITEM && focused != EDIT_ROW) /* for those, the view has a path to show */
        list_page_help(layout, "A stage is a short text file, and a pack is a folder of them. Drop "
                               "either on this window.");
}

/* Letters go to the filter, and so cannot steer as they do on other pages. */
static bool is_typing(const TextField *filter, const Input *input)
{
    if (input->kind == INPUT_TEXT)
        return filter->text.length || *input->text != ' ';
    if (input->kind != INPUT_KEY || key_device(input->key) != DEVICE_KEYBOARD)
        return input->kind == INPUT_COMPOSING;
    return filter->unfinished.length || (input->key >= KEY_A && input->key <= KEY_0) ||
           input->key == KEY_BACKSPACE || (input->key == KEY_SPACE && filter->text.length);
}

static Request take_input(Screen *screen, const Input *input)
{
    TextField *filter = &((LibraryPage *)screen->state)->filter;
    if (!is_typing(filter, input))
        return REQUEST(REQUEST_PASS);
    const size_t length = filter->text.length;
    text_field_input(filter, input);
    if (input->kind == INPUT_TEXT || filter->text.length != length)
        search_afresh(screen);
    return REQUEST(REQUEST_NONE);
}

static Request new_stage(const Screen *screen)
{
    char *path = host_new_path(screen->profile->store.host, "stages", "my-stage", ".level");
    if (!path)
        notice_show(&screen->context->notice, true, "There is nowhere to keep a stage: %s.",
                    NO_USER_FOLDER);
    return REQUEST(path ? REQUEST_FILE : REQUEST_REFUSE, SCREEN_EDIT, .path = path);
}

static Request take_row(const Screen *screen, int row, bool to_edit)
{
    const Shelf *shelf = shelf_at(screen, row);
    const int stage = ((const LibraryPage *)screen->state)->rows.items[row].stage;
    /* A pack's stage is played from its map, since it may still be shut. */
    if (!to_edit && (stage == WHOLE_SHELF || shelf_is_pack(shelf))) {
        char *path = mem_copy_string(path_at(screen, row)); /* opening may scan the library */
        const Request request = screen_open_map(screen, shelf->pack.folder);
        screen->profile->chosen = listings_find(&screen->profile->pack.stages, path);
        free(path);
        return request;
    }
    return REQUEST(stage == WHOLE_SHELF ? REQUEST_PACK : REQUEST_FILE,
                   to_edit ? SCREEN_EDIT : SCREEN_PLAY,
                   .path = mem_copy_string(path_at(screen, row)));
}

static Request choose(Screen *screen, Choice choice)
{
    const MenuAction action = choice.action;
    const bool on_row = action.kind == MENU_ITEM || action.kind == EDIT_ROW;
    const bool filtered = ((const LibraryPage *)screen->state)->filter.text.length;
    if (choice.kind == CHOICE_STEP && on_row)
        list_page_step_off(screen, (MenuAction){choice.way < 0 ? NEW_STAGE : MENU_BACK, 0});
    if (choice.kind != CHOICE_TAKE)
        return REQUEST(REQUEST_PASS);
    /* Or a folder that was played as a pack would still be one for a stage chosen by itself. */
    if (on_row || action.kind == NEW_STAGE)
        profile_close_pack(screen->profile);
    if (on_row)
        return take_row(screen, action.argument, action.kind == EDIT_ROW);
    if (action.kind == CLEAR_FILTER ||
        (action.kind == MENU_BACK && filtered && screen->focus.action.kind != MENU_BACK)) {
        clear_filter(screen);
        return REQUEST(REQUEST_NONE);
    }
    return action.kind == NEW_STAGE ? new_stage(screen) : REQUEST(REQUEST_PASS);
}

static void reset(Screen *screen)
{
    LibraryPage *page = screen->state;
    text_field_close(&page->filter);
    free(page->rows.items);
    *page = (LibraryPage){0};
}

const ScreenType library_screen = {.state_size = sizeof(LibraryPage),
                                   .uses = USES_PROFILE,
                                   .page = true,
                                   .scene = "title",
                                   .tallest = 640,
                                   .open = open_library,
                                   .lay_out = lay_out,
                                   .input = take_input,
                                   .choose = choose,
                                   .tick = tick,
                                   .update = update,
                                   .reset = reset};
