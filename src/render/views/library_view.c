#include "render/views/screen_views.h"

#include <stdio.h>

#include "render/views/badges.h"

static void draw_listing(const Ui *ui, const Profile *profile, const Widget *item, bool focused)
{
    const Listing *listing = &profile->catalogue.own.items[item->action.argument];
    const Standing standing = progress_standing(&profile->progress, &listing->key);
    const Rect rect = item->rect;
    const double y = rect.top + rect.height / 2;
    const double right = rect.left + rect.width;
    const double room = rect.width - (listing->problem ? 90 : 290);
    const char *author = listing->author ? listing->author : "";
    char detail[200];
    snprintf(detail, sizeof detail, "%s%.80s%s%.80s%s", listing->example ? "Example  ·  " : "",
             path_name(listing->path), *author ? "  ·  by " : "", author,
             text_closing_mark(word_from(author)));

    paper_draw_row(ui, rect, focused);
    ui_paragraph(ui, (Vec){rect.left + 56, y - 10}, room, 1, item->label,
                 LETTERING(19, UI_INK, ALIGN_LEFT));
    ui_paragraph(ui, (Vec){rect.left + 56, y + 13}, room, 1,
                 listing->problem ? listing->problem : detail,
                 LETTERING(14, listing->problem ? RED_DARK : INK_SOFT, ALIGN_LEFT));
    if (listing->problem) {
        badge_warning(ui, (Vec){rect.left + 29, y}, 30);
        return;
    }
    if (standing.finished && !standing.medal)
        badge_paw(ui, (Vec){rect.left + 29, y}, 26, PAPER_TEAL);
    else
        badge_medal(ui, (Vec){rect.left + 29, y - (standing.medal ? 3 : 0)}, 15, standing.medal);
    badge_catch(ui, (Vec){right - 158, y}, standing.fish, listing->key.fish, UI_INK);
    ui_text(ui, right - 16, y, standing_text(standing).text,
            LETTERING(standing.best ? 19 : 16, standing.best ? UI_INK : INK_SOFT, ALIGN_RIGHT));
}

void library_view(const Painter *painter, const Screen *screen, const Layout *layout)
{
    const Ui *ui = &painter->page;
    const Widget *focused = menu_focused(&screen->focus, layout);
    const Rect panel = layout->items[0].rect;
    for (const Widget *item = layout->items; item < layout->items + layout->count; item++) {
        if (item->kind == WIDGET_STAGE)
            draw_listing(ui, screen->profile, item, item == focused);
    }
    if (focused->kind != WIDGET_STAGE)
        return;
    const Listing *listing = &screen->profile->catalogue.own.items[focused->action.argument];
    const bool cut_short =
        listing->problem && ui_text_width(ui, listing->problem, 14) > panel.width - 140;
    ui_paragraph(ui, (Vec){panel.left + panel.width / 2, panel.top + panel.height - 110},
                 panel.width - 60, 2, cut_short ? listing->problem : listing->path,
                 LETTERING(16, cut_short ? RED_DARK : INK_SOFT, ALIGN_CENTRE));
}
