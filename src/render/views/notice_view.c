#include "render/views/notice_view.h"

/* With its text as large as the room allows. */
static NoticeBox fit_notice(const Ui *ui, const char *text, Rect room)
{
    enum { LARGEST = 17, SMALLEST = 11, MOST_LINES = 6 };
    NoticeBox box = {.wrap = fmin(room.width - 48, 900), .lines = MOST_LINES};
    Vec taken;
    for (box.size = LARGEST;; box.size--) {
        taken = ui_paragraph(ui, (Vec){0, 0}, box.wrap, box.lines, text,
                             LETTERING(box.size, 0, ALIGN_CENTRE));
        if (taken.y + box.size * 0.9 <= room.height || box.size == SMALLEST)
            break;
    }
    const double height = fmin(taken.y + box.size * 0.9, room.height);
    box.lines = (int)(height / (box.size * LINE_SPACING));
    box.rect = (Rect){room.left + (room.width - taken.x) / 2 - 18, room.top + room.height - height,
                      taken.x + 36, height};
    return box;
}

NoticeBox notice_place(const Ui *ui, const App *app)
{
    if (!app->context.notice.ticks_left)
        return (NoticeBox){0};
    const NoticeRoom room = app_notice_room(app);
    NoticeBox box = fit_notice(ui, buffer_string(&app->context.notice.text), room.rect);
    const double spare = room.rect.height - box.rect.height;
    box.hides_prompts = spare < room.prompts;
    /* In their place, it is centred where they were. */
    box.rect.top -= box.hides_prompts ? clamp((room.prompts - 10 - box.rect.height) / 2, 0, spare)
                                      : room.prompts;
    return box;
}

void notice_draw(const Ui *ui, const Notice *notice, NoticeBox box)
{
    if (!notice->ticks_left)
        return;
    const Rect rect = box.rect;
    Ui fading = *ui;
    fading.pen = pen_faded(&ui->pen, notice->ticks_left / 15.0);
    if (!notice->bad) /* a rim sets it off from clouds and from a page */
        ui_fill(&fading, rect_grown(rect, 2), 16, INK_SOFT);
    ui_fill(&fading, rect, 14, notice->bad ? RGB(0xb8403cU) : UI_PAPER);
    ui_paragraph(&fading, (Vec){rect.left + rect.width / 2, rect.top + box.size * 1.1}, box.wrap,
                 box.lines, buffer_string(&notice->text),
                 LETTERING(box.size, notice->bad ? WHITE : UI_INK, ALIGN_CENTRE));
}
