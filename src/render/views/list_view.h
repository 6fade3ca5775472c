/* The parts of the pages that have a list. */
#ifndef HOP_RENDER_VIEWS_LIST_VIEW_H
#define HOP_RENDER_VIEWS_LIST_VIEW_H

#include "render/views/ui.h"
#include "ui/scroll_list.h"

/* Where a row's badge goes. */
static inline Vec list_badge_place(Rect row)
{
    return (Vec){row.left + 28, row.top + row.height / 2};
}

/* A row's two lines, which leave room for its badge and `spare` at the right. */
void list_draw_lines(const Ui *ui, Rect row, double spare, const char *name, const char *detail,
                     bool bad);

/* Nothing if all the rows fit. */
void list_draw_bar(const Ui *ui, const ScrollList *list);

/* What a line of text is typed in. Returns the room for that. */
Rect list_draw_field(const Ui *ui, Rect box, bool lit);

/* On one line. A long one loses its beginning, which says least. */
void list_draw_path(const Ui *ui, Vec at, double width, const char *path, Lettering lettering);

#endif
