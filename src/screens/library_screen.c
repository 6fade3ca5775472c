/* "My stages": the player's own, and the examples. */
#include "screens/screen.h"

#include "base/memory.h"

enum { LISTINGS_A_SHEET = 5 };
enum { EDIT_STAGE = MENU_OWN, NEW_STAGE };

static int count_sheets(const Screen *screen)
{
    return (int)max64((int64_t)screen->profile->catalogue.own.count - 1, 0) / LISTINGS_A_SHEET + 1;
}

/* The request has the path of any stage that has just been left. */
static bool open_library(Screen *screen, const Request *request)
{
    Profile *profile = screen->profile;
    catalogue_scan_own(&profile->catalogue, profile->store.host);
    profile_claim_wins(profile, &profile->catalogue.own);
    const int left = request->path ? listings_find(&profile->catalogue.own, request->path) : -1;
    if (left >= 0)
        screen->focus = (Focus){left / LISTINGS_A_SHEET, {MENU_ITEM, left}};
    return true;
}

/* So a file that is added or mended elsewhere shows up by itself. A long list is looked at less
 * often, or the looking would leave no time to use it. */
static Request tick(Screen *screen, bool running)
{
    (void)running;
    Profile *profile = screen->profile;
    const int64_t seconds = 1 + (int64_t)profile->catalogue.own.count / 1000;
    if (screen->context->ticks % (seconds * TICKS_PER_SECOND) == 0 &&
        catalogue_scan_own(&profile->catalogue, profile->store.host))
        profile_claim_wins(profile, &profile->catalogue.own);
    screen->focus.sheet = (int)min64(screen->focus.sheet, count_sheets(screen) - 1);
    return REQUEST(REQUEST_NONE);
}

static void lay_out(const Screen *screen, Layout *layout)
{
    const Listings *own = &screen->profile->catalogue.own;
    const Rect panel = layout_add_panel(layout, 720, 488);
    const double right = panel.left + panel.width - PAGE_MARGIN - 84;
    const int sheet = screen->focus.sheet;
    const int first = sheet * LISTINGS_A_SHEET;
    layout->sheets = count_sheets(screen);
    layout->turning = "more";
    layout_add_text(layout, (ScreenPoint){panel.left + 30, panel.top + 36}, panel.width,
                    (TextLook){.size = 30}, "My stages");
    if (layout->sheets > 1)
        layout_add_text(layout, (ScreenPoint){right, panel.top + 34}, panel.width,
                        (TextLook){17, TEXT_SOFT, ALIGN_CENTRE}, "%d of %d", sheet + 1,
                        layout->sheets);
    for (int i = first; i < (int)own->count && i < first + LISTINGS_A_SHEET; i++) {
        const double top = panel.top + 68 + (i - first) * 60;
        const bool editable = !own->items[i].problem;
        layout_add(layout, WIDGET_STAGE,
                   (Rect){panel.left + PAGE_MARGIN, top,
                          panel.width - 2 * PAGE_MARGIN - (editable ? 90 : 0), 54},
                   own->items[i].name, (MenuAction){MENU_ITEM, i});
        if (editable)
            layout_add(layout, WIDGET_BUTTON, (Rect){right, top, 84, 54}, "Edit",
                       (MenuAction){EDIT_STAGE, i});
    }
    layout_add_to_foot(layout, "New stage", (MenuAction){NEW_STAGE, 0});
    layout_add_to_foot(layout, "Back", (MenuAction){MENU_BACK, 0});
    layout_add_arrows(layout, sheet, (ScreenPoint){right, panel.top + 14}, 40);

    const MenuAction focused = menu_focused(&screen->focus, layout)->action;
    if (focused.kind == EDIT_STAGE) /* for the stage's own row, the view chooses what to say */
        layout_add_help(layout, 110, 2, own->items[focused.argument].path);
    else if (focused.kind != MENU_ITEM)
        layout_add_help(
            layout, 104, 2,
            "A stage is a short text file. Make one here with the mouse, or in any editor.");
}

static Request new_stage(const Screen *screen)
{
    char *path = host_new_path(screen->profile->store.host, "stages", "my-stage", ".level");
    if (!path)
        notice_show(&screen->context->notice, true, "There is nowhere to keep a stage: %s.",
                    NO_USER_FOLDER);
    return REQUEST(path ? REQUEST_FILE : REQUEST_REFUSE, SCREEN_EDIT, .path = path);
}

static Request choose(Screen *screen, Choice choice)
{
    const MenuAction action = choice.action;
    const bool on_stage = action.kind == MENU_ITEM || action.kind == EDIT_STAGE;
    const int sheet = screen->focus.sheet + choice.way;
    if (choice.kind == CHOICE_STEP && on_stage && sheet >= 0 && sheet < count_sheets(screen)) {
        screen->focus.sheet = sheet;
        screen_sound(screen, SOUND_MENU_MOVE);
    }
    if (choice.kind == CHOICE_TAKE && on_stage)
        return REQUEST(
            REQUEST_FILE, action.kind == EDIT_STAGE ? SCREEN_EDIT : SCREEN_PLAY,
            .path = mem_copy_string(screen->profile->catalogue.own.items[action.argument].path));
    return choice.kind == CHOICE_TAKE && action.kind == NEW_STAGE ? new_stage(screen)
                                                                  : REQUEST(REQUEST_PASS);
}

const ScreenType library_screen = {.uses = USES_PROFILE,
                                   .page = true,
                                   .open = open_library,
                                   .lay_out = lay_out,
                                   .choose = choose,
                                   .tick = tick};
