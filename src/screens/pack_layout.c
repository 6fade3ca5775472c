/* Where things are on the pack's page. */
#include "screens/pack_pages.h"

#define FIELDS_TOP 72.0
#define FIELD_HEIGHT 44.0

static Rect field_box(const PackPage *page, Rect panel, PackField field)
{
    const double room = panel.width - 2 * PAGE_MARGIN - (page->joining ? 172 : 0);
    const double name = room * 0.55;
    return (Rect){panel.left + PAGE_MARGIN + (field == FIELD_PACK_NAME ? 0 : name + 8),
                  panel.top + FIELDS_TOP, field == FIELD_PACK_NAME ? name : room - name - 8,
                  FIELD_HEIGHT};
}

void pack_page_arrange(Screen *screen)
{
    const PackPage *page = screen->state;
    list_page_arrange(screen, page->joining ? 170 : 130,
                      page->joining ? (int)page->shelves.count : pack_size(&screen->profile->pack));
    screen->status.typing =
        page->field.title ? field_box(page, list_page_panel(screen), page->typed) : (Rect){0};
}

static void add_fields(const PackPage *page, Layout *layout, Rect panel)
{
    static const char *const labels[PACK_FIELD_COUNT] = {"Name", "Author"};
    for (PackField field = 0; field < PACK_FIELD_COUNT; field++)
        layout_add(layout, WIDGET_STAGE, field_box(page, panel, field), labels[field],
                   (MenuAction){PACK_TYPE, (int)field});
}

static void lay_out_joining(const Screen *screen, Layout *layout)
{
    const PackPage *page = screen->state;
    const ScrollList *list = &screen->list;
    const Rect panel = list_page_begin(screen, layout, "Put this stage in a pack");
    layout_add(layout, WIDGET_BUTTON,
               (Rect){panel.left + panel.width - PAGE_MARGIN - 164, panel.top + FIELDS_TOP, 164,
                      FIELD_HEIGHT},
               "Start a pack", (MenuAction){PACK_START, 0});
    add_fields(page, layout, panel);
    if (list->count) {
        layout_add_text(layout, (ScreenPoint){panel.left + 30, panel.top + 148}, panel.width,
                        (TextLook){19, TEXT_SOFT, ALIGN_LEFT}, "Or add it to one that you have:");
    } else {
        layout_add_help(layout, panel.height / 2, 4,
                        "A pack is a folder of stages that plays like a game of its own, with a "
                        "map and an ending. It is also how to send stages to someone.")
            ->look.size = 20;
    }
    for (int row = list->first; row < scroll_end(list); row++)
        layout_add(layout, WIDGET_STAGE, scroll_row(list, row),
                   screen->profile->library.items[page->shelves.items[row]].pack.file.name,
                   (MenuAction){MENU_ITEM, row});
    list_page_help(layout, "The stage is saved there, with its own feel, theme, tune and props.");
    layout_add_to_foot(layout, "Back", (MenuAction){MENU_BACK, 0});
}

static void add_stage_row(const Pack *pack, Layout *layout, Rect rect, int stage)
{
    const double right = rect.left + rect.width;
    layout_add(layout, WIDGET_STAGE, (Rect){rect.left, rect.top, rect.width - 252, rect.height},
               pack->stages.items[stage].name, (MenuAction){MENU_ITEM, stage});
    if (pack_can_swap(pack, stage - 1))
        layout_add(layout, WIDGET_BUTTON, (Rect){right - 246, rect.top + 1, 52, 45}, "Up",
                   (MenuAction){PACK_EARLIER, stage});
    if (pack_can_swap(pack, stage))
        layout_add(layout, WIDGET_BUTTON, (Rect){right - 188, rect.top + 1, 76, 45}, "Down",
                   (MenuAction){PACK_LATER, stage});
    layout_add(layout, WIDGET_BUTTON, (Rect){right - 106, rect.top + 1, 106, 45}, "Take out",
               (MenuAction){PACK_TAKE_OUT, stage});
}

static const char *help_for(MenuAction action)
{
    switch (action.kind) {
    case MENU_ITEM:
        return "Choose a stage to open it in the editor.";
    case PACK_TYPE:
        return "Players see these in My stages, on the map and at the ending.";
    case PACK_EARLIER:
    case PACK_LATER:
        return "The files are renumbered. Times, fish and ghosts stay with their stages.";
    case PACK_TAKE_OUT:
        return "Moves it back to My stages. Nothing is deleted.";
    case PACK_NEW_STAGE:
        return "Adds a fresh stage at the end, and opens it.";
    case MENU_OPEN:
        return action.argument == SCREEN_PACK_ADD ? "Adds another of your stages at the end."
                                                  : "Checks the pack, and shows what to send.";
    case MENU_LEAVE:
        return "Goes to the pack's map, as a player sees it.";
    default:
        return "Stages are played from the top down.";
    }
}

static void lay_out_contents(const Screen *screen, Layout *layout)
{
    const Pack *pack = &screen->profile->pack;
    const ScrollList *list = &screen->list;
    const Rect panel = list_page_begin(screen, layout, "This stage's pack");
    for (int row = list->first; row < scroll_end(list); row++)
        add_stage_row(pack, layout, scroll_row(list, row), row);
    add_fields(screen->state, layout, panel);
    layout_add_to_foot(layout, "New stage", (MenuAction){PACK_NEW_STAGE, 0});
    layout_add_to_foot(layout, "Add stages", (MenuAction){MENU_OPEN, SCREEN_PACK_ADD});
    layout_add_to_foot(layout, "Play", (MenuAction){MENU_LEAVE, SCREEN_MAP});
    layout_add_to_foot(layout, "Send", (MenuAction){MENU_OPEN, SCREEN_PACK_SEND});
    layout_add_to_foot(layout, "Back", (MenuAction){MENU_BACK, 0});
    list_page_help(layout, help_for(menu_focused(&screen->focus, layout)->action));
}

void pack_page_lay_out(const Screen *screen, Layout *layout)
{
    static const Prompt typing_prompts[] = {{"Enter", "done"}, {0}};
    const PackPage *page = screen->state;
    (page->joining ? lay_out_joining : lay_out_contents)(screen, layout);
    layout->shortcuts = page->field.title ? typing_prompts : choosing_prompts;
    layout->back = page->field.title ? "cancel" : "back";
}
