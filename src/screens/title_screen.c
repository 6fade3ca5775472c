#include "screens/pages.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "run/resuming.h"

enum { PLAY = MENU_OWN, SHOW_MAP, TIME_TRIALS, PLAY_CLASSIC };

#define BUTTON_WIDTH 240.0

static void add_callout(Layout *layout, Rect button, const char *text)
{
    layout_add(layout, WIDGET_CALLOUT,
               (Rect){button.left + button.width + 14, button.top + button.height / 2 - 17, 0, 34},
               text, (MenuAction){MENU_NONE, 0});
}

static void add_play(const Profile *profile, Layout *layout, Rect *place, bool begun)
{
    const Rect button = *place;
    const int stage = begun ? stage_to_continue(profile) : -1;
    layout_add_to_column(layout, place, begun ? "Continue" : "Play", (MenuAction){PLAY, 0});
    if (stage < 0)
        return;
    const Listing *listing = &profile->featured.stages.items[stage];
    const int32_t flag = flag_to_continue(profile, listing);
    char *text = flag ? string_format("%.200s, flag %d", listing->name, flag)
                      : mem_copy_string(listing->name);
    add_callout(layout, button, text);
    free(text);
}

static void add_time_trials(const Profile *profile, Layout *layout, Rect *place, bool begun)
{
    const Rect button = *place;
    layout_add_to_column(layout, place, "Time Trials", (MenuAction){TIME_TRIALS, 0});
    if (!begun && profile_has_won_trials(profile))
        add_callout(layout, button, "Your earlier wins are here");
}

static void lay_out(const Screen *screen, Layout *layout)
{
    const Profile *profile = screen->profile;
    const int stages = pack_size(&profile->featured);
    const bool begun =
        pack_tally(&profile->featured, 0, stages).finished > 0 || profile->bookmarks.count > 0;
    const int buttons = 5 + (stages > 0) + (stages && begun);
    const ScreenPoint size = layout->size;
    const double top = size.y * 0.34;
    Rect place = {fmax(size.x / 2 - 470, 56), top, BUTTON_WIDTH,
                  fmin((size.y - PROMPT_ROOM - top) / buttons - 7, 47)};
    layout_add_text(layout, (ScreenPoint){place.left - 4, size.y * 0.19}, size.x,
                    (TextLook){.size = fmin(size.y * 0.14, 112)}, "Island Hop")
        ->kind = WIDGET_BANNER;
    if (stages)
        add_play(profile, layout, &place, begun);
    if (stages && begun)
        layout_add_to_column(layout, &place, "Map", (MenuAction){SHOW_MAP, 0});
    add_time_trials(profile, layout, &place, begun);
    layout_add_to_column(layout, &place, "Classic stage", (MenuAction){PLAY_CLASSIC, 0});
    layout_add_to_column(layout, &place, "My stages", (MenuAction){MENU_OPEN, SCREEN_LIBRARY});
    layout_add_to_column(layout, &place, "Options", (MenuAction){MENU_OPEN, SCREEN_OPTIONS});
    layout_add_to_column(layout, &place, "Quit", (MenuAction){MENU_QUIT, 0});
    layout->back = NULL;
}

static Request play(const Screen *screen)
{
    const Pack *featured = &screen->profile->featured;
    const int stage = stage_to_continue(screen->profile);
    if (stage < 0)
        return screen_open_map(screen, featured->folder);
    return REQUEST(REQUEST_FILE, SCREEN_PLAY,
                   .path = mem_copy_string(featured->stages.items[stage].path));
}

static Request choose(Screen *screen, Choice choice)
{
    Profile *profile = screen->profile;
    if (choice.action.kind == MENU_BACK)
        screen->focus.action = (MenuAction){MENU_QUIT, 0};
    switch (choice.kind == CHOICE_TAKE ? choice.action.kind : MENU_NONE) {
    case PLAY:
        return play(screen);
    case SHOW_MAP:
        return screen_open_map(screen, profile->featured.folder);
    case TIME_TRIALS:
        return screen_open_map(screen, profile->trials_folder);
    case PLAY_CLASSIC:
        profile_close_pack(profile);
        return REQUEST(REQUEST_FILE, SCREEN_PLAY,
                       .path = string_format("%s/classic.level", profile->store.host->levels));
    default:
        return REQUEST(REQUEST_PASS);
    }
}

const ScreenType title_screen = {
    .uses = USES_PROFILE, .page = true, .scene = "title", .lay_out = lay_out, .choose = choose};
