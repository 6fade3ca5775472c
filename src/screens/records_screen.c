/* What is done and what is left: a sheet for each region of a pack, and one for the scarves. */
#include "screens/records_screen.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "save/completion.h"
#include "save/unlocking.h"

#define TABS_TOP 92.0
#define BODY_TOP 146.0
#define ROW_PITCH 41.0
#define PORTRAIT_WIDTH 204.0

enum { MOST_REGION_TABS = 5, SCARVES_A_ROW = 4 };

/* The one that is worn stays the player's, even if its fish are lost. */
static bool scarf_is_open(const Profile *profile, Scarf scarf)
{
    return scarf <= scarf_last_open(&profile->featured) ||
           (int)scarf == profile_setting(profile, SETTING_SCARF);
}

static bool open_records(Screen *screen, const Request *request)
{
    Profile *profile = screen->profile;
    if (!profile->featured.folder) /* a stage can be opened without passing the title */
        profile_scan_featured(profile);
    pack_follow(&profile->featured, &profile->progress);
    pack_follow(&profile->pack, &profile->progress);
    const Pack *pack = records_pack(profile);
    if (request->argument == RECORDS_AT_SCARVES || !pack_size(pack)) {
        screen->focus = (Focus){records_scarf_sheet(profile),
                                {RECORDS_WEAR, profile_setting(profile, SETTING_SCARF)}};
        return true;
    }
    const int stage = profile->chosen >= 0 && profile->chosen < pack_size(pack)
                          ? profile->chosen
                          : pack_next_to_play(pack, 0, pack_size(pack));
    const int sheet = pack_region_of(pack, stage);
    screen->focus = (Focus){sheet, {MENU_SHEET, sheet}};
    return true;
}

/* For the caller to free. A world goes by its number, which gives nothing away. */
static char *tab_label(const Pack *pack, int sheet)
{
    const Region *region = &pack->regions.items[sheet];
    if (pack->regions.count == 1)
        return string_format("Stages");
    if (pack_world_of(pack, region->first).count == region->count)
        return string_format("World %d", pack->stages.items[region->first].world);
    return string_format("%s…", pack_stage_number(pack, region->first).text);
}

/* Of more regions than fit, those round the open one. */
static void lay_out_tabs(const Screen *screen, Layout *layout, Rect panel)
{
    const int sheet = screen->focus.sheet;
    const int regions = records_scarf_sheet(screen->profile);
    const int shown = (int)min64(regions, MOST_REGION_TABS);
    const int first = (int)clamp64(sheet - shown / 2, 0, regions - shown);
    const double width = fmin((panel.width - 2 * PAGE_MARGIN) / (shown + 1), 168);
    Rect place = {panel.left + (panel.width - width * (shown + 1)) / 2, panel.top + TABS_TOP, width,
                  42};
    for (int tab = first; tab < first + shown; tab++) {
        char *label = tab_label(records_pack(screen->profile), tab);
        layout_add(layout, WIDGET_TAB, place, label, (MenuAction){MENU_SHEET, tab})->on =
            tab == sheet;
        place.left += width;
        free(label);
    }
    layout_add(layout, WIDGET_TAB, place, "Scarves", (MenuAction){MENU_SHEET, regions})->on =
        sheet == regions;
}

static void lay_out_stages(const Pack *pack, int sheet, Layout *layout, Rect panel)
{
    const Region *region = &pack->regions.items[sheet];
    const bool reached = pack_world_is_reached(pack, region->first);
    const double left = panel.left + PAGE_MARGIN;
    layout_add_text(layout, (ScreenPoint){left + 8, panel.top + BODY_TOP + 14}, 270,
                    (TextLook){.size = 20, .emphasis = reached ? TEXT_PLAIN : TEXT_SOFT}, "%.200s",
                    reached ? region->name : "Not yet reached");
    for (int i = 0; i < region->count; i++) {
        const int stage = region->first + i;
        const Rect row = {left, panel.top + BODY_TOP + 31 + i * ROW_PITCH,
                          panel.width - 2 * PAGE_MARGIN, ROW_PITCH - 4};
        layout_add(layout, WIDGET_STAGE, row, reached ? pack->stages.items[stage].name : "? ? ?",
                   (MenuAction){MENU_ITEM, stage})
            ->disabled = !pack_is_open(pack, stage);
    }
}

static void lay_out_scarves(const Profile *profile, Layout *layout, Rect panel)
{
    const Rect portrait = {panel.left + PAGE_MARGIN, panel.top + BODY_TOP + 2, PORTRAIT_WIDTH, 270};
    const double left = portrait.left + portrait.width + 10;
    const double pitch = (panel.left + panel.width - PAGE_MARGIN + 6 - left) / SCARVES_A_ROW;
    layout_add(layout, WIDGET_PICTURE, portrait, "", (MenuAction){MENU_NONE, 0});
    for (Scarf scarf = 0; scarf < SCARF_COUNT; scarf++) {
        const div_t cell = div((int)scarf, SCARVES_A_ROW);
        Widget *tile = layout_add(
            layout, WIDGET_PICTURE,
            (Rect){left + cell.rem * pitch, portrait.top + cell.quot * 92.0, pitch - 6, 86},
            scarf_label(scarf), (MenuAction){RECORDS_WEAR, (int)scarf});
        tile->on = (int)scarf == profile_setting(profile, SETTING_SCARF);
        tile->disabled = !scarf_is_open(profile, scarf);
    }
}

static void lay_out(const Screen *screen, Layout *layout)
{
    const Profile *profile = screen->profile;
    const Rect panel = layout_add_panel(layout, 720, 488);
    layout->sheets = records_scarf_sheet(profile) + 1;
    layout->turning = "tabs";
    if (screen->focus.sheet < records_scarf_sheet(profile))
        lay_out_stages(records_pack(profile), screen->focus.sheet, layout, panel);
    else
        lay_out_scarves(profile, layout, panel);
    layout_add(layout, WIDGET_BUTTON,
               (Rect){panel.left + panel.width - PAGE_MARGIN - 130, panel.top + panel.height - 57,
                      130, 44},
               "Back", (MenuAction){MENU_BACK, 0});
    lay_out_tabs(screen, layout, panel);
}

static Request choose(Screen *screen, Choice choice)
{
    Profile *profile = screen->profile;
    const Pack *pack = records_pack(profile);
    const int which = choice.action.argument;
    if (choice.kind == CHOICE_STEP && choice.action.kind == MENU_ITEM) {
        /* Sideways from a row is the next sheet. */
        const int sheet = screen->focus.sheet + choice.way;
        if (sheet >= 0) {
            screen->focus = (Focus){sheet, {MENU_SHEET, sheet}};
            screen_sound(screen, SOUND_MENU_MOVE);
        }
    } else if (choice.kind == CHOICE_TAKE && choice.action.kind == MENU_ITEM) {
        if (!pack_is_open(pack, which) || pack->stages.items[which].problem)
            return REQUEST(REQUEST_REFUSE);
        return REQUEST(REQUEST_FILE, SCREEN_PLAY,
                       .path = mem_copy_string(pack->stages.items[which].path));
    } else if (choice.kind == CHOICE_TAKE && choice.action.kind == RECORDS_WEAR) {
        if (!scarf_is_open(profile, (Scarf)which))
            return REQUEST(REQUEST_REFUSE);
        profile_set(profile, SETTING_SCARF, which);
    }
    return REQUEST(REQUEST_PASS);
}

const ScreenType records_screen = {
    .uses = USES_PROFILE, .page = true, .open = open_records, .lay_out = lay_out, .choose = choose};
