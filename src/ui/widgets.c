#include "ui/widgets.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

#define WIDEST_BUTTON 250.0

double screen_scale(int width, int height)
{
    return fmin(height / 720.0, width / 960.0);
}

bool rect_holds(Rect rect, ScreenPoint point)
{
    return point.x >= rect.left && point.x < rect.left + rect.width && point.y >= rect.top &&
           point.y < rect.top + rect.height;
}

Rect rect_grown(Rect rect, double by)
{
    return (Rect){rect.left - by, rect.top - by, rect.width + 2 * by, rect.height + 2 * by};
}

double ruler_width(Ruler ruler, const char *text, double size)
{
    return ruler.measure ? ruler.measure(ruler.font, text, size * ruler.scale) / ruler.scale : 0;
}

int ruler_lines(Ruler ruler, const char *text, double size, double width, int most)
{
    int lines = 1;
    for (const char *start = text, *end = text; *end && lines < most;) {
        const char *word = end + strspn(end, " ");
        end = word + strcspn(word, " ");
        char *line = mem_copy_text(start, (size_t)(end - start));
        const double taken = ruler_width(ruler, line, size);
        free(line);
        if (taken <= width)
            continue;
        lines += word > start ? 1 : (int)(taken / width);
        end = word > start ? word : end;
        start = end + strspn(end, " ");
    }
    return lines < most ? lines : most;
}

Widget *layout_add(Layout *layout, WidgetKind kind, Rect rect, const char *label, MenuAction action)
{
    LIST_PUSH(
        layout,
        (Widget){.kind = kind, .rect = rect, .action = action, .label = mem_copy_string(label)});
    return &layout->items[layout->count - 1];
}

Widget *layout_add_text(Layout *layout, ScreenPoint at, double width, TextLook look,
                        const char *format, ...)
{
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&text, format, arguments);
    va_end(arguments);
    /* With no height, it is never under the pointer. */
    Widget *widget = layout_add(layout, WIDGET_TEXT, (Rect){at.x, at.y, width, 0},
                                buffer_string(&text), (MenuAction){0});
    widget->look = look;
    widget->lines = 1;
    buffer_free(&text);
    return widget;
}

Widget *layout_add_to_row(Layout *layout, Rect *row, const char *label, MenuAction action)
{
    const double wanted = ruler_width(layout->ruler, label, TOOL_TEXT_SIZE) + 24;
    const Rect rect = {row->left, row->top, fmin(fmax(wanted, row->height), WIDEST_BUTTON),
                       row->height};
    row->left += rect.width + 6;
    return layout_add(layout, WIDGET_BUTTON, rect, label, action);
}

void layout_add_to_column(Layout *layout, Rect *place, const char *label, MenuAction action)
{
    layout_add(layout, WIDGET_BUTTON, *place, label, action);
    place->top += place->height + 7;
}

void layout_shift(Layout *layout, size_t first, double by)
{
    for (size_t i = first; i < layout->count; i++)
        layout->items[i].rect.left += by;
}

static bool is_within(const Widget *widget, Rect window)
{
    const bool text = widget->kind == WIDGET_TEXT;
    const double line = widget->look.size * LINE_SPACING;
    const double top = widget->rect.top - (text ? line / 2 : 0);
    const double height = text ? widget->lines * line : widget->rect.height;
    return top >= window.top - 1 && top + height <= window.top + window.height + 1;
}

void layout_scroll(Layout *layout, size_t first, Rect window, double height, double scroll,
                   MenuAction action)
{
    const double overflow = height - window.height;
    if (overflow <= 0)
        return;
    scroll = fmin(scroll, overflow);
    size_t kept = first;
    for (size_t i = first; i < layout->count; i++) {
        layout->items[i].rect.top -= scroll;
        if (is_within(&layout->items[i], window))
            layout->items[kept++] = layout->items[i];
        else
            free(layout->items[i].label);
    }
    layout->count = kept;
    Widget *bar =
        layout_add(layout, WIDGET_SCROLL,
                   (Rect){window.left + window.width, window.top, SCROLL_BAR_WIDTH, window.height},
                   "", action);
    bar->amount = scroll / overflow;
    bar->overflow = overflow;
}

Rect layout_add_panel(Layout *layout, double width, double height)
{
    const ScreenPoint size = layout->size;
    const Rect panel = {(size.x - width) / 2, (size.y - PROMPT_ROOM - height) / 2 + 4, width,
                        height};
    return layout_add(layout, WIDGET_PANEL, panel, "", (MenuAction){0})->rect;
}

Rect layout_add_low_panel(Layout *layout, double height)
{
    const Rect panel = {layout->size.x / 2 - 340, layout->size.y - (height + 18), 680, height};
    layout->low_panel = true;
    return layout_add(layout, WIDGET_PANEL, panel, "", (MenuAction){0})->rect;
}

static Rect panel_of(const Layout *layout)
{
    assert(layout->count && layout->items[0].kind == WIDGET_PANEL);
    return layout->items[0].rect;
}

void layout_add_to_foot(Layout *layout, const char *label, MenuAction action)
{
    const Rect panel = panel_of(layout);
    layout_add(layout, WIDGET_BUTTON, (Rect){0}, label, action);
    const int count = (int)++layout->foot_buttons;
    const double width = fmin((panel.width - 2 * PAGE_MARGIN + 12) / count, 212);
    Widget *buttons = layout->items + layout->count - count;
    for (int i = 0; i < count; i++)
        buttons[i].rect = (Rect){panel.left + panel.width / 2 + (i - count / 2.0) * width + 6,
                                 panel.top + panel.height - 62, width - 12, 44};
}

Widget *layout_add_help(Layout *layout, double above, int lines, const char *text)
{
    const Rect panel = panel_of(layout);
    const ScreenPoint at = {panel.left + panel.width / 2, panel.top + panel.height - above};
    Widget *help = layout_add_text(layout, at, panel.width - 60,
                                   (TextLook){16, TEXT_SOFT, ALIGN_CENTRE}, "%s", text);
    help->lines = lines;
    return help;
}

void layout_add_arrows(Layout *layout, int sheet, ScreenPoint top, double reach)
{
    if (sheet > 0)
        layout_add(layout, WIDGET_ARROW, (Rect){top.x - reach - 44, top.y, 44, 44}, "",
                   (MenuAction){MENU_TURN, -1});
    if (sheet + 1 < layout->sheets)
        layout_add(layout, WIDGET_ARROW, (Rect){top.x + reach, top.y, 44, 44}, "",
                   (MenuAction){MENU_TURN, 1});
}

const Widget *layout_widget_at(const Layout *layout, ScreenPoint point)
{
    for (size_t i = layout->count; i-- > 0;) {
        if (rect_holds(layout->items[i].rect, point))
            return &layout->items[i];
    }
    return NULL;
}

const Widget *layout_find(const Layout *layout, MenuAction action)
{
    for (size_t i = layout->count; i-- > 0;) {
        const MenuAction own = layout->items[i].action;
        if (own.kind == action.kind && own.argument == action.argument)
            return &layout->items[i];
    }
    return NULL;
}

void layout_free(Layout *layout)
{
    for (size_t i = 0; i < layout->count; i++)
        free(layout->items[i].label);
    free(layout->items);
}

double slider_amount(const Widget *slider, double x)
{
    return fmin(fmax((x - slider->track.left) / slider->track.width, 0), 1);
}

Rect scroll_bar_knob(const Widget *bar)
{
    const Rect rect = bar->rect;
    const double height = fmax(rect.height * rect.height / (rect.height + bar->overflow), 30);
    return (Rect){rect.left, rect.top + bar->amount * (rect.height - height), rect.width, height};
}

double scroll_bar_offset(const Widget *bar, double y)
{
    const double knob = scroll_bar_knob(bar).height;
    const double amount = (y - bar->rect.top - knob / 2) / fmax(bar->rect.height - knob, 1);
    return fmin(fmax(amount, 0), 1) * bar->overflow;
}
