#include "render/views/field_view.h"

static void draw_excerpt(const Ui *ui, const FieldExcerpt *excerpt, double size)
{
    const Word text = {buffer_string(&excerpt->text), excerpt->text.length};
    const Lettering lettering = {.size = size, .colour = UI_INK, .flow = excerpt->flow};
    const TextStyle style = ui_text_style(ui, lettering);
    const double cursor = font_cursor(ui->font, text, excerpt->cursor, style) / ui->scale;
    const double from = font_cursor(ui->font, text, excerpt->unfinished_from, style) / ui->scale;
    const double to = font_cursor(ui->font, text, excerpt->unfinished_to, style) / ui->scale;
    const double x = fmin(2, ui->width - 12 - cursor);
    const double y = ui->height / 2;
    const double half = size * 0.66;
    if (excerpt->selected)
        draw_box(&ui->pen, x - 2, y - half, x + font_measure(ui->font, text, style) / ui->scale + 2,
                 y + half, 3, UI_GOLD);
    if (from != to)
        draw_box(&ui->pen, x + fmin(from, to), y + half - 0.5, x + fmax(from, to), y + half + 2, 0,
                 PAPER_TEAL);
    ui_text(ui, x, y, text.text, lettering);
    draw_box(&ui->pen, x + cursor, y - half, x + cursor + 2, y + half, 0, UI_INK);
}

/* On a picture of its own, which cuts it off at the edges. */
void field_draw(const Ui *ui, const TextField *field, Rect box, double text_size)
{
    const Vec corner = pen_to_pixels(&ui->pen, (Vec){box.left, box.top});
    DrawList part = {.width = (int)(box.width * ui->scale),
                     .height = (int)(box.height * ui->scale)};
    const Ui inside = ui_on(&part, ui->font, ui->keys, ui->scale);
    FieldExcerpt excerpt = text_field_excerpt(field);
    draw_excerpt(&inside, &excerpt, text_size);
    draw_list_add_whole(ui->pen.list, &part, (int)corner.x, (int)corner.y, WHITE);
    buffer_free(&excerpt.text);
}
