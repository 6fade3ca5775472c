#include "render/views/tool_widgets.h"

#include "render/views/glyphs.h"
#include "render/views/icons.h"

#define TIP_SIZE 15.0
#define WIDEST_TIP 440.0

static void draw_panel(const Ui *ui, Rect rect)
{
    const bool is_bar = rect.left + rect.width >= ui->width - 1;
    /* A rim sets it off from a night sky. */
    ui_fill(ui, rect_grown(rect, is_bar ? 1 : 2), is_bar ? 0 : 14, TOOL_LIT);
    ui_fill(ui, rect, is_bar ? 0 : 12, UI_INK);
}

static void draw_button(const Ui *ui, const Widget *widget, bool pointed_at, const Art *art)
{
    const Rect rect = widget->rect;
    const Vec middle = ui_middle(rect);
    const Colour face =
        widget->on ? UI_GOLD : (pointed_at && !widget->disabled ? TOOL_LIT : TOOL_FACE);
    const Colour ink = widget->on ? UI_INK : colour_faded(WHITE, widget->disabled ? 0.4 : 1);
    ui_fill(ui, rect, rect.height < 28 ? 6 : 8, face);
    if (widget->kind == WIDGET_BUTTON) {
        ui_paragraph(ui, middle, rect.width - 4, 1, widget->label,
                     LETTERING(TOOL_TEXT_SIZE, ink, ALIGN_CENTRE));
    } else if (widget->kind == WIDGET_GLYPH) {
        const Pen at = pen_moved(&ui->pen, middle.x, middle.y);
        glyph_draw(&at, widget->glyph, ink, face);
    } else {
        const Pen at = pen_moved(&ui->pen, middle.x, rect.top + 23);
        const Pen small = pen_scaled(&at, 0.88, 0.88);
        icon_draw(&small, art, widget->action.argument);
        ui_text(ui, middle.x, rect.top + rect.height - 10, widget->label,
                LETTERING(13, ink, ALIGN_CENTRE));
    }
}

static void draw_tab(const Ui *ui, const Widget *tab, bool pointed_at)
{
    const Rect rect = tab->rect;
    const Vec middle = ui_middle(rect);
    const Colour usual = tab->on || pointed_at ? WHITE : UI_DIM;
    ui_fill(ui, (Rect){rect.left + 4, rect.top + rect.height - 3, rect.width - 8, 3}, 1.5,
            tab->on ? UI_GOLD : (pointed_at ? TOOL_LIT : 0));
    ui_text(
        ui, middle.x, middle.y - 1, tab->label,
        LETTERING(TOOL_TEXT_SIZE, tab->look.emphasis == TEXT_BAD ? UI_BAD : usual, ALIGN_CENTRE));
}

static void draw_well(const Ui *ui, Rect rect, bool pointed_at)
{
    ui_fill(ui, rect, 6, pointed_at ? UI_DIM : TOOL_FACE);
    ui_fill(ui, rect_grown(rect, -1), 5, TOOL_WELL);
}

static void draw_field(const Ui *ui, const Widget *field, bool pointed_at)
{
    const Vec middle = ui_middle(field->rect);
    const Align align = field->look.align;
    draw_well(ui, field->rect, pointed_at);
    ui_paragraph(ui, (Vec){align == ALIGN_LEFT ? field->rect.left + 8 : middle.x, middle.y},
                 field->rect.width - 14, 1, field->label,
                 LETTERING(TOOL_TEXT_SIZE, field->on ? WHITE : RGB(0x8aa3bcU), align));
}

static void draw_check(const Ui *ui, const Widget *check, bool pointed_at)
{
    const Vec middle = ui_middle(check->rect);
    const Pen at = pen_moved(&ui->pen, middle.x, middle.y);
    draw_well(ui, check->rect, pointed_at);
    if (!check->on)
        return;
    ui_fill(ui, check->rect, 6, UI_GOLD);
    draw_line(&at, (Vec){-6, 0}, (Vec){-2, 5}, 3, UI_INK);
    draw_line(&at, (Vec){-2, 5}, (Vec){6, -5}, 3, UI_INK);
}

static void draw_slider(const Ui *ui, const Widget *widget, bool pointed_at)
{
    const Rect track = widget->track;
    const double y = track.top + track.height / 2;
    const double knob = track.left + track.width * widget->amount;
    const Colour colour = widget->on ? UI_GOLD : WHITE;
    if (pointed_at)
        ui_fill(ui, widget->rect, 7, colour_faded(TOOL_FACE, 0.7));
    ui_text(ui, widget->rect.left + 6, y, widget->label, LETTERING(14, colour, ALIGN_LEFT));
    draw_line(&ui->pen, (Vec){track.left, y}, (Vec){track.left + track.width, y}, 5, TOOL_LIT);
    draw_line(&ui->pen, (Vec){track.left, y}, (Vec){knob + 0.01, y}, 5,
              widget->on ? UI_GOLD : UI_DIM);
    draw_circle(&ui->pen, knob, y, 7.5, colour);
    ui_text(ui, widget->rect.left + widget->rect.width - 6, y, widget->value,
            LETTERING(14, colour, ALIGN_RIGHT));
}

void tool_widget_draw(const Ui *ui, const Widget *widget, bool pointed_at, const Art *art)
{
    switch (widget->kind) {
    case WIDGET_PANEL:
        draw_panel(ui, widget->rect);
        break;
    case WIDGET_VEIL:
        ui_fill(ui, widget->rect, 0, colour_faded(TOOL_WELL, 0.55));
        break;
    case WIDGET_BUTTON:
    case WIDGET_GLYPH:
    case WIDGET_TOOL:
        draw_button(ui, widget, pointed_at, art);
        break;
    case WIDGET_TAB:
        draw_tab(ui, widget, pointed_at);
        break;
    case WIDGET_FIELD:
        draw_field(ui, widget, pointed_at);
        break;
    case WIDGET_CHECK:
        draw_check(ui, widget, pointed_at);
        break;
    case WIDGET_SLIDER:
        draw_slider(ui, widget, pointed_at);
        break;
    case WIDGET_SCROLL:
        ui_fill(ui, rect_grown(widget->rect, -3), 3, TOOL_WELL);
        ui_fill(ui, rect_grown(scroll_bar_knob(widget), -3), 3, pointed_at ? WHITE : UI_DIM);
        break;
    default: /* the screen's own view draws it */
        break;
    }
}

void widgets_draw_tip_within(const Ui *ui, const Widget *widget, Rect room)
{
    if (!widget || !widget->tip)
        return;
    const double width = fmin(WIDEST_TIP, room.width - 32);
    const Vec text =
        ui_paragraph(ui, (Vec){0, 0}, width, 4, widget->tip, LETTERING(TIP_SIZE, 0, ALIGN_LEFT));
    const Vec half = {text.x / 2 + 10, text.y / 2 + 4};
    const Vec wanted = ui_middle(widget->rect);
    const Vec at = {clamp(wanted.x, room.left + half.x + 6, room.left + room.width - half.x - 6),
                    clamp(wanted.y, room.top + half.y + 6, room.top + room.height - half.y - 6)};
    const Rect box = {at.x - half.x, at.y - half.y, 2 * half.x, 2 * half.y};
    ui_fill(ui, rect_grown(box, 1), 9, colour_faded(UI_INK, 0.6));
    ui_fill(ui, box, 8, UI_PAPER);
    ui_paragraph(ui, (Vec){box.left + 10, box.top + 4 + TIP_SIZE * LINE_SPACING / 2}, width, 4,
                 widget->tip, LETTERING(TIP_SIZE, UI_INK, ALIGN_LEFT));
}

void widgets_draw_tip(const Ui *ui, const Widget *widget)
{
    if (widget)
        widgets_draw_tip_within(ui, widget,
                                widget->kind == WIDGET_SLIDER
                                    ? (Rect){0, 0, widget->rect.left - 8, ui->height}
                                    : (Rect){0, 0, ui->width, widget->rect.top});
}
