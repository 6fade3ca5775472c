#include "render/views/overlay.h"

#include <stdlib.h>

#include "render/scene.h"

void overlay_draw_pointer(const Ui *ui, ScreenPoint pointer, Position position)
{
    char *text =
        string_format("%s, %s", number_text(position.x).text, number_text(position.y).text);
    const double half = ui_text_width(ui, text, 14) / 2 + 8;
    ui_tag(ui, (Vec){fmin(pointer.x + 14 + half, ui->width - half), pointer.y + 28}, text, 14,
           UI_INK, UI_PAPER);
    free(text);
}

void overlay_draw(const Markup *markup, const Run *run, ScreenPoint pointer, double blend)
{
    const Ui *ui = markup->ui;
    const Vec cat = scene_cat_at(&run->play, blend);
    annotate_grid(markup, ui->height - 14);
    annotate_pieces(markup, &run->play, blend);
    annotate_path(markup, run->trail.items, run->trail.count, WHITE);
    draw_frame(markup->world,
               (Area){cat.x - units(CAT_HALF_WIDTH), cat.x + units(CAT_HALF_WIDTH), cat.y,
                      cat.y + units(CAT_HEIGHT)},
               markup_length(markup, 1.5), WHITE);

    const Area seen = pen_visible(markup->world);
    const double x = mix(seen.left, seen.right, pointer.x / ui->width);
    const double y = mix(seen.top, seen.bottom, pointer.y / ui->height);
    if (pointer.x > 0 || pointer.y > 0)
        overlay_draw_pointer(ui, pointer, (Position){llround(x * 10) * 100, llround(y * 10) * 100});
}
