/* After the campaign's last stage. */
#include "screens/screen.h"

static void lay_out(const Screen *screen, Layout *layout)
{
    const Catalogue *catalogue = &screen->profile->catalogue;
    const Tally tally =
        catalogue_tally(catalogue, &screen->profile->progress, 0, (int)catalogue->campaign.count);
    const bool all = tally.golds == tally.stages && tally.fish == tally.all_fish;
    const ScreenPoint size = layout->size;
    Buffer time = {0};
    if (tally.timed == tally.stages)
        buffer_format(&time, "  ·  %s in all", time_text(tally.ticks).text);

    const Rect panel = layout_add_low_panel(layout, 172);
    layout_add_text(layout, (ScreenPoint){size.x / 2, size.y * 0.12}, size.x,
                    (TextLook){68, TEXT_PLAIN, ALIGN_CENTRE}, "Home at last!")
        ->kind = WIDGET_BANNER;
    layout_add_text(layout, (ScreenPoint){size.x / 2, panel.top + 36}, size.x,
                    (TextLook){21, TEXT_PLAIN, ALIGN_CENTRE},
                    "%d of %d stages  ·  %d of %d fish  ·  %d gold%s", tally.finished, tally.stages,
                    tally.fish, tally.all_fish, tally.golds, buffer_string(&time));
    layout_add_help(
        layout, 98, 1,
        all ? "Every fish, and every gold. The next island is yours to make."
            : "Thank you for playing. The islands will keep their fish and medals for you.");
    layout_add_to_foot(layout, "Map", (MenuAction){MENU_LEAVE, SCREEN_MAP});
    layout_add_to_foot(layout, "Title", (MenuAction){MENU_BACK, 0});
    buffer_free(&time);
}

const ScreenType ending_screen = {
    .uses = USES_PROFILE, .page = true, .scene = "ending", .lay_out = lay_out};
