/* The panel at the right: its tabs, the list of problems, and whichever sheet is showing. */
#include "screens/editor/parts.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

#define MARGIN 12.0
#define TAB_HEIGHT 30.0

enum { MOST_LISTED = 50 };

static void add_problem(const Editor *editor, Form *form, const Diagnostic *problem)
{
    const bool error = problem->severity == SEVERITY_ERROR;
    const int32_t line = editor_problem_line(editor, problem);
    const Piece *piece = editing_piece_on(&editor->editing, line);
    char *title = line ? string_format("Line %d", line) : mem_copy_string(path_name(problem->file));
    const bool elsewhere = strcmp(problem->file, editor->editing.file->path) != 0;
    char *text = elsewhere ? diagnostic_brief(problem) : mem_copy_string(problem->message);
    form_add_heading(form, title, severity_name(problem->severity));
    form_add_text(form, error ? TEXT_BAD : TEXT_PLAIN, text);
    free(text);
    free(title);
    if (!line)
        return;
    if (piece) {
        form_add_chip(form, "Show it", edit_action(EDIT_GO_TO, line), NULL);
        return;
    }
    form_add_text(form, TEXT_SOFT,
                  word_text(word_from(source_line(&editor_stage(editor)->source, line))).text);
    form_add_chip(form, "Retype it", edit_action(EDIT_LINE, line), NULL);
    form_add_chip(form, "Remove it", edit_action(EDIT_DROP_LINE, line), NULL);
}

static size_t count_problems(const Editor *editor)
{
    size_t count = 0;
    while (editor_problem(editor, count))
        count++;
    return count;
}

static void add_problems(const Editor *editor, Form *form, size_t count)
{
    for (size_t i = 0; i < count && i < MOST_LISTED; i++)
        add_problem(editor, form, editor_problem(editor, i));
    form->top += 6;
    if (!count || count > MOST_LISTED)
        form_add_text(form, TEXT_SOFT,
                      count ? "There are more, which \"island-hop check\" lists."
                            : "None has been found.");
}

void inspector_lay_out(const Editor *editor, Layout *layout)
{
    const Rect canvas = editor_canvas(editor);
    const Rect panel = {canvas.width, canvas.top, INSPECTOR_WIDTH, canvas.height};
    const bool busy = editor->tool != NO_TOOL || editor->editing.selection.count;
    const size_t problems = count_problems(editor);
    char label[32];
    snprintf(label, sizeof label, problems ? "Problems: %d" : "Problems", (int)problems);
    layout_add(layout, WIDGET_PANEL, panel, "", (MenuAction){0});
    for (InspectorSheet sheet = SHEET_STAGE; sheet <= SHEET_PROBLEMS; sheet++) {
        const double width = (panel.width - 2 * MARGIN) / 2;
        Widget *tab = layout_add(
            layout, WIDGET_TAB,
            (Rect){panel.left + MARGIN + (int)sheet * width, panel.top, width, TAB_HEIGHT},
            sheet == SHEET_STAGE ? "Stage" : label, edit_action(EDIT_SHEET, (int)sheet));
        tab->on = !busy && sheet == editor->sheet;
        tab->look.emphasis = sheet == SHEET_PROBLEMS && problems ? TEXT_BAD : TEXT_PLAIN;
    }

    const Rect window = {panel.left + MARGIN, panel.top + TAB_HEIGHT + 2,
                         panel.width - MARGIN - SCROLL_BAR_WIDTH - 2,
                         panel.height - TAB_HEIGHT - 4};
    const size_t first = layout->count;
    Form form = {layout, window.left, window.width - 4, window.top, 0};
    if (editor->tool != NO_TOOL)
        tool_sheet_lay_out(editor, &form);
    else if (busy)
        piece_sheet_lay_out(editor, &form);
    else if (editor->sheet == SHEET_STAGE)
        stage_sheet_lay_out(editor, &form);
    else
        add_problems(editor, &form, problems);
    form_end_chips(&form);
    layout_scroll(layout, first, window, form.top - window.top, editor->scrolls[SCROLL_INSPECTOR],
                  edit_action(EDIT_SCROLL, SCROLL_INSPECTOR));
}
