#include "render/views/status_view.h"

#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "playtest/report.h"

enum { MESSAGES_SHOWN = 4, MOST_ROWS = 4 + MESSAGES_SHOWN + 1 };

typedef struct {
    char *texts[MOST_ROWS];
    Colour colours[MOST_ROWS];
    int count, messages;
    bool brief; /* it has only the first error, since something else lists them all */
} Rows;

static void add_row(Rows *rows, Colour colour, char *text)
{
    rows->colours[rows->count] = colour;
    rows->texts[rows->count++] = text;
}

static bool is_about(const Diagnostic *item, const char *path)
{
    char *printable = printable_copy(path); /* as a message keeps it */
    const bool same = strcmp(item->file, printable) == 0;
    free(printable);
    return same;
}

static void add_messages(Rows *rows, const Diagnostics *messages, const char *stage_path)
{
    for (size_t i = 0; i < messages->count && rows->messages <= MESSAGES_SHOWN;
         i++, rows->messages++) {
        const Diagnostic *item = &messages->items[i];
        const bool error = item->severity == SEVERITY_ERROR;
        char *text;
        if (rows->brief && (rows->messages || !error))
            return;
        if (rows->messages == MESSAGES_SHOWN)
            text = string_format("There is more: \"island-hop check\" lists it all.");
        else if (item->line && is_about(item, stage_path))
            text =
                string_format("Line %d%s: %s", item->line, error ? "" : ", warning", item->message);
        else
            text = diagnostic_brief(item);
        add_row(rows, error ? UI_BAD : UI_GOLD, text);
    }
}

static void add_playtest(Rows *rows, const Workspace *workspace)
{
    const Playtest *playtest = workspace_playtest(workspace);
    const int done = background_check_runs_done(&workspace->check);
    Buffer text = {0};
    buffer_format(&text, "Modelled %s player: ", player_names[workspace->player]);
    if (playtest)
        playtest_describe(&text, playtest);
    else if (done)
        buffer_format(&text, "played %d of %d runs…", done, BACKGROUND_RUNS);
    else
        buffer_add_string(&text, "finding the way…");
    add_row(rows, playtest ? WHITE : UI_DIM, buffer_take(&text));
}

static void add_verdict(Rows *rows, const Workspace *workspace)
{
    const Verdict *verdict = background_check_verdict(&workspace->check);
    Buffer text = {0};
    if (verdict) {
        verdict_describe(&text, verdict);
        text.data[0] = (char)(text.data[0] - 'a' + 'A');
    }
    if (background_check_is_busy(&workspace->check) && verdict)
        buffer_add_string(&text, verdict->finishable == ANSWER_YES ? "; measuring how fair it is…"
                                                                   : "; looking for the cause…");
    else if (background_check_is_busy(&workspace->check))
        buffer_add_string(&text, "Looking for a route…");
    else if (background_check_is_starved(&workspace->check))
        buffer_add_string(&text, verdict ? "; there is too little memory to measure how fair it is"
                                         : "There is too little memory to look for a route");
    const Colour colour =
        !verdict ? UI_DIM : (verdict->finishable == ANSWER_YES ? UI_GOOD : UI_BAD);
    if (text.length)
        add_row(rows, colour, buffer_take(&text));
    if (verdict && verdict->finishable == ANSWER_YES && workspace->testing &&
        !background_check_is_starved(&workspace->check))
        add_playtest(rows, workspace);
    if (verdict)
        add_messages(rows, &verdict->findings, workspace->file.path);
    add_messages(rows, &workspace->file.warnings, workspace->file.path);
}

static void add_status(Rows *rows, const Workspace *workspace, bool with_verdict)
{
    if (stage_file_is_orphaned(&workspace->file)) {
        add_row(rows, UI_GOLD,
                string_format("%s has been deleted or moved. Ctrl+S writes it again.",
                              path_name(workspace->file.path)));
    } else if (workspace->file.problems.count) {
        add_row(rows, WHITE,
                string_format("%s has a mistake, so the last good stage is still running.",
                              path_name(workspace->file.path)));
        add_messages(rows, &workspace->file.problems, workspace->file.path);
    } else if (stage_file_is_broken(&workspace->file)) {
        add_row(rows, UI_BAD, string_format("This stage cannot be played until it is mended."));
        if (!rows->brief) /* otherwise the inspector lists them */
            add_messages(rows, &workspace->file.errors, workspace->file.path);
    } else if (with_verdict) {
        add_verdict(rows, workspace);
    }
}

/* Frees their texts, and returns the height taken. */
static double draw_rows(const Ui *ui, Rows rows, double left, double top, double width)
{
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
    return rows.count ? size.y + 12 : 0;
}

void status_draw(const Ui *ui, const Workspace *workspace, double left, double top, double width,
                 bool with_verdict)
{
    Rows rows = {0};
    add_status(&rows, workspace, with_verdict);
    draw_rows(ui, rows, left, top, width);
}

double status_draw_for_editor(const Ui *ui, const Workspace *workspace, Vec corner, double width,
                              bool at_length)
{
    Rows rows = {.brief = !at_length};
    add_status(&rows, workspace, true);
    if (stage_file_is_tuned(&workspace->file))
        add_row(&rows, UI_GOLD,
                string_format("The feel is being tuned. Save writes that as \"set\" lines, and "
                              "Reset in the tuner drops it."));
    return draw_rows(ui, rows, corner.x, corner.y, width);
}
