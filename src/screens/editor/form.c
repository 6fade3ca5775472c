/* The rows that the inspector is made of. */
#include "screens/editor/parts.h"

#include <math.h>

#define ROW 26.0
#define GAP 3.0
#define LABEL_WIDTH 92.0
#define SMALL_TEXT 14.0

enum { MOST_LINES = 8 };

void form_end_chips(Form *form)
{
    form->top += form->chips_left > 0 ? ROW + GAP : 0;
    form->chips_left = 0;
}

static Rect next_row(Form *form)
{
    form_end_chips(form);
    form->top += ROW + GAP;
    return (Rect){form->left, form->top - ROW - GAP, form->width, ROW};
}

static void add_label(Form *form, Rect row, TextLook look, const char *text)
{
    const double x = look.align == ALIGN_RIGHT ? row.left + row.width : row.left;
    layout_add_text(form->layout, (ScreenPoint){x, row.top + ROW / 2}, row.width, look, "%s", text);
}

void form_add_heading(Form *form, const char *title, const char *aside)
{
    form->top += 6;
    const Rect row = next_row(form);
    const double room = row.width - ruler_width(form->layout->ruler, aside, SMALL_TEXT) - 8;
    add_label(form, (Rect){row.left, row.top, room, ROW}, (TextLook){16, TEXT_ACCENT, ALIGN_LEFT},
              title);
    add_label(form, row, (TextLook){SMALL_TEXT, TEXT_SOFT, ALIGN_RIGHT}, aside);
}

void form_add_remover(Form *form, MenuAction action, const char *tip)
{
    Widget *cross = layout_add(
        form->layout, WIDGET_GLYPH,
        (Rect){form->left + form->width - ROW, form->top - ROW - GAP, ROW, ROW}, "", action);
    cross->glyph = GLYPH_CROSS;
    cross->tip = tip;
}

void form_add_text(Form *form, Emphasis emphasis, const char *text)
{
    form_end_chips(form);
    const double line = SMALL_TEXT * LINE_SPACING;
    const int lines = ruler_lines(form->layout->ruler, text, SMALL_TEXT, form->width, MOST_LINES);
    layout_add_text(form->layout, (ScreenPoint){form->left, form->top + line / 2 + GAP},
                    form->width, (TextLook){SMALL_TEXT, emphasis, ALIGN_LEFT}, "%s", text)
        ->lines = lines;
    form->top += lines * line + 2 * GAP;
}

/* Returns the room beside the label. */
static Rect labelled_row(Form *form, const char *label)
{
    const Rect row = next_row(form);
    add_label(form, (Rect){row.left, row.top, LABEL_WIDTH - 2, ROW},
              (TextLook){SMALL_TEXT, TEXT_PLAIN, ALIGN_LEFT}, label);
    return (Rect){row.left + LABEL_WIDTH, row.top, row.width - LABEL_WIDTH, ROW};
}

Widget *form_add_field(Form *form, const char *label, const char *value, MenuAction action)
{
    const Rect room = labelled_row(form, label);
    Widget *field = layout_add(form->layout, WIDGET_FIELD, room, value, action);
    field->on = true;
    return field;
}

Widget *form_add_stepper(Form *form, const char *label, const char *value, MenuAction action,
                         MenuAction less, MenuAction more)
{
    Layout *layout = form->layout;
    const Rect room = labelled_row(form, label);
    layout_add(layout, WIDGET_GLYPH, (Rect){room.left, room.top, ROW, ROW}, "", less)->glyph =
        GLYPH_LESS;
    layout_add(layout, WIDGET_GLYPH, (Rect){room.left + room.width - ROW, room.top, ROW, ROW}, "",
               more)
        ->glyph = GLYPH_MORE;
    Widget *field = layout_add(
        layout, WIDGET_FIELD,
        (Rect){room.left + ROW + GAP, room.top, room.width - 2 * (ROW + GAP), ROW}, value, action);
    field->on = true;
    field->look.align = ALIGN_CENTRE;
    return field;
}

Widget *form_add_button(Form *form, const char *label, const char *value, MenuAction action)
{
    const Rect room = labelled_row(form, label);
    return layout_add(form->layout, WIDGET_BUTTON, room, value, action);
}

Widget *form_add_check(Form *form, const char *label, bool on, MenuAction action)
{
    Rect room = labelled_row(form, label);
    room.width = ROW;
    Widget *check = layout_add(form->layout, WIDGET_CHECK, room, "", action);
    check->on = on;
    return check;
}

Widget *form_add_chip(Form *form, const char *label, MenuAction action, const char *tip)
{
    const double width =
        fmin(ruler_width(form->layout->ruler, label, TOOL_TEXT_SIZE) + 16, form->width);
    if (form->chips_left + width > form->width)
        form_end_chips(form);
    Widget *chip =
        layout_add(form->layout, WIDGET_BUTTON,
                   (Rect){form->left + form->chips_left, form->top, width, ROW}, label, action);
    form->chips_left += width + GAP;
    chip->tip = tip;
    return chip;
}
