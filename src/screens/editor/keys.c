/* The editor's keys, and where each input goes. */
#include "screens/editor/parts.h"

#include "base/memory.h"

#define PAN_STEP 60.0 /* in screen units */

static void press_arrow(Editor *editor, Key key)
{
    const int right = (key == KEY_RIGHT) - (key == KEY_LEFT);
    const int up = (key == KEY_UP) - (key == KEY_DOWN);
    if (!editor->editing.selection.count) {
        canvas_pan(editor, right * PAN_STEP, -up * PAN_STEP);
        return;
    }
    editing_begin_gesture(&editor->editing);
    editing_move(&editor->editing,
                 (Position){right * editor_grid(editor), up * editor_grid(editor)}, false);
}

static void press_escape(Editor *editor)
{
    if (editor->help)
        editor->help = false;
    else if (editor->tool != NO_TOOL)
        editor->tool = NO_TOOL;
    else
        editor->editing.selection.count = 0;
}

static MenuAction shortcut(const Input *input)
{
    static const struct {
        char letter;
        bool control;
        Key key;
        EditCommand command;
    } shortcuts[] = {{'s', true, KEY_NONE, EDIT_SAVE},       {'z', true, KEY_NONE, EDIT_UNDO},
                     {'y', true, KEY_NONE, EDIT_REDO},       {'d', true, KEY_NONE, EDIT_DUPLICATE},
                     {'c', true, KEY_NONE, EDIT_COPY},       {'x', true, KEY_NONE, EDIT_CUT},
                     {'v', true, KEY_NONE, EDIT_PASTE},      {'x', false, KEY_NONE, EDIT_MIRROR},
                     {'a', true, KEY_NONE, EDIT_SELECT_ALL}, {'q', true, KEY_NONE, EDIT_QUIT},
                     {'p', false, KEY_NONE, EDIT_PLAY_HERE}, {'g', false, KEY_NONE, EDIT_SNAP},
                     {'m', false, KEY_NONE, EDIT_ENDING},    {'r', false, KEY_NONE, EDIT_ROUTE},
                     {'f', false, KEY_HOME, EDIT_FIT},       {'h', false, KEY_F1, EDIT_HELP},
                     {'t', false, KEY_NONE, EDIT_FALLS},     {'k', false, KEY_NONE, EDIT_FLOCK},
                     {'i', false, KEY_NONE, EDIT_INSPECTOR}, {0, false, KEY_SPACE, EDIT_ROLL},
                     {0, false, KEY_TAB, EDIT_PLAY},         {0, false, KEY_ENTER, EDIT_TEXT},
                     {0, false, KEY_F2, EDIT_TUNE},          {0, false, KEY_DELETE, EDIT_DELETE},
                     {0, false, KEY_BACKSPACE, EDIT_DELETE}};
    EditCommand command = EDIT_NOTHING;
    for (size_t i = 0; i < COUNT_OF(shortcuts) && !command; i++) {
        const bool named = (input->letter && input->letter == shortcuts[i].letter) ||
                           (input->key != KEY_NONE && input->key == shortcuts[i].key);
        command = named && input->control == shortcuts[i].control ? shortcuts[i].command : command;
    }
    if (command == EDIT_PASTE)
        return edit_action(command, input->shift ? PASTE_AS_WRITTEN : PASTE_AT_POINTER);
    return edit_action(command == EDIT_UNDO && input->shift ? EDIT_REDO : command,
                       command == EDIT_ENDING ? ENDING_MOVE : 0);
}

/* Esc takes back a drag. Any other key would pull the text from under it. */
static void press_in_drag(Editor *editor, Key key)
{
    if (key != KEY_ESCAPE)
        return;
    if (editor->drag >= DRAG_MOVE &&
        editor->editing.file->document.done > editor->editing.base_steps)
        editing_undo(&editor->editing);
    editor->drag = DRAG_NONE;
}

static EditCommand press_key(Editor *editor, const Input *input)
{
    const MenuAction action = shortcut(input);
    const int turn = (input->key == KEY_PAGE_DOWN) - (input->key == KEY_PAGE_UP);
    if (editor->drag != DRAG_NONE)
        press_in_drag(editor, input->key);
    else if (input->key >= KEY_RIGHT && input->key <= KEY_UP)
        press_arrow(editor, input->key);
    else if (input->key == KEY_ESCAPE)
        press_escape(editor);
    else if (input->key >= KEY_1 && input->key <= KEY_0)
        editor_command(editor, EDIT_TOOL, tray_tool(editor->tray, (int)input->key - KEY_1));
    else if (turn)
        editor_command(editor, EDIT_TRAY, ((int)editor->tray + TRAY_COUNT + turn) % TRAY_COUNT);
    else if (input->letter == '+' || input->letter == '=' || input->letter == '-')
        canvas_zoom(editor, input->letter == '-' ? -1 : 1);
    else if (!input->repeat || action.kind == EDIT_UNDO || action.kind == EDIT_REDO)
        return editor_command(editor, (EditCommand)action.kind, action.argument);
    return EDIT_NOTHING;
}

static void type(Editor *editor, const Input *input)
{
    if (input->kind == INPUT_TEXT)
        editor->scrolls[SCROLL_BROWSER] = 0;
    if (!text_field_input(&editor->field, input))
        editor_command(editor, input->key == KEY_ENTER ? EDIT_KEEP : EDIT_CANCEL, 0);
}

/* Another piece's sheet begins at its top. */
static void follow_selection(Editor *editor)
{
    const Editing *editing = &editor->editing;
    const int32_t line = editing->selection.count ? editing->selection.items[0] : 0;
    if (line != editor->inspected)
        editor->scrolls[SCROLL_INSPECTOR] = 0;
    editor->inspected = line;
}

EditCommand editor_input(Editor *editor, const Input *input)
{
    EditCommand command = EDIT_NOTHING;
    if (input->kind == INPUT_FOCUS_LOST)
        editor->drag = DRAG_NONE;
    if (input->kind == INPUT_MOTION || input->kind == INPUT_BUTTON || input->kind == INPUT_WHEEL)
        command = pointer_input(editor, input);
    else if (editor->field.title)
        type(editor, input);
    else if (input->kind == INPUT_KEY && input->down)
        command = press_key(editor, input);
    follow_selection(editor);
    return command;
}
