#include "render/views/ui.h"

#include <string.h>

#include "base/encoding.h"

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

static double write_word(const Ui *ui, double x, double y, Word text, Lettering lettering)
{
    const TextStyle style = {(int)lround(lettering.size * ui->scale),
                             colour_faded(lettering.colour, ui->pen.opacity),
                             lettering.even_digits};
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

/* As many whole words as fit, or as many letters of one that is too long by itself. */
static Word first_line(const Ui *ui, const char *text, double width, double size)
{
    const char *end = text + strlen(text);
    Word words = {text, 0};
    double used = 0;
    for (const char *at = text; at < end;) {
        const char *letter = at;
        if (utf8_next(&at, end) == ' ')
            words.length = (size_t)(letter - text);
        used += write_word(ui, 0, 0, (Word){letter, (size_t)(at - letter)},
                           LETTERING(size, 0, ALIGN_LEFT));
        if (used > width && letter > text)
            return words.length ? words : (Word){text, (size_t)(letter - text)};
    }
    return word_from(text);
}

Vec ui_paragraph(const Ui *ui, Vec at, double width, int most_lines, const char *text,
                 Lettering lettering)
{
    Vec taken = {0, 0};
    for (int lines = 1; *text && lines <= most_lines; lines++) {
        const Word line = first_line(ui, text, width, lettering.size);
        text += line.length + strspn(text + line.length, " ");
        const double used = write_word(ui, at.x, at.y + taken.y, line, lettering);
        if (*text && lines == most_lines) {
            const double line_end = at.x + used * (1 - (int)lettering.align / 2.0);
            ui_text(ui, line_end, at.y + taken.y, "…",
                    LETTERING(lettering.size, lettering.colour, ALIGN_LEFT));
        }
        taken = (Vec){fmax(taken.x, used), taken.y + lettering.size * LINE_SPACING};
    }
    return taken;
}

char *ui_name_controls(const Ui *ui, Word written)
{
    enum { LONGEST = 600 };
    Buffer text = {0};
    for (const char *at = written.text, *end = at + written.length;
         at < end && text.length < LONGEST; at++) {
        const char *close = *at == '{' ? memchr(at, '}', (size_t)min64(end - at, 16)) : NULL;
        const int control = close ? word_find((Word){at + 1, (size_t)(close - at - 1)},
                                              NAMES_IN(control_infos, CONTROL_COUNT))
                                  : -1;
        if (control < 0) {
            buffer_add_char(&text, *at);
            continue;
        }
        buffer_add_string(&text, ui_control_name(ui, control));
        at = close;
    }
    return buffer_take(&text);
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
