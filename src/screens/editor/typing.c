/* The editor's one text field: what it opens on, and where what is typed goes. */
#include "screens/editor/parts.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "editor/wiring.h"
#include "level/stage_text.h"

static void open_on(Editor *editor, const char *title, Word text, bool selected)
{
    text_field_open(&editor->field, title, text.length ? text.text : "", text.length, selected);
}

static void open_on_piece(Editor *editor, const Piece *piece, MenuAction action)
{
    const PieceLine *written = &piece->written;
    if (action.kind == EDIT_TEXT)
        open_on(editor, "What it says", written->text, true);
    else if (action.kind == EDIT_NOTE)
        open_on(editor, "A comment for its line",
                stage_text_note(source_line(&editor_stage(editor)->source, piece->line)), true);
    else if (action.kind == EDIT_NUMBER)
        open_on(editor, "A number", word_from(number_text(written->numbers[action.argument]).text),
                true);
    else
        open_on(editor, "The signal's name", written->signals[action.argument], true);
}

void typing_open(Editor *editor, MenuAction action)
{
    const Stage *stage = editor_stage(editor);
    const Piece *piece = editing_only_piece(&editor->editing);
    if (action.kind == EDIT_TEXT && piece && !piece->written.text.length)
        action = edit_action(EDIT_LINE, piece->line);
    editor->field_for = action;
    if (action.kind == EDIT_SETTING) {
        const StageSetting setting = (StageSetting)action.argument;
        char *text = stage_setting_text(stage, setting);
        const bool has_none = setting == STAGE_PAR && !stage->par;
        open_on(editor, stage_settings[setting].word, word_from(has_none ? "" : text), true);
        free(text);
    } else if (action.kind == EDIT_LINE) {
        open_on(editor, "The line, as it is in the file",
                word_from(source_line(&stage->source, action.argument)), false);
    } else if (piece) {
        open_on_piece(editor, piece, action);
    }
}

static bool refuse(const Editing *editing, const char *reason)
{
    notice_show(editing->file->notice, true, "Not done: %s", reason);
    return false;
}

/* What is typed must be what is read back. */
static bool reads_back(const char *text)
{
    char *line = string_format(" %s", text);
    const Word read = scan_text(&(Scanner){.start = line, .at = line, .end = line + strlen(line)});
    free(line);
    return read.length == strlen(text);
}

static bool accept_note(Editing *editing, const Piece *piece, const char *text)
{
    char *line =
        stage_text_change_note(source_line(&editing->file->stage->source, piece->line), text);
    const bool done = editing_set_line(editing, piece->line, line);
    free(line);
    return done;
}

static bool accept_for_piece(Editing *editing, MenuAction action, const char *text)
{
    const Piece *piece = editing_only_piece(editing);
    if (!piece)
        return true;
    if (action.kind == EDIT_NOTE)
        return accept_note(editing, piece, text);
    PieceLine line = piece->written;
    Milli number = 0;
    if (action.kind == EDIT_NUMBER) {
        if (*text && !number_parse(text, strlen(text), &number))
            return refuse(editing, "this takes a number, such as 2.5.");
        line.numbers[action.argument] = (int32_t)clamp64(number, -INT32_MAX, INT32_MAX);
    } else if (action.kind == EDIT_SIGNAL_NAME) {
        const Scanner scanner = {.start = text, .at = text, .end = text + strlen(text)};
        if (!*text || scan_peek(&scanner).length != strlen(text))
            return refuse(editing, "a signal's name is one word, such as red-door.");
        if (action.argument == SIGNAL_GIVEN && source_leads(editing->file->stage, piece))
            return editing_rename_signal(editing, piece->signals[SIGNAL_GIVEN], word_from(text));
        line.signals[action.argument] = word_from(text);
    } else if (!*text || !reads_back(text)) {
        return refuse(editing, *text ? WILL_NOT_READ_BACK : "it must say something.");
    } else {
        line.text = word_from(text);
    }
    editing_begin_gesture(editing);
    return editing_reshape(editing, line);
}

static bool accept_setting(Editing *editing, StageSetting setting, const char *text)
{
    const Stage *stage = editing->file->stage;
    char *before = stage_setting_text(stage, setting);
    const bool untouched = !strcmp(before, text); /* so what only stands in is not written */
    free(before);
    if (!reads_back(text))
        return refuse(editing, WILL_NOT_READ_BACK);
    return untouched || stage_setting_set_text(editing, setting, text);
}

static char *trimmed(const char *text)
{
    text += strspn(text, " ");
    size_t length = strlen(text);
    while (length && text[length - 1] == ' ')
        length--;
    return mem_copy_text(text, length);
}

bool editor_accept_text(Editor *editor)
{
    Editing *editing = &editor->editing;
    const MenuAction action = editor->field_for;
    text_field_finish(&editor->field);
    const char *typed = buffer_string(&editor->field.text);
    char *text = trimmed(typed);
    bool done = true;
    if (action.kind == EDIT_LINE)
        done = editing_set_line(editing, action.argument, typed);
    else if (action.kind == EDIT_SETTING)
        done = accept_setting(editing, (StageSetting)action.argument, text);
    else if (action.kind != EDIT_FILTER)
        done = accept_for_piece(editing, action, text);
    free(text);
    if (done)
        text_field_close(&editor->field);
    return done;
}

bool typing_is_apart(const Editor *editor)
{
    const int kind = editor->field_for.kind;
    return editor->field.title && (kind == EDIT_TEXT || kind == EDIT_LINE || kind == EDIT_NOTE);
}

double editor_field_text_size(const Editor *editor)
{
    return typing_is_apart(editor) || editor_is_browsing(editor) ? 19 : TOOL_TEXT_SIZE;
}

void typing_lay_out(const Editor *editor, Layout *layout)
{
    const double width = fmin(editor->screen.x - 24, 760);
    const Rect panel = {(editor->screen.x - width) / 2, editor->screen.y - EDITOR_PALETTE - 196,
                        width, 104};
    layout_add(layout, WIDGET_PANEL, panel, "", (MenuAction){0});
    layout_add_text(layout, (ScreenPoint){panel.left + 20, panel.top + 26}, width - 240,
                    (TextLook){.size = 18}, "%s", editor->field.title);
    const size_t first = layout->count;
    Rect row = {0, panel.top + 11, 0, 30};
    layout_add_to_row(layout, &row, "Cancel", edit_action(EDIT_CANCEL, 0))->tip = "Esc";
    Widget *keep = layout_add_to_row(layout, &row, "Keep", edit_action(EDIT_KEEP, 0));
    keep->tip = "Enter";
    keep->on = true;
    layout_shift(layout, first, panel.left + width - 10 - row.left);
    layout_add(layout, WIDGET_FIELD, (Rect){panel.left + 16, panel.top + 50, width - 32, 40}, "",
               editor->field_for);
}

Rect editor_field_box(const Editor *editor, const Layout *layout)
{
    const Widget *field = layout_find(layout, editor->field_for);
    return field ? (Rect){field->rect.left + 6, field->rect.top, field->rect.width - 12,
                          field->rect.height}
                 : (Rect){0};
}
