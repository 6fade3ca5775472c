#include "screens/pages.h"

#include <math.h>

#include "base/memory.h"
#include "screens/play_screen.h"

#define PANEL_WIDTH 720.0
#define ROW_PITCH 52.0
#define BELOW_LIST 96.0

const Prompt choosing_prompts[] = {{"Enter", "choose"}, {0}};

bool screen_open_pack(const Screen *screen, const char *folder)
{
    Diagnostics diagnostics = {0};
    const bool opened = profile_open_pack(screen->profile, folder, &diagnostics);
    notice_show_error(&screen->context->notice, &diagnostics);
    diagnostics_free(&diagnostics);
    return opened;
}

Request screen_open_map(const Screen *screen, const char *folder)
{
    return REQUEST(screen_open_pack(screen, folder) ? REQUEST_OPEN : REQUEST_REFUSE, SCREEN_MAP);
}

Request play_on_in_marathon(const Profile *profile)
{
    const int stage = marathon_next_stage(&profile->marathon);
    if (stage < 0 || stage >= pack_size(&profile->pack))
        return REQUEST(REQUEST_LEAVE, SCREEN_MARATHON);
    return REQUEST(REQUEST_FILE, SCREEN_PLAY, PLAY_IN_MARATHON,
                   mem_copy_string(profile->pack.stages.items[stage].path));
}

static Rect add_panel(const Screen *screen, Layout *layout)
{
    return layout_add_panel(layout, PANEL_WIDTH,
                            fmin(layout->size.y - PROMPT_ROOM - 24, screen->type->tallest));
}

Rect list_page_begin(const Screen *screen, Layout *layout, const char *title)
{
    const Rect panel = add_panel(screen, layout);
    layout_add_text(layout, (ScreenPoint){panel.left + 30, panel.top + 38}, panel.width,
                    (TextLook){.size = 30}, "%s", title);
    return panel;
}

Rect list_page_panel(const Screen *screen)
{
    Layout layout = screen_blank_layout(screen);
    const Rect panel = add_panel(screen, &layout);
    layout_free(&layout);
    return panel;
}

void list_page_arrange(Screen *screen, double above, int count)
{
    const Rect panel = list_page_panel(screen);
    scroll_arrange(&screen->list,
                   (Rect){panel.left + PAGE_MARGIN, panel.top + above,
                          panel.width - 2 * PAGE_MARGIN, panel.height - above - BELOW_LIST},
                   ROW_PITCH, count);
}

void list_page_help(Layout *layout, const char *text)
{
    layout_add_help(layout, 80, 1, text)->look.size = 15;
}

void list_page_step_off(Screen *screen, MenuAction button)
{
    screen->focus.action = button;
    screen_sound(screen, SOUND_MENU_MOVE);
}
