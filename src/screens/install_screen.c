/* Over the map of a pack from elsewhere: the offer to keep it in "My stages". */
#include "screens/screen.h"

#include <stdlib.h>

#include "base/memory.h"
#include "save/install.h"
#include "ui/direction.h"

enum { INSTALL = MENU_OWN, UPDATE, OPEN_INSTALLED };

static bool open_offer(Screen *screen, const Request *request)
{
    (void)request;
    Profile *profile = screen->profile;
    const Host *host = profile->store.host;
    if (library_lists(host, profile->pack.stages.items[0].path))
        return false;
    library_scan(&profile->library, host);
    install_free(screen->state);
    *(Install *)screen->state = install_plan(host, &profile->pack, &profile->library);
    return true;
}

static char *explain(const Install *install)
{
    switch (install->kind) {
    case INSTALL_NEW:
        return mem_copy_string("A copy goes in My stages, with all that you have won in it. The "
                               "folder that it came from is left as it is.");
    case INSTALL_UPDATE:
        return string_format("My stages has another version, called %.60s. Updating keeps your "
                             "progress, and moves that version, with any changes of yours, to "
                             "\"replaced\" in your data folder.",
                             install->name);
    case INSTALL_PRESENT:
        return string_format("My stages has every file of it, in the folder %.60s.",
                             path_name(install->folder));
    case INSTALL_REFUSED:
        break;
    }
    return mem_copy_string(install->problem);
}

static void lay_out(const Screen *screen, Layout *layout)
{
    static const char *const titles[] = {[INSTALL_NEW] = "Install this pack?",
                                         [INSTALL_UPDATE] = "Update this pack?",
                                         [INSTALL_PRESENT] = "It is already installed",
                                         [INSTALL_REFUSED] = "It cannot be installed"};
    const Install *install = screen->state;
    const Pack *pack = &screen->profile->pack;
    const Rect panel = layout_add_panel(layout, 640, 256);
    const double middle = panel.left + panel.width / 2;
    char *byline = pack_byline(pack);
    char *explanation = explain(install);
    layout_add_text(layout, (ScreenPoint){middle, panel.top + 42}, panel.width,
                    (TextLook){30, TEXT_PLAIN, ALIGN_CENTRE}, "%s", titles[install->kind]);
    layout_add_text(layout, (ScreenPoint){middle, panel.top + 82}, panel.width - 60,
                    (TextLook){20, TEXT_PLAIN, ALIGN_CENTRE}, "%s%s  ·  %d stage%s", byline,
                    text_closing_mark(word_from(byline)), pack_size(pack),
                    pack_size(pack) == 1 ? "" : "s");
    layout_add_help(layout, 134, 3, explanation);
    free(explanation);
    free(byline);

    if (install->kind == INSTALL_UPDATE)
        layout_add_to_foot(layout, "Update", (MenuAction){UPDATE, 0});
    if (install->kind == INSTALL_NEW || install->kind == INSTALL_UPDATE)
        layout_add_to_foot(layout, install->kind == INSTALL_NEW ? "Install" : "Keep both",
                           (MenuAction){INSTALL, 0});
    if (install->kind == INSTALL_PRESENT)
        layout_add_to_foot(layout, "Open that one", (MenuAction){OPEN_INSTALLED, 0});
    layout_add_to_foot(layout, "Just play", (MenuAction){MENU_BACK, 0});
    layout->back = "just play";
}

static Request choose(Screen *screen, Choice choice)
{
    const Install *install = screen->state;
    const Profile *profile = screen->profile;
    const int kind = choice.action.kind;
    if (choice.kind != CHOICE_TAKE || kind < MENU_OWN)
        return REQUEST(REQUEST_PASS);
    char *folder = kind == OPEN_INSTALLED
                       ? mem_copy_string(install->folder)
                       : install_carry_out(install, profile->store.host, &profile->pack,
                                           kind == UPDATE, &screen->context->notice);
    return REQUEST(folder ? REQUEST_PACK : REQUEST_REFUSE, SCREEN_MAP, .path = folder);
}

static void reset(Screen *screen)
{
    install_free(screen->state);
}

const ScreenType install_screen = {.state_size = sizeof(Install),
                                   .uses = USES_PROFILE,
                                   .page = true,
                                   .open = open_offer,
                                   .lay_out = lay_out,
                                   .choose = choose,
                                   .reset = reset};
