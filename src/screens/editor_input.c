/* The editor's pointer and keys. */
#include "screens/editor.h"

#include <math.h>

#include "base/memory.h"

/* In screen units. */
#define GRAB_DISTANCE 10.0
#define DRAG_DISTANCE 4.0
#define PAN_STEP 60.0

static void pan(Editor *editor, double right, double down)
{
    const double limit = (double)MAX_COORDINATE / MILLI_ONE;
    editor->centre.x = fmax(-limit, fmin(editor->centre.x + right / editor->zoom, limit));
    editor->centre.y = fmax(-limit, fmin(editor->centre.y - down / editor->zoom, limit));
}

/* The point under the pointer stays there. */
static void zoom_by(Editor *editor, double notches)
{
    const ScreenPoint off_centre = {editor->pointer.x - editor->screen.x / 2,
                                    editor->pointer.y - editor->screen.y / 2};
    pan(editor, off_centre.x, off_centre.y);
    editor->zoom = fmax(fmin(editor->zoom, 1), fmin(editor->zoom * pow(1.2, notches), 160));
    pan(editor, -off_centre.x, -off_centre.y);
}

static bool grab_handle(Editor *editor)
{
    const Piece *piece = editing_only_piece(&editor->editing);
    Handle handles[MOST_HANDLES];
    double nearest = GRAB_DISTANCE;
    for (int i = piece ? shape_handles(&piece->written, handles) : 0; i-- > 0;) {
        const double distance = hypot((double)(handles[i].at.x - editor->pressed_on.x),
                                      (double)(handles[i].at.y - editor->pressed_on.y)) *
                                editor->zoom / 1000;
        if (distance < nearest) {
            nearest = distance;
            editor->handle = handles[i];
        }
    }
    return nearest < GRAB_DISTANCE;
}

static void press_on_stage(Editor *editor, const Input *input)
{
    Editing *editing = &editor->editing;
    const Piece *piece = editing_pick(editing, position_point(editor->pressed_on),
                                      (Length)(3 * (double)UNIT / editor->zoom));
    if (editor->tool != NO_TOOL) {
        editor->drag = DRAG_PLACE;
    } else if (grab_handle(editor)) {
        editor->drag = DRAG_HANDLE;
    } else if (piece && input->shift) {
        editing_select(editing, piece->line, !editing_is_selected(editing, piece->line));
    } else {
        if (!input->shift && !(piece && editing_is_selected(editing, piece->line)))
            editing->selection.count = 0;
        if (piece)
            editing_select(editing, piece->line, true);
        editor->drag = piece ? DRAG_MOVE : DRAG_SELECT;
    }
    editing_begin_gesture(editing);
    if (editor->drag == DRAG_MOVE && input->clicks == 2) {
        editor->drag = DRAG_NONE;
        editor_command(editor, EDIT_TEXT, 0);
    }
}

static EditCommand press(Editor *editor, const Input *input)
{
    if (editor->drag != DRAG_NONE || (editor->field.title && !editor_accept_text(editor)))
        return EDIT_NOTHING;
    editor->pressed_at = editor->pointer;
    editor->pressed_on = editor_position(editor, editor->pointer);
    editor->dragged = false;
    Layout layout = {.ruler = editor->ruler};
    editor_lay_out(editor, &layout);
    const Widget *widget = layout_widget_at(&layout, editor->pointer);
    EditCommand command = EDIT_NOTHING;
    if (editor->help)
        editor->help = false;
    else if (input->secondary)
        editor->drag = DRAG_PAN;
    else if (!widget)
        press_on_stage(editor, input);
    else if (!widget->disabled)
        command = editor_command(editor, (EditCommand)widget->action.kind, widget->action.argument);
    layout_free(&layout);
    return command;
}

static void move_pointer(Editor *editor, ScreenPoint to)
{
    Editing *editing = &editor->editing;
    if (editor->drag == DRAG_PAN)
        pan(editor, editor->pointer.x - to.x, editor->pointer.y - to.y);
    editor->pointer = to;
    editor->dragged = editor->dragged || hypot(to.x - editor->pressed_at.x,
                                               to.y - editor->pressed_at.y) > DRAG_DISTANCE;
    const Position at = editor_position(editor, to);
    const Milli grid = editor_grid(editor);
    if (editor->drag == DRAG_MOVE && editor->dragged)
        editing_move(editing,
                     (Position){snapped(at.x - editor->pressed_on.x, grid),
                                snapped(at.y - editor->pressed_on.y, grid)},
                     true);
    if (editor->drag == DRAG_HANDLE && editor->dragged && editing->originals.count == 1)
        editing_reshape(editing,
                        shape_pulled(editing->originals.items[0].piece, &editor->handle, at, grid));
    if (editor->drag == DRAG_PLACE)
        editing_place(editing, editor_preview(editor));
}

static void release(Editor *editor, const Input *input)
{
    const Drag drag = editor->drag;
    if (input->secondary != (drag == DRAG_PAN))
        return;
    editor->drag = DRAG_NONE;
    if (drag == DRAG_SELECT && editor->dragged)
        editing_select_within(
            &editor->editing,
            box_between(position_point(editor->pressed_on),
                        position_point(editor_position(editor, editor->pointer))));
    if (drag == DRAG_PAN && !editor->dragged)
        editor->tool = NO_TOOL;
    if (drag != DRAG_PLACE)
        return;
    const bool placed = editor->editing.file->document.done > editor->editing.base_steps;
    const Piece *piece = editing_only_piece(&editor->editing);
    if (placed && piece && piece_is(piece, TRAIT_SPEAKS))
        editor_command(editor, EDIT_TEXT, 0);
    if (!input->shift)
        editor->tool = NO_TOOL;
}

static void press_arrow(Editor *editor, Key key)
{
    const int right = (key == KEY_RIGHT) - (key == KEY_LEFT);
    const int up = (key == KEY_UP) - (key == KEY_DOWN);
    if (!editor->editing.selection.count) {
        pan(editor, right * PAN_STEP, -up * PAN_STEP);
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

static EditCommand shortcut(const Input *input)
{
    static const struct {
        char letter;
        bool control;
        Key key;
        EditCommand command;
    } shortcuts[] = {
        {'s', true, KEY_NONE, EDIT_SAVE},       {'z', true, KEY_NONE, EDIT_UNDO},
        {'y', true, KEY_NONE, EDIT_REDO},       {'d', true, KEY_NONE, EDIT_DUPLICATE},
        {'a', true, KEY_NONE, EDIT_SELECT_ALL}, {'q', true, KEY_NONE, EDIT_QUIT},
        {'p', false, KEY_NONE, EDIT_PLAY_HERE}, {'g', false, KEY_NONE, EDIT_SNAP},
        {'m', false, KEY_NONE, EDIT_PATH},      {'r', false, KEY_NONE, EDIT_ROUTE},
        {'f', false, KEY_HOME, EDIT_FIT},       {'h', false, KEY_F1, EDIT_HELP},
        {'t', false, KEY_NONE, EDIT_FALLS},     {'k', false, KEY_NONE, EDIT_FLOCK},
        {0, false, KEY_TAB, EDIT_PLAY},         {0, false, KEY_ENTER, EDIT_TEXT},
        {0, false, KEY_DELETE, EDIT_DELETE},    {0, false, KEY_BACKSPACE, EDIT_DELETE}};
    for (size_t i = 0; i < COUNT_OF(shortcuts); i++) {
        const bool named = (input->letter && input->letter == shortcuts[i].letter) ||
                           (input->key != KEY_NONE && input->key == shortcuts[i].key);
        if (named && input->control == shortcuts[i].control)
            return shortcuts[i].command == EDIT_UNDO && input->shift ? EDIT_REDO
                                                                     : shortcuts[i].command;
    }
    return EDIT_NOTHING;
}

static EditCommand press_key(Editor *editor, const Input *input)
{
    if (editor->drag != DRAG_NONE) {
        /* Esc takes back a drag. Any other key would pull the text from under it. */
        if (input->key == KEY_ESCAPE &&
            editor->editing.file->document.done > editor->editing.base_steps &&
            editor->drag != DRAG_PAN)
            editing_undo(&editor->editing);
        editor->drag = input->key == KEY_ESCAPE ? DRAG_NONE : editor->drag;
        return EDIT_NOTHING;
    }
    const EditCommand command = shortcut(input);
    if (input->key >= KEY_RIGHT && input->key <= KEY_UP)
        press_arrow(editor, input->key);
    else if (input->key == KEY_ESCAPE)
        press_escape(editor);
    else if (input->key >= KEY_1 && input->key <= KEY_0)
        editor->tool = (int)input->key - KEY_1;
    else if (input->letter == '+' || input->letter == '=' || input->letter == '-')
        zoom_by(editor, input->letter == '-' ? -1 : 1);
    else if (!input->repeat || command == EDIT_UNDO || command == EDIT_REDO)
        return editor_command(editor, command, 0);
    return EDIT_NOTHING;
}

static void type(Editor *editor, const Input *input)
{
    if (text_field_input(&editor->field, input))
        return;
    if (input->key == KEY_ENTER)
        editor_accept_text(editor);
    else
        text_field_close(&editor->field);
}

EditCommand editor_input(Editor *editor, const Input *input)
{
    if (input->kind == INPUT_MOTION || input->kind == INPUT_BUTTON)
        move_pointer(editor, (ScreenPoint){input->x, input->y});
    if (input->kind == INPUT_BUTTON && input->down) {
        const EditCommand command = press(editor, input);
        move_pointer(editor, editor->pointer);
        return command;
    }
    if (input->kind == INPUT_FOCUS_LOST)
        editor->drag = DRAG_NONE;
    if (input->kind == INPUT_BUTTON)
        release(editor, input);
    else if (input->kind == INPUT_WHEEL)
        zoom_by(editor, input->y);
    else if (editor->field.title)
        type(editor, input);
    else if (input->kind == INPUT_KEY && input->down)
        return press_key(editor, input);
    return EDIT_NOTHING;
}
