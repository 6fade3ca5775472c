/* Over the editor: starting a pack, and arranging its stages. */
#include "screens/pack_pages.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static void set_text(PackPage *page, PackField field, const char *text)
{
    free(page->texts[field]);
    page->texts[field] = mem_copy_string(text ? text : "");
}

/* "My pack"; or "My pack 2", and so on. */
static void suggest_name(PackPage *page, const Library *library)
{
    set_text(page, FIELD_PACK_NAME, "My pack");
    for (int shelf = 0, number = 2; shelf < (int)library->count; shelf++) {
        if (strcmp(library->items[shelf].pack.file.name, page->texts[FIELD_PACK_NAME]) != 0)
            continue;
        free(page->texts[FIELD_PACK_NAME]);
        page->texts[FIELD_PACK_NAME] = string_format("My pack %d", number++);
        shelf = -1;
    }
}

static void list_packs(Screen *screen)
{
    PackPage *page = screen->state;
    const Library *library = &screen->profile->library;
    profile_scan_library(screen->profile);
    page->shelves.count = 0;
    for (int shelf = 0; shelf < (int)library->count; shelf++) {
        if (shelf_is_pack(&library->items[shelf]) && !library->items[shelf].shipped)
            LIST_PUSH(&page->shelves, shelf);
    }
}

/* Whenever files may have moved. The game's own packs are not for rearranging. */
static void look_again(Screen *screen)
{
    PackPage *page = screen->state;
    Workspace *workspace = screen->workspace;
    const Profile *profile = screen->profile;
    const bool was_joining = page->joining;
    pack_pages_follow_move(screen);
    page->joining =
        profile->chosen < 0 ||
        library_is_shipped(workspace->host, profile->pack.stages.items[profile->chosen].path);
    if (page->joining)
        list_packs(screen);

    if (!page->joining) {
        set_text(page, FIELD_PACK_NAME, profile->pack.file.name);
        set_text(page, FIELD_PACK_AUTHOR, profile->pack.file.author);
    } else if (!was_joining) {
        suggest_name(page, &profile->library);
        set_text(page, FIELD_PACK_AUTHOR, workspace->file.stage->author);
    }
    pack_page_arrange(screen);
}

static void focus_on(Screen *screen, MenuAction action)
{
    screen->focus.action = action;
    scroll_reveal(&screen->list, action.argument);
}

static void focus_on_open_stage(Screen *screen)
{
    const bool joining = ((const PackPage *)screen->state)->joining;
    focus_on(screen, joining ? (MenuAction){PACK_START, 0}
                             : (MenuAction){MENU_ITEM, screen->profile->chosen});
}

static void reset(Screen *screen)
{
    PackPage *page = screen->state;
    for (PackField field = 0; field < PACK_FIELD_COUNT; field++)
        free(page->texts[field]);
    text_field_close(&page->field);
    free(page->shelves.items);
    *page = (PackPage){0};
}

static bool open_page(Screen *screen, const Request *request)
{
    (void)request;
    if (!screen->workspace->file.stage)
        return false;
    reset(screen);
    look_again(screen);
    focus_on_open_stage(screen);
    return true;
}

/* A page above this one, or an answer to a question, may have moved a stage. */
static Request update(Screen *screen)
{
    PackPage *page = screen->state;
    const bool hidden = screen->covered || screen->workspace->question;
    if (page->stale && !hidden)
        look_again(screen);
    page->stale = hidden;
    pack_page_arrange(screen);
    return REQUEST(REQUEST_NONE);
}

static void accept_text(Screen *screen)
{
    PackPage *page = screen->state;
    const PackEditor editor = pack_editor_of(screen);
    text_field_finish(&page->field);
    const char *text = buffer_string(&page->field.text);
    text += strspn(text, " ");
    const bool changed =
        strcmp(text, page->texts[page->typed]) != 0 && (*text || page->typed != FIELD_PACK_NAME);
    if (changed)
        set_text(page, page->typed, text);
    text_field_close(&page->field);
    if (changed && !page->joining) {
        pack_describe(&editor, page->texts[FIELD_PACK_NAME], page->texts[FIELD_PACK_AUTHOR]);
        look_again(screen);
    }
}

static void begin_typing(Screen *screen, PackField field)
{
    PackPage *page = screen->state;
    page->typed = field;
    screen->focus.action = (MenuAction){PACK_TYPE, (int)field};
    text_field_open(&page->field, "Pack", page->texts[field], strlen(page->texts[field]), true);
}

/* A click ends the typing, and then does what it would have done. */
static Request take_input(Screen *screen, const Input *input)
{
    PackPage *page = screen->state;
    const Key key = key_in_menus(input_pressed(input), input->crossed);
    if (!page->field.title)
        return REQUEST(REQUEST_PASS);
    if (input->kind == INPUT_BUTTON && input->down) {
        accept_text(screen);
        return REQUEST(REQUEST_PASS);
    }
    if (key == KEY_TAB && !page->field.unfinished.length) {
        accept_text(screen);
        begin_typing(screen, page->typed == FIELD_PACK_NAME ? FIELD_PACK_AUTHOR : FIELD_PACK_NAME);
    } else if (key_device(key) == DEVICE_PAD || !text_field_input(&page->field, input)) {
        if (key == KEY_ESCAPE || key == PAD_B)
            text_field_close(&page->field);
        else
            accept_text(screen);
    }
    return REQUEST(REQUEST_NONE);
}

static bool join(const Screen *screen, int row)
{
    const PackPage *page = screen->state;
    const PackEditor editor = pack_editor_of(screen);
    const Pack *pack = &screen->profile->library.items[page->shelves.items[row]].pack;
    profile_close_pack(screen->profile);
    return screen_open_pack(screen, pack->folder) && pack_add(&editor, editor.open->path);
}

static Request edit(const Screen *screen, int stage)
{
    const Profile *profile = screen->profile;
    if (stage == profile->chosen)
        return REQUEST(REQUEST_BACK);
    return REQUEST(REQUEST_FILE, SCREEN_EDIT,
                   .path = mem_copy_string(profile->pack.stages.items[stage].path));
}

/* The focus goes with the stage, so that it can be moved on. */
static bool shift(Screen *screen, MenuAction action)
{
    const PackEditor editor = pack_editor_of(screen);
    const int way = action.kind == PACK_LATER ? 1 : -1;
    const int to = action.argument + way;
    const bool swapped = pack_swap(&editor, way > 0 ? action.argument : to);
    const bool can_go_on = pack_can_swap(&screen->profile->pack, way > 0 ? to : to - 1);
    if (swapped)
        focus_on(screen, (MenuAction){can_go_on ? action.kind : MENU_ITEM, to});
    return swapped;
}

static Request change_files(Screen *screen, MenuAction action)
{
    const PackPage *page = screen->state;
    const PackEditor editor = pack_editor_of(screen);
    const bool was_joining = page->joining;
    char *made = action.kind == PACK_NEW_STAGE ? pack_add_new(&editor) : NULL;
    bool done = false;
    if (action.kind == PACK_START)
        done = pack_start(&editor, page->texts[FIELD_PACK_NAME], page->texts[FIELD_PACK_AUTHOR]);
    else if (action.kind == MENU_ITEM)
        done = join(screen, action.argument);
    else if (action.kind == PACK_TAKE_OUT)
        done = pack_take_out(&editor, action.argument);
    else if (action.kind != PACK_NEW_STAGE)
        done = shift(screen, action);
    look_again(screen);
    if (page->joining != was_joining || action.kind == PACK_TAKE_OUT)
        focus_on_open_stage(screen);
    if (made)
        return REQUEST(REQUEST_FILE, SCREEN_EDIT, .path = made);
    return REQUEST(done ? REQUEST_NONE : REQUEST_REFUSE);
}

static Request choose(Screen *screen, Choice choice)
{
    const PackPage *page = screen->state;
    const MenuAction action = choice.action;
    if (choice.kind == CHOICE_STEP && action.kind != MENU_BACK && scroll_has_bar(&screen->list))
        list_page_step_off(screen, (MenuAction){MENU_BACK, 0});
    if (choice.kind != CHOICE_TAKE || action.kind < MENU_ITEM)
        return REQUEST(REQUEST_PASS);
    if (action.kind == PACK_TYPE) {
        begin_typing(screen, (PackField)action.argument);
        return REQUEST(REQUEST_NONE);
    }
    return action.kind == MENU_ITEM && !page->joining ? edit(screen, action.argument)
                                                      : change_files(screen, action);
}

const ScreenType pack_screen = {.state_size = sizeof(PackPage),
                                .uses = USES_PROFILE | USES_WORKSPACE,
                                .page = true,
                                .pauses = true,
                                .tallest = PACK_PAGE_HEIGHT,
                                .open = open_page,
                                .lay_out = pack_page_lay_out,
                                .input = take_input,
                                .choose = choose,
                                .update = update,
                                .reset = reset};
