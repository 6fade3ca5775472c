/* Rows of a page that are more than fit. Only those in view are laid out, and each of their widgets
 * has its row's number as its argument. Starts as {0}, which is no list. */
#ifndef HOP_UI_SCROLL_LIST_H
#define HOP_UI_SCROLL_LIST_H

#include "ui/menu.h"

typedef struct {
    Rect area;    /* of the rows and the bar */
    double pitch; /* from one row to the next */
    int count, shown, first;
    double wheel; /* the part of a row that it has been turned by */
    bool held;    /* its knob */
    double grip;  /* how far down that */
} ScrollList;

void scroll_arrange(ScrollList *list, Rect area, double pitch, int count);

/* Moves no farther than it must. */
void scroll_reveal(ScrollList *list, int row);

/* Just past the last row in view. */
int scroll_end(const ScrollList *list);

Rect scroll_row(const ScrollList *list, int row);

static inline bool scroll_has_bar(const ScrollList *list)
{
    return list->count > list->shown;
}

Rect scroll_track(const ScrollList *list);
Rect scroll_knob(const ScrollList *list);

/* It sees an input before the menu does, and returns whether that is all that it should do. */
bool scroll_input(ScrollList *list, Focus *focus, const Layout *layout, const Input *input);

#endif
