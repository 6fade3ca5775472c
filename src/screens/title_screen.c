#include "screens/pages.h"

#include <math.h>

enum { PLAY_CLASSIC = MENU_OWN };

static void lay_out(const Screen *screen, Layout *layout)
{
    const Pack *featured = &screen->profile->featured;
    const int stages = pack_size(featured);
    const bool begun = pack_tally(featured, 0, stages).finished > 0;
    const ScreenPoint size = layout->size;
    Rect place = {fmax(size.x / 2 - 470, 56), size.y * 0.39, 240, 47};
    layout_add_text(layout, (ScreenPoint){place.left - 4, size.y * 0.21}, size.x,
                    (TextLook){.size = fmin(size.y * 0.14, 112)}, "Island Hop")
        ->kind = WIDGET_BANNER;
    if (stages)
        layout_add_to_column(layout, &place, begun ? "Continue" : "Play",
                             (MenuAction){MENU_OPEN, SCREEN_MAP});
    layout_add_to_column(layout, &place, "Classic stage", (MenuAction){PLAY_CLASSIC, 0});
    layout_add_to_column(layout, &place, "My stages", (MenuAction){MENU_OPEN, SCREEN_LIBRARY});
    layout_add_to_column(layout, &place, "Options", (MenuAction){MENU_OPEN, SCREEN_OPTIONS});
    layout_add_to_column(layout, &place, "Quit", (MenuAction){MENU_QUIT, 0});
    layout->back = NULL;
}

static Request choose(Screen *screen, Choice choice)
{
    if (choice.action.kind == MENU_BACK)
        screen->focus.action = (MenuAction){MENU_QUIT, 0};
    if (choice.kind == CHOICE_TAKE && choice.action.kind == MENU_OPEN &&
        choice.action.argument == SCREEN_MAP)
        return screen_open_map(screen, screen->profile->featured.folder);
    if (choice.kind != CHOICE_TAKE || choice.action.kind != PLAY_CLASSIC)
        return REQUEST(REQUEST_PASS);
    profile_close_pack(screen->profile);
    return REQUEST(REQUEST_FILE, SCREEN_PLAY,
                   .path = string_format("%s/classic.level", screen->profile->store.host->levels));
}

const ScreenType title_screen = {
    .uses = USES_PROFILE, .page = true, .scene = "title", .lay_out = lay_out, .choose = choose};
