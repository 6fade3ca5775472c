/* Over the map of a pack from elsewhere: the offer to keep it in "My stages". */
#include "screens/screen.h"

#include <stdlib.h>

#include "base/memory.h"
#include "run/pack_check.h"
#include "save/install.h"
#include "ui/direction.h"

#define WARNING_PITCH 24.0

enum { INSTALL = MENU_OWN, UPDATE, OPEN_INSTALLED };

typedef struct {
    Install install;
    int broken;        /* stages */
    bool leaves_files; /* behind, which it uses from outside its folder */
} Offer;

/* A broken stage may have been renamed too, and then only looks like one that has gone. */
static bool would_break_stages(const Offer *offer)
{
    const Losses losses = offer->install.losses;
    return offer->leaves_files || losses.spoilt || (offer->broken && losses.gone);
}

static bool open_offer(Screen *screen, const Request *request)
{
    (void)request;
    Offer *offer = screen->state;
    Profile *profile = screen->profile;
    const Pack *pack = &profile->pack;
    const Host *host = profile->store.host;
    if (library_lists(host, pack->stages.items[0].path))
        return false;
    profile_scan_library(profile);
    install_free(&offer->install);
    Diagnostics ignored = {0}; /* the details are for its maker */
    *offer = (Offer){install_plan(host, pack, &profile->library),
                     pack_tally(pack, 0, pack_size(pack)).broken,
                     pack_check(pack, host, &ignored, &ignored)};
    diagnostics_free(&ignored);
    if (offer->install.kind == INSTALL_UPDATE && would_break_stages(offer))
        screen->focus.action = (MenuAction){MENU_BACK, 0};
    return true;
}

static char *explain(const Install *install)
{
    const Losses losses = install->losses;
    switch (install->kind) {
    case INSTALL_NEW:
        if (install->folder)
            return string_format("My stages has a different pack of this name, in the folder "
                                 "%.60s. This one will go beside it, and replace nothing.",
                                 path_name(install->folder));
        return mem_copy_string("A copy goes in My stages, with all that you have won in it. The "
                               "folder that it came from is left as it is.");
    case INSTALL_UPDATE:
        return string_format("My stages has another version, called %.60s. Updating moves that, "
                             "with any changes of yours, to \"replaced\" in your data folder.%s",
                             install->name,
                             losses.gone || losses.spoilt ? ""
                                                          : " Your finished stages stay finished.");
    case INSTALL_PRESENT:
        return string_format("My stages has every file of it, in the folder %.60s.",
                             path_name(install->folder));
    case INSTALL_REFUSED:
        break;
    }
    return mem_copy_string(install->problem);
}

/* Each takes a line. */
static Paths warnings_of(const Offer *offer)
{
    const Losses losses = offer->install.losses;
    Paths lines = {0};
    if (offer->broken)
        LIST_PUSH(&lines, string_format("It has %d broken stage%s, which cannot be played.",
                                        offer->broken, plural(offer->broken)));
    if (offer->leaves_files)
        LIST_PUSH(&lines, mem_copy_string("It uses files from outside its folder, so an installed "
                                          "copy may not work."));
    if (losses.spoilt)
        LIST_PUSH(&lines, string_format("Updating would break %d stage%s that you can play now.",
                                        losses.spoilt, plural(losses.spoilt)));
    if (losses.gone)
        LIST_PUSH(&lines, string_format("Updating would remove %d stage%s.", losses.gone,
                                        plural(losses.gone)));
    if (losses.wins)
        LIST_PUSH(&lines, string_format("%d of your wins would not follow.", losses.wins));
    return lines;
}

static void lay_out(const Screen *screen, Layout *layout)
{
    static const char *const titles[] = {[INSTALL_NEW] = "Install this pack?",
                                         [INSTALL_UPDATE] = "Update this pack?",
                                         [INSTALL_PRESENT] = "It is already installed",
                                         [INSTALL_REFUSED] = "It cannot be installed"};
    const Offer *offer = screen->state;
    const Install *install = &offer->install;
    const Pack *pack = &screen->profile->pack;
    Paths warnings = warnings_of(offer);
    const double below = warnings.count ? WARNING_PITCH * (double)warnings.count + 10 : 0;
    const Rect panel = layout_add_panel(layout, 640, 256 + below);
    const double middle = panel.left + panel.width / 2;
    char *byline = pack_byline(pack);
    char *explanation = explain(install);
    layout_add_text(layout, (ScreenPoint){middle, panel.top + 42}, panel.width,
                    (TextLook){30, TEXT_PLAIN, ALIGN_CENTRE}, "%s", titles[install->kind]);
    layout_add_text(layout, (ScreenPoint){middle, panel.top + 82}, panel.width - 60,
                    (TextLook){20, TEXT_PLAIN, ALIGN_CENTRE}, "%s%s  ·  %d stage%s", byline,
                    text_closing_mark(word_from(byline)), pack_size(pack), plural(pack_size(pack)));
    layout_add_help(layout, 134 + below, 3, explanation);
    for (size_t i = 0; i < warnings.count; i++)
        layout_add_help(layout, 66 + below - WARNING_PITCH * (double)i, 1, warnings.items[i])
            ->look.emphasis = TEXT_BAD;
    paths_free(&warnings);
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
    const Install *install = &((const Offer *)screen->state)->install;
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
    install_free(&((Offer *)screen->state)->install);
}

const ScreenType install_screen = {.state_size = sizeof(Offer),
                                   .uses = USES_PROFILE,
                                   .page = true,
                                   .open = open_offer,
                                   .lay_out = lay_out,
                                   .choose = choose,
                                   .reset = reset};
