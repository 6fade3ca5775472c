#include "render/views/screen_views.h"

#include "render/views/badges.h"
#include "render/views/field_view.h"
#include "render/views/list_view.h"
#include "screens/library_screen.h"
#include "ui/direction.h"

/* At a row's right, for its fish and its time. */
#define SCORE_ROOM 200.0

static void add_author(Buffer *detail, const char *author)
{
    if (author)
        buffer_format(detail, "  ·  by %.80s%s", author, text_closing_mark(word_from(author)));
}

static void draw_stage(const Ui *ui, const Shelf *shelf, int stage, Rect rect)
{
    const Pack *pack = &shelf->pack;
    const Listing *listing = &pack->stages.items[stage];
    const Standing standing = listing->standing;
    const Vec badge = list_badge_place(rect);
    const double right = rect.left + rect.width;
    if (listing->problem) {
        list_draw_lines(ui, rect, 14, listing->name, listing->problem, true);
        badge_warning(ui, badge, 30);
        return;
    }
    Buffer detail = {0};
    buffer_format(&detail, "%.160s", path_within(listing->path, pack->folder));
    add_author(&detail, listing->author);
    list_draw_lines(ui, rect, SCORE_ROOM, listing->name, detail.data, false);
    buffer_free(&detail);
    if (shelf_locks(shelf, stage))
        badge_padlock(ui, badge, 28);
    else if (standing.finished && !standing.medal)
        badge_paw(ui, badge, 26, PAPER_TEAL);
    else
        badge_medal(ui, (Vec){badge.x, badge.y - (standing.medal ? 3 : 0)}, 14, standing.medal);
    badge_catch(ui, (Vec){right - 146, badge.y}, standing.fish, listing->key.fish, UI_INK);
    ui_text(ui, right - 16, badge.y, standing_text(standing).text,
            LETTERING(standing.best ? 19 : 16, standing.best ? UI_INK : INK_SOFT, ALIGN_RIGHT));
}

static void draw_shelf(const Ui *ui, const Shelf *shelf, Rect rect)
{
    const Pack *pack = &shelf->pack;
    const Tally tally = pack_tally(pack, 0, pack_size(pack));
    const Vec badge = list_badge_place(rect);
    const double right = rect.left + rect.width;
    Buffer detail = {0};
    if (shelf->twin && shelf->shipped)
        buffer_add_string(&detail, "The game's own  ·  ");
    else if (shelf->twin)
        buffer_format(&detail, "In %.60s  ·  ", path_name(pack->folder));
    buffer_format(&detail, "%s of %d stage%s", pack->marked ? "A pack" : "A folder", tally.stages,
                  plural(tally.stages));
    if (tally.broken)
        buffer_format(&detail, ", %d broken", tally.broken);
    add_author(&detail, pack->file.author);
    if (!pack->marked)
        buffer_add_string(&detail, "  ·  play it as a pack");
    list_draw_lines(ui, rect, SCORE_ROOM, pack->file.name,
                    pack->problem ? pack->problem : detail.data, pack->problem != NULL);
    buffer_free(&detail);
    (pack->marked ? badge_pack : badge_folder)(ui, badge, 34);

    const Rect gauge = {right - 86, badge.y + 8, 70, 6};
    buffer_format(&detail, "%d of %d", tally.finished, tally.stages);
    ui_text(ui, gauge.left + gauge.width / 2, badge.y - 6, detail.data,
            LETTERING(16, UI_INK, ALIGN_CENTRE));
    buffer_free(&detail);
    ui_fill(ui, gauge, 3, PAPER_EDGE);
    if (tally.finished)
        ui_fill(
            ui,
            (Rect){gauge.left, gauge.top, fmax(gauge.width * tally.finished / tally.stages, 6), 6},
            3, PAPER_TEAL);
    badge_catch(ui, (Vec){right - 146, badge.y}, tally.fish, tally.all_fish, UI_INK);
}

static void draw_filter(const Ui *ui, const LibraryPage *page)
{
    const TextField *filter = &page->filter;
    const bool used = filter->text.length || filter->unfinished.length;
    if (!used && ui->device == DEVICE_PAD)
        return;
    Rect room = list_draw_field(ui, page->filter_box, used);
    const double y = room.top + room.height / 2;
    badge_lens(ui, (Vec){room.left + 10, y}, 20, used ? PAPER_TEAL : INK_SOFT);
    room.left += 28;
    room.width -= 28;
    field_draw(ui, filter, room, 18);
    if (!used)
        ui_text(ui, room.left + 9, y, "Type to search", LETTERING(18, INK_SOFT, ALIGN_LEFT));
}

/* Under the list: where it is; or all of an error that its row has cut short. */
static void draw_footnote(const Ui *ui, Rect panel, const char *path, const char *problem)
{
    const Vec at = {panel.left + panel.width / 2, panel.top + panel.height - 80};
    if (problem)
        ui_paragraph(ui, (Vec){at.x, at.y - 8}, panel.width - 50, 2, problem,
                     LETTERING(13, RED_DARK, ALIGN_CENTRE));
    else
        list_draw_path(ui, at, panel.width - 60, path, LETTERING(15, INK_SOFT, ALIGN_CENTRE));
}

void library_view(const Painter *painter, const Screen *screen, const Layout *layout)
{
    const Ui *ui = &painter->page;
    const LibraryPage *page = screen->state;
    const Widget *focused = menu_focused(&screen->focus, layout);
    draw_filter(ui, page);
    for (const Widget *item = layout->items; item < layout->items + layout->count; item++) {
        if (item->kind != WIDGET_STAGE)
            continue;
        const LibraryRow row = page->rows.items[item->action.argument];
        const Shelf *shelf = &screen->profile->library.items[row.shelf];
        const Pack *pack = &shelf->pack;
        const Listing *listing = row.stage == WHOLE_SHELF ? NULL : &pack->stages.items[row.stage];
        const char *problem = listing ? listing->problem : pack->problem;
        const double room = item->rect.width - 54 - (listing ? 14 : SCORE_ROOM);
        paper_draw_row(ui, item->rect, item == focused);
        if (listing)
            draw_stage(ui, shelf, row.stage, item->rect);
        else
            draw_shelf(ui, shelf, item->rect);
        if (item == focused || (item + 1 == focused && focused->rect.top < item->rect.top + 9))
            draw_footnote(ui, layout->items[0].rect, listing ? listing->path : pack->folder,
                          problem && ui_text_width(ui, problem, 14) > room ? problem : NULL);
    }
}
