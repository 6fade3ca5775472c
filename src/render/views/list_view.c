#include "render/views/list_view.h"

#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "render/pieces/art.h"

void list_draw_lines(const Ui *ui, Rect row, double spare, const char *name, const char *detail,
                     bool bad)
{
    const double left = row.left + 54;
    const double y = row.top + row.height / 2;
    const double room = row.width - 54 - spare;
    ui_paragraph(ui, (Vec){left, y - 9}, room, 1, name, LETTERING(19, UI_INK, ALIGN_LEFT));
    ui_paragraph(ui, (Vec){left, y + 12}, room, 1, detail,
                 LETTERING(14, bad ? RED_DARK : INK_SOFT, ALIGN_LEFT));
}

void list_draw_bar(const Ui *ui, const ScrollList *list)
{
    if (!scroll_has_bar(list))
        return;
    const Rect track = scroll_track(list);
    ui_fill(ui, track, track.width / 2, colour_faded(PAPER_EDGE, 0.45));
    ui_fill(ui, scroll_knob(list), track.width / 2, list->held ? UI_INK : PAPER_TEAL);
}

Rect list_draw_field(const Ui *ui, Rect box, bool lit)
{
    ui_fill(ui, box, 13, lit ? PAPER_TEAL : PAPER_EDGE);
    ui_fill(ui, rect_grown(box, -2), 11, WHITE);
    return (Rect){box.left + 12, box.top + 2, box.width - 20, box.height - 4};
}

void list_draw_path(const Ui *ui, Vec at, double width, const char *path, Lettering lettering)
{
    char *text = printable_copy(path);
    for (const char *rest = path;
         ui_text_width(ui, text, lettering.size) > width && (rest = strchr(rest + 1, '/'));) {
        char *printable = printable_copy(rest);
        free(text);
        text = string_format("…%s", printable);
        free(printable);
    }
    ui_paragraph(ui, at, width, 1, text, lettering);
    free(text);
}
