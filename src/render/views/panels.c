#include "render/views/panels.h"

#include <stdlib.h>

#include "base/path.h"
#include "render/views/icons.h"

#define BUTTON RGB(0x35587cU)
#define BUTTON_LIT RGB(0x4b74a0U)

enum { MESSAGES_SHOWN = 4 };

static void draw_slider(const Ui *ui, const Widget *widget, bool pointed_at)
{
    const Rect track = slider_track(widget->rect);
    const double y = track.top + track.height / 2;
    const double knob = track.left + track.width * widget->amount;
    const Colour colour = widget->on ? UI_GOLD : WHITE;
    if (pointed_at)
        ui_fill(ui, widget->rect, 7, colour_faded(BUTTON, 0.7));
    ui_text(ui, widget->rect.left + 6, y, widget->label, LETTERING(14, colour, ALIGN_LEFT));
    draw_line(&ui->pen, (Vec){track.left, y}, (Vec){track.left + track.width, y}, 5, BUTTON_LIT);
    draw_line(&ui->pen, (Vec){track.left, y}, (Vec){knob + 0.01, y}, 5,
              widget->on ? UI_GOLD : UI_DIM);
    draw_circle(&ui->pen, knob, y, 7.5, colour);
    ui_text(ui, widget->rect.left + widget->rect.width - 6, y, widget->value,
            LETTERING(14, colour, ALIGN_RIGHT));
}

static void draw_widget(const Ui *ui, const Widget *widget, bool pointed_at, const Art *art)
{
    const Rect rect = widget->rect;
    const Vec middle = {rect.left + rect.width / 2, rect.top + rect.height / 2};
    const Colour face =
        widget->on ? UI_GOLD : (pointed_at && !widget->disabled ? BUTTON_LIT : BUTTON);
    const Colour ink = widget->on ? UI_INK : colour_faded(WHITE, widget->disabled ? 0.4 : 1);
    switch (widget->kind) {
    case WIDGET_PANEL:
        if (rect.width < ui->width - 1) /* a rim sets it off from a night sky */
            ui_fill(ui, (Rect){rect.left - 2, rect.top - 2, rect.width + 4, rect.height + 4}, 14,
                    BUTTON_LIT);
        ui_fill(ui, rect, rect.width >= ui->width - 1 ? 0 : 12, UI_INK);
        break;
    case WIDGET_BUTTON:
        ui_fill(ui, rect, 8, face);
        ui_paragraph(ui, middle, rect.width - 10, 1, widget->label,
                     LETTERING(15, ink, ALIGN_CENTRE));
        break;
    case WIDGET_LABEL:
        ui_text(ui, middle.x, middle.y, widget->label, LETTERING(14, WHITE, ALIGN_CENTRE));
        break;
    case WIDGET_TOOL: {
        const Pen at = pen_moved(&ui->pen, middle.x, rect.top + 24);
        ui_fill(ui, rect, 9, face);
        icon_draw(&at, art, widget->argument);
        ui_text(ui, middle.x, rect.top + rect.height - 10, widget->label,
                LETTERING(12, ink, ALIGN_CENTRE));
        break;
    }
    case WIDGET_SLIDER:
        draw_slider(ui, widget, pointed_at);
        break;
    }
}

void panels_draw_widgets(const Ui *ui, const Widgets *widgets, ScreenPoint pointer, const Art *art)
{
    const Widget *pointed_at = widgets_at(widgets, pointer);
    for (int i = 0; i < widgets->count; i++)
        draw_widget(ui, &widgets->items[i], &widgets->items[i] == pointed_at, art);
}

void panels_draw_tip(const Ui *ui, const Widgets *widgets, ScreenPoint pointer)
{
    const Widget *widget = widgets_at(widgets, pointer);
    if (!widget || !widget->tip)
        return;
    const Rect rect = widget->rect;
    const double half = ui_text_width(ui, widget->tip, 15) / 2 + 12;
    Vec at = {clamp(rect.left + rect.width / 2, half, ui->width - half),
              rect.top > ui->height / 2 ? rect.top - 22 : rect.top + rect.height + 24};
    if (widget->kind == WIDGET_SLIDER)
        at = (Vec){rect.left - half - 8, rect.top + rect.height / 2};
    ui_tag(ui, at, widget->tip, 15, UI_INK, UI_PAPER);
}

typedef struct {
    char *texts[2 + MESSAGES_SHOWN + 1];
    Colour colours[2 + MESSAGES_SHOWN + 1];
    int count, messages;
} Rows;

static void add_row(Rows *rows, Colour colour, char *text)
{
    rows->colours[rows->count] = colour;
    rows->texts[rows->count++] = text;
}

static void add_messages(Rows *rows, const Diagnostics *messages, const char *stage_path)
{
    for (size_t i = 0; i < messages->count && rows->messages <= MESSAGES_SHOWN;
         i++, rows->messages++) {
        const Diagnostic *item = &messages->items[i];
        const bool error = item->severity == SEVERITY_ERROR;
        char *text;
        if (rows->messages == MESSAGES_SHOWN)
            text = string_format("There is more: \"island-hop check\" lists it all.");
        else if (item->line && word_is(word_from(item->file), stage_path))
            text =
                string_format("Line %d%s: %s", item->line, error ? "" : ", warning", item->message);
        else
            text = diagnostic_brief(item);
        add_row(rows, error ? UI_BAD : UI_GOLD, text);
    }
}

static void add_verdict(Rows *rows, const App *app)
{
    const Verdict *verdict = background_check_verdict(&app->check);
    Buffer text = {0};
    if (verdict) {
        verdict_describe(&text, verdict);
        text.data[0] = (char)(text.data[0] - 'a' + 'A');
    }
    if (background_check_is_busy(&app->check))
        buffer_add_string(&text, verdict ? "; measuring how fair it is…" : "Looking for a route…");
    else if (background_check_is_starved(&app->check))
        buffer_add_string(&text, verdict ? "; there is too little memory to measure how fair it is"
                                         : "There is too little memory to look for a route");
    const Colour colour =
        !verdict ? UI_DIM : (verdict->finishable == ANSWER_YES ? UI_GOOD : UI_BAD);
    if (text.length)
        add_row(rows, colour, buffer_take(&text));
    if (verdict)
        add_messages(rows, &verdict->findings, app->file.path);
    add_messages(rows, &app->file.warnings, app->file.path);
}

double panels_draw_status(const Ui *ui, const App *app, double left, double top, double width,
                          bool with_verdict)
{
    Rows rows = {0};
    if (stage_file_is_orphaned(&app->file)) {
        add_row(&rows, UI_GOLD,
                string_format("%s has been deleted or moved. Ctrl+S writes it again.",
                              path_name(app->file.path)));
    } else if (app->file.problems.count) {
        add_row(&rows, WHITE,
                string_format("%s has a mistake, so the last good stage is still running.",
                              path_name(app->file.path)));
        add_messages(&rows, &app->file.problems, app->file.path);
    } else if (with_verdict) {
        add_verdict(&rows, app);
    }
    Vec size = {0, 0};
    for (int pass = 0; pass < 2 && rows.count; pass++) {
        if (pass)
            ui_fill(ui, (Rect){left, top, size.x + 32, size.y + 12}, 14, colour_faded(UI_INK, 0.9));
        size.y = 0;
        for (int i = 0; i < rows.count; i++) {
            const Vec taken =
                ui_paragraph(ui, (Vec){left + 16, top + 19 + size.y}, width - 32, 3, rows.texts[i],
                             LETTERING(16, pass ? rows.colours[i] : 0, ALIGN_LEFT));
            size = (Vec){fmax(size.x, taken.x), size.y + taken.y + 4};
        }
    }
    for (int i = 0; i < rows.count; i++)
        free(rows.texts[i]);
    return top + size.y + 12;
}

static void draw_jump_plot(const Ui *ui, Rect panel, const Leap *jump)
{
    const Trail *path = &jump->path;
    const double base = panel.top + 134;
    ui_text(ui, panel.left + 14, panel.top + 22, "Tuning", LETTERING(20, WHITE, ALIGN_LEFT));
    draw_line(&ui->pen, (Vec){panel.left + 16, base}, (Vec){panel.left + panel.width - 16, base}, 2,
              UI_GOOD);
    if (path->count < 2)
        return;
    const Length reach = path->items[path->count - 1].x;
    const double scale = fmin(fmin(34, 88 / fmax(units(jump->height), 0.1)),
                              (panel.width - 60) / fmax(units(reach), 0.1));
    for (size_t i = 0; i < path->count; i++)
        draw_circle(&ui->pen,
                    panel.left + panel.width / 2 + units(path->items[i].x - reach / 2) * scale,
                    base - units(path->items[i].y) * scale, 2, UI_GOLD);
    char *text = string_format(
        "%s high, %s far, %d ticks", number_text(round_div(jump->height, UNIT / 100) * 10).text,
        number_text(round_div(reach, UNIT / 100) * 10).text, (int)path->count - 1);
    ui_text(ui, panel.left + panel.width - 14, panel.top + 22, text,
            LETTERING(14, UI_DIM, ALIGN_RIGHT));
    free(text);
}

void panels_draw_tuner(const Ui *ui, const App *app)
{
    Widgets widgets = {0};
    tuner_lay_out(&app->tuner, &app->file, app->screen, &widgets);
    panels_draw_widgets(ui, &widgets, app->pointer, NULL);
    const Rect panel = widgets.items[0].rect;
    draw_jump_plot(ui, panel, &app->tuner.jump);

    /* A bar shows that the wheel has more sliders to give. */
    const double top = widgets.items[1].rect.top;
    const double height =
        widgets.items[widgets.count - 3].rect.top + widgets.items[1].rect.height - top;
    const double thumb = height * (widgets.count - 3) / SLIDER_COUNT;
    ui_fill(ui, (Rect){panel.left + panel.width - 10, top, 5, height}, 2.5, BUTTON);
    ui_fill(ui,
            (Rect){panel.left + panel.width - 10, top + (height - thumb) * widgets.items[0].amount,
                   5, thumb},
            2.5, UI_DIM);
    panels_draw_tip(ui, &widgets, app->pointer);
}

static const char *folder_and_name(const char *path)
{
    const char *start = path_name(path);
    for (start -= start > path; start > path && start[-1] != '/';)
        start--;
    return start;
}

void panels_draw_question(const Ui *ui, const App *app)
{
    Widgets widgets = {0};
    question_lay_out(app->question, app->screen, app->device == DEVICE_PAD ? ui->keys : NULL,
                     &widgets);
    const Rect panel = widgets.items[0].rect;
    canvas_tint(ui->pen.canvas, colour_faded(UI_INK, 0.4));
    panels_draw_widgets(ui, &widgets, app->pointer, NULL);
    ui_text(ui, ui->width / 2, panel.top + 40, questions[app->question].title,
            LETTERING(28, WHITE, ALIGN_CENTRE));
    ui_paragraph(ui, (Vec){ui->width / 2, panel.top + 76}, panel.width - 60, 1,
                 app->offered.stage ? folder_and_name(app->offered.stage)
                                    : path_name(app->file.path),
                 LETTERING(17, UI_GOLD, ALIGN_CENTRE));
    ui_paragraph(ui, (Vec){ui->width / 2, panel.top + 106}, panel.width - 50, 2,
                 questions[app->question].detail, LETTERING(16, UI_DIM, ALIGN_CENTRE));
}
