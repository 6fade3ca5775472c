#include "render/views/ui.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "render/text/wrap.h"

Ui ui_on(DrawList *list, Font *font, const KeyNames *keys, double scale)
{
    const Pen pixels = pen_on(list);
    return (Ui){pen_scaled(&pixels, scale, scale),
                font,
                keys,
                scale,
                list->width / scale,
                list->height / scale,
                &usual_bindings,
                DEVICE_KEYBOARD,
                0};
}

TextStyle ui_text_style(const Ui *ui, Lettering lettering)
{
    return (TextStyle){(int)fmax(round(lettering.size * ui->scale), 1),
                       colour_faded(lettering.colour, ui->pen.opacity), lettering.even_digits,
                       lettering.flow};
}

static double write_word(const Ui *ui, double x, double y, Word text, Lettering lettering)
{
    const TextStyle style = ui_text_style(ui, lettering);
    const int width = font_measure(ui->font, text, style);
    const Vec at = pen_to_pixels(&ui->pen, (Vec){x, y + lettering.size * 0.35});
    if (style.colour && fabs(at.x) < 1e6 && fabs(at.y) < 1e6)
        font_draw(ui->font, ui->pen.list, (int)lround(at.x) - width * (int)lettering.align / 2,
                  (int)lround(at.y), text, style);
    return width / ui->scale;
}

double ui_text(const Ui *ui, double x, double y, const char *text, Lettering lettering)
{
    return write_word(ui, x, y, word_from(text), lettering);
}

double ui_text_width(const Ui *ui, const char *text, double size)
{
    return ui_text(ui, 0, 0, text, LETTERING(size, 0, ALIGN_LEFT));
}

static Word take_line(const Ui *ui, const char **text, double width, Lettering lettering)
{
    const int pixels = (int)fmin(width * ui->scale, INT_MAX);
    const Word line = wrap_first_line(ui->font, *text, pixels, ui_text_style(ui, lettering));
    *text += line.length + strspn(*text + line.length, " ");
    return line;
}

const char *ui_paragraph_overflow(const Ui *ui, double width, int most_lines, const char *text,
                                  double size)
{
    const Lettering lettering = {.size = size, .flow = text_flow(word_from(text))};
    for (int lines = 0; *text && lines < most_lines; lines++)
        take_line(ui, &text, width, lettering);
    return text;
}

/* As much as fits before "…". */
static double write_cut_short(const Ui *ui, Vec at, double width, const char *text,
                              Lettering lettering)
{
    const Word line =
        take_line(ui, &text, width - ui_text_width(ui, "…", lettering.size), lettering);
    char *shown = string_format("%.*s…%s", (int)line.length, line.text, text_closing_mark(line));
    const double used = ui_text(ui, at.x, at.y, shown, lettering);
    free(shown);
    return used;
}

Vec ui_paragraph(const Ui *ui, Vec at, double width, int most_lines, const char *text,
                 Lettering lettering)
{
    Vec taken = {0, 0};
    lettering.flow = text_flow(word_from(text));
    for (int lines = 1; *text && lines <= most_lines; lines++) {
        const Word line = take_line(ui, &text, width, lettering);
        const Vec place = {at.x, at.y + taken.y};
        const double used = *text && lines == most_lines
                                ? write_cut_short(ui, place, width, line.text, lettering)
                                : write_word(ui, place.x, place.y, line, lettering);
        taken = (Vec){fmax(taken.x, used), taken.y + lettering.size * LINE_SPACING};
    }
    return taken;
}

/* The control whose {name} begins there, or -1. It steps to the closing brace. */
static int read_control(const char **at, const char *end)
{
    const char *close = **at == '{' ? memchr(*at, '}', (size_t)min64(end - *at, 16)) : NULL;
    const int control = close ? word_find((Word){*at + 1, (size_t)(close - *at - 1)},
                                          NAMES_IN(control_infos, CONTROL_COUNT))
                              : -1;
    *at = control < 0 ? *at : close;
    return control;
}

char *ui_name_controls(const Ui *ui, Word written)
{
    enum { LONGEST = 4000 }; /* more than any sign can show */
    Buffer text = {0};
    Buffer own_words = {0};
    for (const char *at = written.text, *end = at + written.length;
         at < end && text.length < LONGEST; at++) {
        const int control = read_control(&at, end);
        if (control < 0) {
            buffer_add_char(&text, *at);
            buffer_add_char(&own_words, *at);
        } else {
            buffer_add_string(&text, ui_control_name(ui, control));
        }
    }
    /* A key's name at the start must not turn a Hebrew or Arabic sentence round. */
    const bool leftward = text_flow(word_from(buffer_string(&own_words))) == FLOW_RIGHT_TO_LEFT;
    char *named = string_format("%s%s", leftward ? "\u200f" : "", buffer_string(&text));
    buffer_free(&own_words);
    buffer_free(&text);
    return named;
}

void ui_fill(const Ui *ui, Rect rect, double radius, Colour colour)
{
    draw_box(&ui->pen, rect.left, rect.top, rect.left + rect.width, rect.top + rect.height, radius,
             colour);
}

void ui_panel(const Ui *ui, double left, double top, double width, double height, double radius)
{
    draw_box(&ui->pen, left, top, left + width, top + height, radius,
             colour_faded(UI_INK, height > 50 ? 0.88 : 0.74));
}

void ui_tag(const Ui *ui, Vec centre, const char *text, double size, Colour ink, Colour backing)
{
    const double half = ui_text_width(ui, text, size) / 2 + size * 0.45;
    draw_box(&ui->pen, centre.x - half, centre.y - size * 0.72, centre.x + half,
             centre.y + size * 0.72, size * 0.5, backing);
    ui_text(ui, centre.x, centre.y, text, LETTERING(size, ink, ALIGN_CENTRE));
}

double ui_key_cap(const Ui *ui, double left, double y, const char *name, Colour colour)
{
    const double width = fmax(26, ui_text_width(ui, name, 15) + 16);
    const double radius = ui->device == DEVICE_PAD ? 12 : 7;
    if (colour) {
        draw_box(&ui->pen, left, y - 11, left + width, y + 14, radius, RGB(0xb9aca0U));
        draw_box(&ui->pen, left, y - 13, left + width, y + 11, radius, UI_PAPER);
        ui_text(ui, left + width / 2, y - 1, name, LETTERING(15, UI_INK, ALIGN_CENTRE));
    }
    return width;
}

double ui_prompts(const Ui *ui, double left, double y, const Prompt *prompts, size_t count,
                  Colour colour)
{
    double x = left;
    for (size_t i = 0; i < count; i++) {
        x += i ? 22 : 0;
        x += ui_key_cap(ui, x, y, prompts[i].key, colour) + 8;
        x += ui_text(ui, x, y, prompts[i].action, LETTERING(17, colour, ALIGN_LEFT));
    }
    return x - left;
}

void ui_prompt_bar(const Ui *ui, double y, const Prompt *prompts, size_t count)
{
    const double width = ui_prompts(ui, 0, 0, prompts, count, 0);
    const double left = (ui->width - width) / 2;
    ui_panel(ui, left - 20, y - 23, width + 40, 46, 23);
    ui_prompts(ui, left, y, prompts, count, WHITE);
}
