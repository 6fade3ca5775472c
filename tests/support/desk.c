#include "support/desk.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "level/stage_text.h"
#include "support/host.h"

int rough_measure(void *font, const char *text, double size)
{
    (void)font;
    return (int)((double)strlen(text) * size * 0.52);
}

Editing *desk_open_bytes(Desk *desk, const char *bytes, size_t length)
{
    Diagnostics diagnostics = {0};
    *desk = (Desk){.host = test_host()};
    const char *path = scratch_path("a.level");
    if (desk->host.write_file(path, bytes, length) ||
        !stage_file_open(&desk->file, &desk->host, &desk->notice, path, true, &diagnostics)) {
        diagnostics_print(&diagnostics, stderr);
        exit(1);
    }
    diagnostics_free(&diagnostics);
    editor_start(&desk->editor, &desk->file);
    desk->editor.ruler = (Ruler){rough_measure, NULL, 1};
    desk->editor.zoom = 20;
    desk->editor.centre = (ScreenPoint){10, 0};
    return &desk->editor.editing;
}

Editing *desk_open(Desk *desk, const char *text)
{
    return desk_open_bytes(desk, text, strlen(text));
}

void desk_close(Desk *desk)
{
    editor_free(&desk->editor);
    stage_file_close(&desk->file);
    buffer_free(&desk->notice.text);
}

bool set_heading(Editing *editing, const char *word, const char *value)
{
    LineEdits edits = {0};
    stage_text_set_heading(&edits, &editing->file->stage->source, word, value);
    editing->selection.count = 0; /* a new line would shift it */
    return stage_file_edit(editing->file, &edits);
}

const char *desk_text(const Desk *desk)
{
    return buffer_string(&desk->file.document.bytes);
}

const char *desk_notice(const Desk *desk)
{
    return buffer_string(&desk->notice.text);
}

ScreenPoint editor_place_of(const Editor *editor, double x, double y)
{
    return (ScreenPoint){editor->screen.x / 2 + (x - editor->centre.x) * editor->zoom,
                         editor->screen.y / 2 - (y - editor->centre.y) * editor->zoom};
}

void editor_point(Editor *editor, ScreenPoint at)
{
    editor_input(editor, &(Input){.kind = INPUT_MOTION, .x = at.x, .y = at.y});
}

void editor_drag(Editor *editor, ScreenPoint from, ScreenPoint to)
{
    editor_input(editor, &(Input){.kind = INPUT_BUTTON, .down = true, .x = from.x, .y = from.y});
    editor_point(editor, (ScreenPoint){(from.x + to.x) / 2, (from.y + to.y) / 2});
    editor_input(editor, &(Input){.kind = INPUT_BUTTON, .x = to.x, .y = to.y});
}

void editor_click(Editor *editor, ScreenPoint at)
{
    editor_drag(editor, at, at);
}

static bool look_for(const Editor *editor, const char *label, MenuAction action, ScreenPoint *at)
{
    Layout layout = {0};
    editor_lay_out(editor, &layout);
    const Widget *found = label ? NULL : layout_find(&layout, action);
    for (const Widget *item = layout.items; label && item < layout.items + layout.count; item++)
        found = item->action.kind && !strcmp(item->label, label) ? item : found;
    if (found)
        *at = (ScreenPoint){found->rect.left + found->rect.width / 2,
                            found->rect.top + found->rect.height / 2};
    layout_free(&layout);
    return found;
}

static ScreenPoint find(Editor *editor, const char *label, MenuAction action)
{
    enum { MOST_NOTCHES = 60 };
    ScreenPoint at = {0, 0};
    for (int notch = 0; !look_for(editor, label, action, &at); notch++) {
        if (notch == MOST_NOTCHES) {
            fprintf(stderr, "The editor has no widget %s (%d, %d).\n", label ? label : "",
                    action.kind, action.argument);
            exit(1);
        }
        editor_point(editor, (ScreenPoint){editor->screen.x - 20, editor->screen.y / 2});
        editor_input(editor, &(Input){.kind = INPUT_WHEEL, .y = notch ? -1 : MOST_NOTCHES});
    }
    return at;
}

ScreenPoint editor_find_label(Editor *editor, const char *label)
{
    return find(editor, label, (MenuAction){0});
}

ScreenPoint editor_find(Editor *editor, EditCommand command, int argument)
{
    return find(editor, NULL, (MenuAction){(int)command, argument});
}

void editor_press_label(Editor *editor, const char *label)
{
    editor_click(editor, editor_find_label(editor, label));
}

void editor_press(Editor *editor, EditCommand command, int argument)
{
    editor_click(editor, editor_find(editor, command, argument));
}

void editor_chord(Editor *editor, char letter, bool shift)
{
    editor_input(
        editor,
        &(Input){
            .kind = INPUT_KEY, .down = true, .letter = letter, .control = true, .shift = shift});
}

void editor_type(Editor *editor, const char *text)
{
    editor_chord(editor, 'a', false);
    editor_input(editor, &(Input){.kind = INPUT_TEXT, .text = text});
    editor_input(editor, &(Input){.kind = INPUT_KEY, .down = true, .key = KEY_ENTER});
}
