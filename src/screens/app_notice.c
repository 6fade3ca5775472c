/* Where a notice goes, and for how long. */
#include "screens/app_steps.h"

#include <math.h>

#include "screens/pages.h"

#define GAP 8.0
#define ABOVE_PROMPTS 72.0

Sight app_sight(const App *app)
{
    return (Sight){app->mode, menu_leaf(&app->menu), app->openings, app->notice.count};
}

void app_drop_stale_notice(App *app, Sight before)
{
    const Sight now = app_sight(app);
    if (now.notices == before.notices &&
        (now.mode != before.mode || now.leaf.page != before.leaf.page ||
         now.leaf.sheet != before.leaf.sheet || now.openings != before.openings))
        notice_dismiss(&app->notice);
}

static NoticeRoom room_on_page(const App *app, Rect room)
{
    Layout layout;
    pages_lay_out(app, &layout);
    const Page page = menu_leaf(&app->menu).page;
    if (page == PAGE_RESULTS || page == PAGE_ENDING) {
        room.height = layout.panel.top - 14;
        return (NoticeRoom){room, 0};
    }
    for (int i = 0; i < layout.count; i++)
        room.top = fmax(room.top, layout.items[i].rect.top + layout.items[i].rect.height + 5);
    room.height = app->menu.screen.y - 4 - room.top;
    return (NoticeRoom){room, ABOVE_PROMPTS - 4};
}

NoticeRoom app_notice_room(const App *app)
{
    const ScreenPoint screen = app->menu.screen;
    const double to_menu = app->scale / app->menu.scale;
    const double tuner = app->tuner.open && !app->menu.depth ? (TUNER_WIDTH + 12) * to_menu : 0;
    Rect room = {GAP, 0, screen.x - tuner - 2 * GAP, screen.y - ABOVE_PROMPTS};
    if (app->question) {
        const Rect panel = question_panel(app->screen);
        room.top = (panel.top + panel.height) * to_menu + GAP;
        room.height = screen.y - (EDITOR_PALETTE + 8) * to_menu - room.top;
    } else if (app->menu.depth) {
        return room_on_page(app, room);
    } else if (app->mode == MODE_EDIT) {
        room.height = screen.y - (EDITOR_PALETTE + 56) * to_menu;
    }
    return (NoticeRoom){room, 0};
}
