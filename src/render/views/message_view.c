#include "render/views/message_view.h"

#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "base/memory.h"
#include "base/path.h"
#include "render/cat/cat.h"
#include "render/views/widget_view.h"

#define SKY RGB(0x9fd3f0U)
#define STRIP RGB(0xf5ead3U)
#define ERROR_INK RGB(0xb8403cU)
#define WARNING_INK RGB(0x8a6410U)
#define MARGIN 18.0
#define LEFT 46.0
#define HEAD 112.0
#define FOOT 92.0
#define TALLEST_LIST 420.0
#define QUOTE_SIZE 17.0

/* The line, with the word at fault underlined. One that is too long loses its beginning. */
static void draw_quote(const Ui *ui, const Diagnostic *item, double top)
{
    const double width = ui->width - 2 * LEFT;
    const char *end = item->excerpt + strlen(item->excerpt);
    const char *fault = item->excerpt;
    for (int32_t i = 0; i < item->caret && fault < end; i++)
        utf8_next(&fault, end);
    char *before = mem_copy_text(item->excerpt, (size_t)(fault - item->excerpt));
    char *word = mem_copy_text(fault, strcspn(fault, " "));
    const char *shown = before;
    while (*shown && ui_text_width(ui, shown, QUOTE_SIZE) > width * 0.7)
        utf8_next(&shown, shown + strlen(shown));

    ui_fill(ui, (Rect){LEFT, top, width, 36}, 9, STRIP);
    const Lettering lettering = LETTERING(QUOTE_SIZE, UI_INK, ALIGN_LEFT);
    const double x = LEFT + 14 + ui_text(ui, LEFT + 14, top + 16, shown, lettering);
    const double room = LEFT + width - 30 - x;
    ui_paragraph(ui, (Vec){x, top + 16}, room, 1, fault, lettering);
    ui_fill(ui, (Rect){x, top + 27, clamp(ui_text_width(ui, word, QUOTE_SIZE), 14, room), 3}, 1.5,
            ERROR_INK);
    free(before);
    free(word);
}

/* Returns its height. */
static double draw_message(const Ui *ui, const Diagnostic *item, double top, bool shown)
{
    const double width = ui->width - 2 * LEFT;
    const bool error = item->severity == SEVERITY_ERROR;
    char *place = item->line ? string_format("%s, line %d%s", path_name(item->file), item->line,
                                             error ? "" : ", warning")
                             : mem_copy_string(item->file);
    const Colour place_ink = error ? ERROR_INK : WARNING_INK;
    double y = top + ui_paragraph(ui, (Vec){LEFT, top + 10}, width, 2, place,
                                  LETTERING(16, shown ? place_ink : 0, ALIGN_LEFT))
                         .y;
    y += ui_paragraph(ui, (Vec){LEFT, y + 13}, width, 4, item->message,
                      LETTERING(19, shown ? UI_INK : 0, ALIGN_LEFT))
             .y;
    free(place);
    if (!item->excerpt || !*item->excerpt)
        return y + 20 - top;
    if (shown)
        draw_quote(ui, item, y + 8);
    return y + 62 - top;
}

/* From `*next`, as many as fit in `room` and at least one. Returns their height. */
static double draw_messages(const Ui *ui, const Diagnostics *messages, double room, bool shown,
                            size_t *next)
{
    double used = 0;
    for (; *next < messages->count; ++*next) {
        const Diagnostic *item = &messages->items[*next];
        if (used > 0 && used + draw_message(ui, item, 0, false) > room)
            break;
        used += draw_message(ui, item, HEAD + used, shown);
    }
    return used;
}

double message_view_height(const Ui *ui, const Diagnostics *messages)
{
    size_t next = 0;
    return HEAD + draw_messages(ui, messages, TALLEST_LIST, false, &next) + FOOT;
}

Rect message_view_button(const Ui *ui)
{
    return (Rect){ui->width - LEFT - 170, ui->height - FOOT + 6, 170, 44};
}

size_t message_view_draw(const Ui *ui, const Diagnostics *messages, size_t first, int seconds_left)
{
    const Rect button = message_view_button(ui);
    draw_list_tint(ui->pen.list, SKY);
    paper_draw_panel(ui, (Rect){MARGIN, MARGIN, ui->width - 2 * MARGIN, ui->height - 2 * MARGIN});
    const Pen seat = pen_moved(&ui->pen, LEFT + 32, 92);
    const Pen cat = pen_scaled(&seat, 54, -54);
    cat_draw(&cat, &(Pose){{[POSE_FACING] = 1, [POSE_SIT] = 1}}, 1);
    ui_text(ui, LEFT + 82, 68, "That could not be opened", LETTERING(30, UI_INK, ALIGN_LEFT));

    size_t next = first;
    draw_messages(ui, messages, ui->height - HEAD - FOOT + 2, true, &next);
    Buffer foot = {0};
    if (first > 0 || next < messages->count)
        buffer_format(&foot, "%zu to %zu of %zu: ↑ and ↓ scroll.  ", first + 1, next,
                      messages->errors + messages->warnings);
    if (seconds_left)
        buffer_format(&foot, "Closes in %d s if left alone.", seconds_left);
    ui_paragraph(ui, (Vec){LEFT, button.top + 21}, button.left - LEFT - 20, 1, buffer_string(&foot),
                 LETTERING(15, INK_SOFT, ALIGN_LEFT));
    buffer_free(&foot);
    paper_draw_button(ui, button, "Close");
    return next;
}
