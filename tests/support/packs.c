#include "support/packs.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "platform/system.h"
#include "save/unlocking.h"
#include "support/check.h"
#include "support/host.h"

void put_walk(const char *name, int course, const char *more_lines)
{
    char *text = string_format("start 0 0\nisland -3 %d 0\nfish 2 0.5\nwindmill 8 0\npar 2\n%s",
                               10 + course, more_lines);
    put_file(scratch_path(name), text);
    free(text);
}

const char *scratch_at(const char *name)
{
    static char paths[2][1024];
    static int turn;
    turn = !turn;
    snprintf(paths[turn], sizeof paths[turn], "%s%s", scratch_path(""), name);
    return paths[turn];
}

const char *files_in(const char *folder)
{
    static Buffer text;
    Entries entries = entries_under(system_list_folder, scratch_at(folder), SIZE_MAX);
    Paths names = {0};
    for (size_t i = 0; i < entries.count; i++) {
        if (entries.items[i].kind != ENTRY_FOLDER)
            LIST_PUSH(&names, mem_copy_string(entries.items[i].name));
    }
    paths_sort(&names);
    buffer_free(&text);
    for (size_t i = 0; i < names.count; i++)
        buffer_format(&text, "%s%s", i ? " " : "", names.items[i]);
    paths_free(&names);
    entries_free(&entries);
    return buffer_string(&text);
}

static bool launch(bool (*open)(App *, const char *, ScreenId, Diagnostics *), const char *name,
                   ScreenId screen)
{
    Diagnostics diagnostics = {0};
    start_app();
    const bool opened = open(&app, scratch_at(name), screen, &diagnostics);
    notice_show_error(&app.context.notice, &diagnostics);
    diagnostics_free(&diagnostics);
    if (opened)
        run(1);
    return opened;
}

bool launch_pack(const char *folder, ScreenId screen)
{
    return launch(app_open_pack, folder, screen);
}

bool launch_stage(const char *name, ScreenId screen)
{
    return launch(app_open_stage, name, screen);
}

void drop(const char *name)
{
    app_input(&app, &(Input){.kind = INPUT_DROP, .text = scratch_at(name)});
}

void type_text(const char *text)
{
    app_input(&app, &(Input){.kind = INPUT_TEXT, .text = text});
}

const char *openings(void)
{
    static Buffer marks;
    const Pack *pack = &app.profile.pack;
    buffer_free(&marks);
    for (int i = 0; i < pack_size(pack); i++) {
        const Listing *listing = &pack->stages.items[i];
        const int mark = listing->problem ? 3 : pack_is_open(pack, i) + listing->standing.finished;
        buffer_add_char(&marks, "-ox!"[mark]);
    }
    return buffer_string(&marks);
}

bool win_on_map(int stage)
{
    const int turn = pack_region_of(&app.profile.pack, stage) - app.screens[SCREEN_MAP].focus.sheet;
    for (int i = 0; i < abs(turn); i++)
        tap(turn < 0 ? KEY_PAGE_UP : KEY_PAGE_DOWN);
    return click(MENU_ITEM, stage) && screen() == SCREEN_PLAY && walk_to_the_windmill() &&
           click_label("Map");
}

const char *labels_of(int action_kind)
{
    static Buffer text;
    Layout layout = screen_lay_out(&app.screens[screen()], NULL);
    buffer_free(&text);
    for (const Widget *item = layout.items; item < layout.items + layout.count; item++) {
        if (item->action.kind == action_kind && *item->label)
            buffer_format(&text, "%s%s", text.length ? "|" : "", item->label);
    }
    layout_free(&layout);
    return buffer_string(&text);
}

const char *notice_text(void)
{
    return buffer_string(&app.context.notice.text);
}

void check_page(void)
{
    static const Key ways[] = {KEY_DOWN, KEY_UP, KEY_LEFT, KEY_RIGHT};
    const Screen *page = &app.screens[screen()];
    Layout layout = screen_lay_out(page, NULL);
    bool *reached = mem_alloc(layout.count, sizeof *reached);
    reached[menu_focused(&(Focus){0}, &layout) - layout.items] = true;
    for (size_t step = 0; step < layout.count * layout.count * 4; step++) {
        const size_t from = step / 4 % layout.count;
        Focus moved = {page->focus.sheet, layout.items[from].action};
        menu_input(&(Menu){0}, &moved, &layout,
                   &(Input){.kind = INPUT_KEY, .key = ways[step % 4], .down = true});
        reached[menu_focused(&moved, &layout) - layout.items] |= reached[from];
    }
    const Rect notice = app_notice_room(&app).rect;
    CHECK(notice.height >= 60);
    for (size_t i = 0; i < layout.count; i++) {
        const Rect rect = layout.items[i].rect;
        if (layout.items[i].action.kind == MENU_NONE)
            continue;
        CHECK(rect.top >= notice.top + notice.height || rect.top + rect.height <= notice.top);
        CHECK(reached[i] && rect.left >= 0 && rect.left + rect.width <= layout.size.x &&
              rect.top >= 0 && rect.top + rect.height <= layout.size.y);
    }
    free(reached);
    layout_free(&layout);
}
