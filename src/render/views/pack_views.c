/* The editor's pages for making a pack. */
#include "render/views/screen_views.h"

#include <stdlib.h>

#include "render/views/badges.h"
#include "render/views/field_view.h"
#include "render/views/list_view.h"
#include "screens/pack_pages.h"

static void draw_field(const Ui *ui, const PackPage *page, const Widget *item, bool focused)
{
    const PackField field = (PackField)item->action.argument;
    const bool typing = page->field.title && page->typed == field;
    Rect room = list_draw_field(ui, item->rect, focused || typing);
    const double y = room.top + room.height / 2;
    const double label =
        ui_text(ui, room.left, y, item->label, LETTERING(14, INK_SOFT, ALIGN_LEFT));
    room.left += label + 8;
    room.width -= label + 8;
    if (typing)
        field_draw(ui, &page->field, room, 19);
    else
        ui_paragraph(ui, (Vec){room.left + 2, y}, room.width, 1, page->texts[field],
                     LETTERING(19, UI_INK, ALIGN_LEFT));
}

static void draw_pack(const Ui *ui, const Pack *pack, Rect rect)
{
    char *detail = string_format("%d stage%s  ·  %.100s", pack_size(pack), plural(pack_size(pack)),
                                 path_name(pack->folder));
    list_draw_lines(ui, rect, 14, pack->file.name, detail, false);
    badge_pack(ui, list_badge_place(rect), 34);
    free(detail);
}

static void draw_stage(const Ui *ui, const Pack *pack, int stage, bool open, Rect rect)
{
    const Listing *listing = &pack->stages.items[stage];
    const Vec badge = list_badge_place(rect);
    Buffer detail = {0};
    buffer_format(&detail, "%.100s", path_name(listing->path));
    if (listing->required)
        buffer_add_string(&detail, "  ·  required");
    if (listing->unlock)
        buffer_format(&detail, "  ·  %d fish open it", listing->unlock);
    list_draw_lines(ui, rect, open ? 70 : 10, listing->name,
                    listing->problem ? listing->problem : detail.data, listing->problem != NULL);
    buffer_free(&detail);
    ui_fill(ui, (Rect){badge.x - 20, badge.y - 15, 40, 30}, 15,
            listing->problem ? RED_DARK : (open ? PAPER_TEAL : UI_INK));
    ui_text(ui, badge.x, badge.y, pack_stage_number(pack, stage).text,
            LETTERING(pack->worlds > 1 ? 14 : 18, WHITE, ALIGN_CENTRE));
    if (open)
        ui_text(ui, rect.left + rect.width - 14, badge.y, "open",
                LETTERING(16, PAPER_TEAL, ALIGN_RIGHT));
}

void pack_view(const Painter *painter, const Screen *screen, const Layout *layout)
{
    const Ui *ui = &painter->page;
    const PackPage *page = screen->state;
    const Profile *profile = screen->profile;
    const Widget *focused = menu_focused(&screen->focus, layout);
    for (const Widget *item = layout->items; item < layout->items + layout->count; item++) {
        const int row = item->action.argument;
        if (item->action.kind == PACK_TYPE)
            draw_field(ui, page, item, item == focused);
        if (item->action.kind != MENU_ITEM)
            continue;
        paper_draw_row(ui, item->rect, item == focused);
        if (page->joining)
            draw_pack(ui, &profile->library.items[page->shelves.items[row]].pack, item->rect);
        else
            draw_stage(ui, &profile->pack, row, row == profile->chosen, item->rect);
    }
    const Rect panel = layout->items[0].rect;
    if (!page->joining && profile->pack.problem)
        ui_paragraph(ui, (Vec){panel.left + 310, panel.top + 30}, panel.width - 340, 2,
                     profile->pack.problem, LETTERING(14, RED_DARK, ALIGN_LEFT));
}

void pack_add_view(const Painter *painter, const Screen *screen, const Layout *layout)
{
    const Ui *ui = &painter->page;
    const LooseStages *loose = screen->state;
    const Widget *focused = menu_focused(&screen->focus, layout);
    for (const Widget *item = layout->items; item < layout->items + layout->count; item++) {
        if (item->action.kind != MENU_ITEM)
            continue;
        const Vec badge = list_badge_place(item->rect);
        paper_draw_row(ui, item->rect, item == focused);
        list_draw_lines(ui, item->rect, 14, item->label,
                        path_name(loose->items[item->action.argument]->path), false);
        draw_circle(&ui->pen, badge.x, badge.y, 14, PAPER_TEAL);
        ui_fill(ui, (Rect){badge.x - 7, badge.y - 1.5, 14, 3}, 1.5, WHITE);
        ui_fill(ui, (Rect){badge.x - 1.5, badge.y - 7, 3, 14}, 1.5, WHITE);
    }
}

void pack_send_view(const Painter *painter, const Screen *screen, const Layout *layout)
{
    const Ui *ui = &painter->page;
    const ScrollList *list = &screen->list;
    const Rect panel = layout->items[0].rect;
    const Rect box = {panel.left + 56, panel.top + 98, panel.width - 86, 40};
    paper_draw_row(ui, box, false);
    badge_folder(ui, list_badge_place(box), 28);
    list_draw_path(ui, (Vec){box.left + 52, box.top + 20}, box.width - 64,
                   screen->profile->pack.folder, LETTERING(17, UI_INK, ALIGN_LEFT));
    for (int row = list->first; row < scroll_end(list); row++) {
        const Rect rect = scroll_row(list, row);
        char *text = diagnostic_brief(send_page_finding(screen->state, (size_t)row));
        const bool wraps = ui_text_width(ui, text, 14) > rect.width - 64;
        paper_draw_row(ui, rect, false);
        badge_warning(ui, list_badge_place(rect), 28);
        ui_paragraph(ui, (Vec){rect.left + 54, rect.top + (wraps ? 15 : 24)}, rect.width - 64, 2,
                     text, LETTERING(14, UI_INK, ALIGN_LEFT));
        free(text);
    }
    if (!list->count)
        badge_paw(ui,
                  (Vec){panel.left + panel.width / 2, list->area.top + list->area.height / 2 - 36},
                  52, PAPER_TEAL);
}
