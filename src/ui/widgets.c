#include "ui/widgets.h"

#include <math.h>
#include <string.h>

#include "base/encoding.h"

#define LETTER_WIDTH 8.4
#define WIDEST_BUTTON 250.0

double screen_scale(int width, int height)
{
    return fmin(height / 720.0, width / 960.0);
}

Widget *widgets_add(Widgets *widgets, WidgetKind kind, Rect rect, const char *label)
{
    widgets->count += widgets->count < MOST_WIDGETS;
    Widget *widget = &widgets->items[widgets->count - 1];
    *widget = (Widget){.kind = kind, .rect = rect};
    const char *end = label + strlen(label);
    const char *kept = label;
    while (kept < end && (size_t)(kept - label) + 4 < sizeof widget->label)
        utf8_next(&kept, end);
    memcpy(widget->label, label, (size_t)(kept - label));
    return widget;
}

Widget *widgets_add_button(Widgets *widgets, Rect *row, const char *label, int command,
                           int argument)
{
    const double width = fmin(22 + LETTER_WIDTH * (double)strlen(label), WIDEST_BUTTON);
    Widget *button =
        widgets_add(widgets, WIDGET_BUTTON, (Rect){row->left, row->top, width, row->height}, label);
    button->command = command;
    button->argument = argument;
    row->left += width + 6;
    row->width -= width + 6;
    return button;
}

bool rect_holds(Rect rect, ScreenPoint point)
{
    return point.x >= rect.left && point.x < rect.left + rect.width && point.y >= rect.top &&
           point.y < rect.top + rect.height;
}

const Widget *widgets_at(const Widgets *widgets, ScreenPoint point)
{
    for (int i = widgets->count; i-- > 0;) {
        if (rect_holds(widgets->items[i].rect, point))
            return &widgets->items[i];
    }
    return NULL;
}

Rect slider_track(Rect slider)
{
    return (Rect){slider.left + 140, slider.top, slider.width - 140 - 68, slider.height};
}
