/* A row for each stage: the clock at its windmill, in the latest run and in the one to beat. */
#include "render/views/screen_views.h"

#include "render/pieces/art.h"
#include "render/views/hud.h"
#include "render/views/list_view.h"

/* The right edge of each column, from the right of a row. */
#define BEST_COLUMN 18.0
#define GAP_COLUMN 140.0
#define RUN_COLUMN 250.0
#define NAME_COLUMN 344.0

static void draw_figure(const Ui *ui, Rect row, double column, const char *text, Colour colour)
{
    ui_text(ui, row.left + row.width - column, row.top + row.height / 2, text,
            (Lettering){.size = 19, .colour = colour, .align = ALIGN_RIGHT, .even_digits = true});
}

static void draw_row(const Ui *ui, const Profile *profile, const Widget *item)
{
    const Marathon *marathon = &profile->marathon;
    const WinTimes *run = &marathon->splits.run;
    const WinTimes *rival = &marathon->rival;
    const size_t row = (size_t)item->action.argument;
    const int stage = marathon->stages.items[row];
    const Vec badge = list_badge_place(item->rect);
    ui_fill(ui, (Rect){badge.x - 20, badge.y - 15, 40, 30}, 15,
            row == run->count ? PAPER_TEAL : UI_INK);
    ui_text(ui, badge.x, badge.y, pack_stage_number(&profile->pack, stage).text,
            LETTERING(14, WHITE, ALIGN_CENTRE));
    ui_paragraph(ui, (Vec){badge.x + 30, badge.y}, item->rect.width - NAME_COLUMN - 58, 1,
                 item->label, LETTERING(19, UI_INK, ALIGN_LEFT));
    draw_figure(ui, item->rect, RUN_COLUMN,
                row < run->count ? time_text(run->items[row]).text : "–", UI_INK);
    draw_figure(ui, item->rect, BEST_COLUMN,
                row < rival->count ? time_text(rival->items[row]).text : "–", INK_SOFT);
    if (row >= run->count || row >= rival->count)
        return;
    const int32_t gap = run->items[row] - rival->items[row];
    draw_figure(ui, item->rect, GAP_COLUMN, hud_split_text(gap).text,
                gap > 0 ? RED_DARK : PAPER_TEAL);
}

void marathon_view(const Painter *painter, const Screen *screen, const Layout *layout)
{
    const Ui *ui = &painter->page;
    const Marathon *marathon = &screen->profile->marathon;
    const Widget *focused = menu_focused(&screen->focus, layout);
    const Rect panel = layout->items[0].rect;
    const Rect first = scroll_row(&screen->list, screen->list.first);
    const Lettering heading = LETTERING(15, INK_SOFT, ALIGN_RIGHT);
    ui_text(ui, first.left + first.width - RUN_COLUMN, first.top - 15, "This run", heading);
    ui_text(ui, first.left + first.width - BEST_COLUMN, first.top - 15,
            marathon_is_new_best(marathon) ? "Old best" : "Best", heading);
    if (marathon->splits.best.count) {
        const double right = panel.left + panel.width - 30;
        const double width =
            ui_text(ui, right, panel.top + 38, time_text(times_last(&marathon->splits.best)).text,
                    LETTERING(30, PAPER_TEAL, ALIGN_RIGHT));
        ui_text(ui, right - width - 10, panel.top + 42, "Best", heading);
    }
    for (const Widget *item = layout->items; item < layout->items + layout->count; item++) {
        if (item->action.kind != MENU_ITEM)
            continue;
        paper_draw_row(ui, item->rect, item == focused);
        draw_row(ui, screen->profile, item);
    }
}
