#include "render/views/widget_view.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "render/views/badges.h"

#define FACE RGB(0xf5ead3U)
#define FOCUS_ROW RGB(0xffe9a3U)
#define UNLIT RGB(0xcbb994U)

static Rect lowered(Rect rect, double by)
{
    return (Rect){rect.left, rect.top + by, rect.width, rect.height};
}

/* --- On a page --- */

void paper_draw_panel(const Ui *ui, Rect panel)
{
    ui_fill(ui, rect_grown(lowered(panel, 5), 3), 29, colour_faded(UI_INK, 0.22));
    ui_fill(ui, rect_grown(panel, 3), 29, PAPER_EDGE);
    ui_fill(ui, panel, 26, UI_PAPER);
}

/* The focus has an outline as well as a colour. Returns the face. */
static Rect draw_cap(const Ui *ui, Rect rect, double radius, bool focused, Colour face)
{
    const Rect top = {rect.left, rect.top, rect.width, rect.height - 4};
    if (focused)
        ui_fill(ui, rect_grown(rect, 2.5), radius + 2.5, UI_INK);
    ui_fill(ui, rect, radius, focused ? RGB(0xe09a22U) : PAPER_EDGE);
    ui_fill(ui, top, radius, focused ? UI_GOLD : face);
    return top;
}

void paper_draw_row(const Ui *ui, Rect rect, bool focused)
{
    if (focused)
        ui_fill(ui, rect_grown(rect, 2), 14, UI_INK);
    ui_fill(ui, rect, 12, focused ? FOCUS_ROW : FACE);
}

static void draw_button(const Ui *ui, const Widget *item, bool focused, Colour face)
{
    const Vec middle = ui_middle(draw_cap(ui, item->rect, 14, focused, face));
    const double width = ui_text(ui, middle.x, middle.y, item->label,
                                 LETTERING(item->rect.height > 45 ? 22 : 20, UI_INK, ALIGN_CENTRE));
    if (focused && item->rect.width - width > 70)
        badge_paw(ui, (Vec){item->rect.left + 22, middle.y}, 19, RGB(0x8a4a1fU));
}

void paper_draw_button(const Ui *ui, Rect rect, const char *label)
{
    draw_button(ui, &(Widget){.rect = rect, .label = (char *)label}, true, FACE);
}

static void draw_tab(const Ui *ui, const Widget *item, bool focused)
{
    const bool open = item->on;
    const Vec middle = ui_middle(item->rect);
    const Rect pill = rect_grown(item->rect, -3);
    if (focused)
        ui_fill(ui, rect_grown(pill, 3), 22, open ? UI_GOLD : UI_INK);
    if (open || focused)
        ui_fill(ui, pill, 19, open ? UI_INK : FOCUS_ROW);
    ui_text(ui, middle.x, middle.y, item->label,
            LETTERING(20, open ? WHITE : INK_SOFT, ALIGN_CENTRE));
}

static void draw_setting(const Ui *ui, const Widget *item, bool focused)
{
    const bool slides = item->kind == WIDGET_SLIDER;
    const double y = ui_middle(item->track).y;
    const double right = item->track.left + item->track.width;
    const double left = slides ? item->track.left : right - 24;
    const double knob = mix(left, right, item->amount);
    const double thickness = slides ? 8 : 26;
    paper_draw_row(ui, item->rect, focused);
    ui_text(ui, item->rect.left + 18, y, item->label, LETTERING(20, UI_INK, ALIGN_LEFT));
    draw_line(&ui->pen, (Vec){left, y}, (Vec){right, y}, thickness, UNLIT);
    if (item->amount > 0)
        draw_line(&ui->pen, (Vec){left, y}, (Vec){knob, y}, thickness, PAPER_TEAL);
    if (slides)
        draw_circle(&ui->pen, knob, y, 12, PAPER_TEAL);
    draw_circle(&ui->pen, knob, y, slides ? 8.5 : 10, WHITE);
    ui_text(ui, item->rect.left + item->rect.width - 18, y, item->value,
            LETTERING(20, UI_INK, ALIGN_RIGHT));
}

static void draw_choice(const Ui *ui, const Widget *item, bool focused)
{
    const double y = ui_middle(item->rect).y;
    const double left = item->track.left;
    const double right = left + item->track.width;
    paper_draw_row(ui, item->rect, focused);
    ui_text(ui, item->rect.left + 18, y, item->label, LETTERING(20, UI_INK, ALIGN_LEFT));
    ui_text(ui, (left + right) / 2, y, item->value, LETTERING(20, UI_INK, ALIGN_CENTRE));
    badge_chevron(ui, (Vec){left, y}, -16, item->amount > 0 ? PAPER_TEAL : UNLIT);
    badge_chevron(ui, (Vec){right, y}, 16, item->amount < 1 ? PAPER_TEAL : UNLIT);
}

static void draw_key(const Ui *ui, const Widget *item, bool focused)
{
    const Vec middle = ui_middle(item->rect);
    const bool capped = item->key != KEY_NONE || focused;
    const char *name = item->key == KEY_NONE ? "+" : ui_key_name(ui, item->key);
    if (capped)
        draw_cap(ui, item->rect, 9, focused, FACE);
    ui_paragraph(ui, (Vec){middle.x, middle.y - 2}, item->rect.width - 16, 1,
                 focused && item->on ? "Press…" : name,
                 LETTERING(16, capped ? UI_INK : INK_SOFT, ALIGN_CENTRE));
}

static void draw_callout(const Ui *ui, const Widget *widget)
{
    const double tip = widget->rect.left;
    const double y = widget->rect.top + widget->rect.height / 2;
    draw_polygon(&ui->pen, POINTS({tip, y}, {tip + 12, y - 8}, {tip + 12, y + 8}), UI_GOLD);
    ui_tag(ui, (Vec){tip + 18 + ui_text_width(ui, widget->label, 20) / 2, y}, widget->label, 20,
           UI_INK, UI_GOLD);
}

/* Only plain letters can bob one by one: others take several bytes, or join, or run leftward. */
static size_t banner_part(const char *text, size_t from)
{
    enum { MOST_BOBBING = 60 };
    const size_t length = strlen(text);
    for (size_t i = 0; i < length; i++) {
        if (i == MOST_BOBBING || (uint8_t)text[i] > 127)
            return length - from;
    }
    return 1;
}

/* Outlined letters, the last word in orange. */
void paper_draw_banner(const Ui *ui, const Widget *banner)
{
    enum { OUTLINE_COPIES = 12 };
    static const Colour faces[] = {UI_PAPER, RGB(0xffb347U)};
    const char *text = banner->label;
    const double size = banner->look.size;
    const double rim = size / 17;
    const double left =
        banner->rect.left - ui_text_width(ui, text, size) * (int)banner->look.align / 2;
    for (int coat = 0; coat < 2; coat++) {
        for (size_t i = 0; text[i]; i += banner_part(text, i)) {
            char *letter = mem_copy_text(text + i, banner_part(text, i));
            /* Back from its right side, which keeps the kerning before it. */
            char *so_far = mem_copy_text(text, i + banner_part(text, i));
            const double x =
                left + ui_text_width(ui, so_far, size) - ui_text_width(ui, letter, size);
            free(so_far);
            const double y = banner->rect.top + size * 0.035 * sin(ui->time * 2 - (double)i * 0.6);
            for (int copy = 0; !coat && copy < OUTLINE_COPIES; copy++) {
                const double down = sin(copy * TURN / OUTLINE_COPIES);
                ui_text(ui, x + rim * cos(copy * TURN / OUTLINE_COPIES),
                        y + rim * down * (down > 0 ? 1.7 : 1), letter,
                        LETTERING(size, UI_INK, ALIGN_LEFT));
            }
            ui_text(ui, x, y, letter,
                    LETTERING(size, coat ? faces[!strchr(text + i, ' ')] : 0, ALIGN_LEFT));
            free(letter);
        }
    }
}

void widgets_draw_prompts(const Ui *ui, const Layout *layout, const Widget *focused)
{
    const bool pad = ui->device == DEVICE_PAD;
    const Prompt *shortcut = pad ? NULL : layout->shortcuts;
    char turn[40];
    snprintf(turn, sizeof turn, "%s %s", pad ? ui_key_name(ui, PAD_LEFT_SHOULDER) : "PgUp",
             pad ? ui_key_name(ui, PAD_RIGHT_SHOULDER) : "PgDn");
    struct {
        Prompt *items;
        size_t count, capacity;
    } prompts = {0};
    if (focused->track.width > 0)
        LIST_PUSH(&prompts, (Prompt){"← →", "change"});
    else if (!shortcut) /* they need its room */
        LIST_PUSH(&prompts, (Prompt){ui_menu_key_name(ui, KEY_ENTER, PAD_A),
                                     focused->kind == WIDGET_STAGE ? "play" : "choose"});
    if (focused->kind == WIDGET_KEY)
        LIST_PUSH(&prompts, (Prompt){ui_menu_key_name(ui, KEY_DELETE, PAD_X), "remove"});
    if (layout->sheets > 1)
        LIST_PUSH(&prompts, (Prompt){turn, layout->turning});
    if (layout->back)
        LIST_PUSH(&prompts, (Prompt){ui_menu_key_name(ui, KEY_ESCAPE, PAD_B), layout->back});
    for (; shortcut && shortcut->key; shortcut++)
        LIST_PUSH(&prompts, *shortcut);
    ui_prompt_bar(ui, ui->height - 33, prompts.items, prompts.count);
    free(prompts.items);
}

/* --- Anywhere --- */

static void draw_text(const Ui *ui, const Widget *widget, bool page)
{
    static const Colour inks[][2] = {[TEXT_PLAIN] = {WHITE, UI_INK},
                                     [TEXT_SOFT] = {UI_DIM, INK_SOFT},
                                     [TEXT_ACCENT] = {UI_GOLD, RED_DARK},
                                     [TEXT_BAD] = {UI_BAD, RED_DARK}};
    const TextLook look = widget->look;
    char *named = widget->names_controls ? ui_name_controls(ui, word_from(widget->label)) : NULL;
    ui_paragraph(ui, (Vec){widget->rect.left, widget->rect.top}, widget->rect.width, widget->lines,
                 named ? named : widget->label,
                 LETTERING(look.size, inks[look.emphasis][page], look.align));
    free(named);
}

static void draw_on_page(const Ui *ui, const Layout *layout, const Widget *widget, bool focused)
{
    const Colour face = layout->items[0].kind == WIDGET_PANEL ? FACE : UI_PAPER;
    switch (widget->kind) {
    case WIDGET_PANEL:
        paper_draw_panel(ui, widget->rect);
        break;
    case WIDGET_BANNER:
        paper_draw_banner(ui, widget);
        break;
    case WIDGET_CALLOUT:
        draw_callout(ui, widget);
        break;
    case WIDGET_BUTTON:
        draw_button(ui, widget, focused, face);
        break;
    case WIDGET_TAB:
        draw_tab(ui, widget, focused);
        break;
    case WIDGET_ARROW:
        badge_chevron(ui, ui_middle(draw_cap(ui, widget->rect, 20, focused, face)),
                      18.0 * widget->action.argument, UI_INK);
        break;
    case WIDGET_SLIDER:
    case WIDGET_SWITCH:
        draw_setting(ui, widget, focused);
        break;
    case WIDGET_CHOICE:
        draw_choice(ui, widget, focused);
        break;
    case WIDGET_KEY:
        draw_key(ui, widget, focused);
        break;
    default: /* the page's own view draws it */
        break;
    }
}

void widgets_draw(const Ui *ui, const Layout *layout, const Widget *current, const Art *art)
{
    for (const Widget *item = layout->items; item < layout->items + layout->count; item++) {
        if (item->kind == WIDGET_TEXT)
            draw_text(ui, item, layout->page);
        else if (layout->page)
            draw_on_page(ui, layout, item, item == current);
        else
            tool_widget_draw(ui, item, item == current, art);
    }
}
