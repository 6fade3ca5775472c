/* The editor's pointer: what a press takes hold of, and what dragging and letting go do to that. */
#include "screens/editor/parts.h"

#include <math.h>
#include <stdlib.h>

#include "editor/wiring.h"

/* In screen units. */
#define GRAB_DISTANCE 10.0
#define DRAG_DISTANCE 4.0
#define DRAG_A_STEP 10.0
#define SCROLL_A_NOTCH 58.0

static double distance(ScreenPoint a, ScreenPoint b)
{
    return hypot(a.x - b.x, a.y - b.y);
}

static bool grab_handle(Editor *editor)
{
    const Piece *piece = editing_only_piece(&editor->editing);
    Handle handles[MOST_HANDLES];
    double nearest = GRAB_DISTANCE;
    for (int i = piece ? shape_handles(&piece->written, handles) : 0; i-- > 0;) {
        const double away = hypot((double)(handles[i].at.x - editor->pressed_on.x),
                                  (double)(handles[i].at.y - editor->pressed_on.y)) *
                            editor->zoom / 1000;
        if (away < nearest) {
            nearest = away;
            editor->handle = handles[i];
        }
    }
    return nearest < GRAB_DISTANCE;
}

static void select_only(Editing *editing, const Piece *piece)
{
    editing->selection.count = 0;
    if (piece)
        editing_select(editing, piece->line, true);
}

static bool grab_plug(Editor *editor)
{
    const Length reach = (Length)(4 * GRAB_DISTANCE / editor->zoom * (double)UNIT) + UNIT;
    PieceQuery query = stage_query(
        editor_stage(editor),
        box_grown(box_at(position_point(editor->pressed_on)), reach, reach, reach), TRAIT_SIGNALS);
    for (const Piece *source; (source = index_next(&query));) {
        if (editor_has_plug(editor, source) &&
            distance(editor_plug_place(editor, source), editor->pointer) < GRAB_DISTANCE) {
            select_only(&editor->editing, source);
            return true;
        }
    }
    return false;
}

static void begin_placing(Editor *editor)
{
    const Piece sample = tool_sample(editor->tool);
    editor->drag = DRAG_PLACE;
    editor->stroke.count = 0;
    editor->brush.signal = signal_for_new(
        editor_stage(editor), piece_is(&sample, TRAIT_SIGNALS) ? SIGNAL_GIVEN : SIGNAL_IF);
}

static void press_on_stage(Editor *editor, const Input *input, bool in_same_place)
{
    Editing *editing = &editor->editing;
    const Piece *selected = editing_only_piece(editing);
    const Piece *piece = canvas_pick(editor, editor->pointer, NULL);
    /* A piece that was reached by clicking through others can then be dragged from there. */
    const Piece *behind = in_same_place && selected ? piece : NULL;
    while (behind && behind != selected)
        behind = canvas_pick(editor, editor->pointer, behind);
    editor->reclicked = behind && !input->shift;
    piece = editor->reclicked ? behind : piece;
    if (editor->tool != NO_TOOL) {
        begin_placing(editor);
    } else if (grab_handle(editor)) {
        editor->drag = DRAG_HANDLE;
    } else if (grab_plug(editor)) {
        editor->drag = DRAG_WIRE;
    } else if (piece && input->shift) {
        editing_select(editing, piece->line, !editing_is_selected(editing, piece->line));
    } else {
        if (!input->shift && !(piece && editing_is_selected(editing, piece->line)))
            select_only(editing, piece);
        editor->drag = piece ? DRAG_MOVE : DRAG_SELECT;
    }
    editing_begin_gesture(editing);
    if (piece && editor->drag == DRAG_MOVE && input->clicks == 2 && piece_is(piece, TRAIT_SPEAKS)) {
        editor->drag = DRAG_NONE;
        editor_command(editor, EDIT_TEXT, 0);
    }
}

static EditCommand press_widget(Editor *editor, const Widget *widget)
{
    if (widget->kind == WIDGET_SCROLL || widget->kind == WIDGET_SLIDER) {
        editor->drag = DRAG_KNOB;
    } else if (widget->action.kind == EDIT_NUMBER) {
        editor->drag = DRAG_NUMBER;
        editing_begin_gesture(&editor->editing);
    } else if (!widget->disabled) {
        return editor_command(editor, (EditCommand)widget->action.kind, widget->action.argument);
    }
    return EDIT_NOTHING;
}

/* A click anywhere else keeps what has been typed. Returns whether the click is then still good. */
static bool leave_field(Editor *editor, const Layout *layout, const Widget *widget)
{
    const int kind = widget ? widget->action.kind : EDIT_NOTHING;
    if (!editor->field.title || editor_is_browsing(editor) || kind == EDIT_KEEP ||
        kind == EDIT_CANCEL)
        return true;
    if (widget && widget == layout_find(layout, editor->field_for))
        return false;
    if (editor_accept_text(editor))
        return true;
    if (!typing_is_apart(editor)) /* it has no Cancel, and the notice has said what was wrong */
        text_field_close(&editor->field);
    return false;
}

/* The first click of a pair can close a panel or remove a row. The second is not meant for whatever
 * that brings under the pointer. */
static bool is_stray(const Editor *editor, const Widget *widget, const Input *input)
{
    const MenuAction first = editor->held;
    const bool again = widget && widget->action.kind == first.kind &&
                       widget->action.argument == first.argument && first.kind != EDIT_DROP_LINE;
    return input->clicks > 1 && first.kind != EDIT_NOTHING && !again &&
           distance(editor->pressed_at, editor->pointer) <= DRAG_DISTANCE;
}

static EditCommand press(Editor *editor, const Input *input)
{
    if (editor->drag != DRAG_NONE)
        return EDIT_NOTHING;
    Layout layout = {0};
    editor_lay_out(editor, &layout);
    const Widget *widget = layout_widget_at(&layout, editor->pointer);
    const bool stray = is_stray(editor, widget, input);
    const bool good = !stray && leave_field(editor, &layout, widget);
    layout_free(&layout);
    if (stray)
        return EDIT_NOTHING;
    layout = (Layout){0};
    editor_lay_out(editor, &layout); /* what was typed may have changed it */
    widget = layout_widget_at(&layout, editor->pointer);
    editor->held = widget ? widget->action : (MenuAction){0};
    const bool in_same_place =
        !editor->dragged && distance(editor->pressed_at, editor->pointer) <= DRAG_DISTANCE;
    editor->pressed_at = editor->pointer;
    editor->pressed_on = editor_position(editor, editor->pointer);
    editor->dragged = false;
    EditCommand command = EDIT_NOTHING;
    if (editor->help)
        editor->help = false;
    else if (input->secondary && editor_is_browsing(editor))
        editor_command(editor, EDIT_CLOSE, 0);
    else if (good && input->secondary)
        editor->drag = DRAG_PAN;
    else if (good && !widget)
        press_on_stage(editor, input, in_same_place);
    else if (good && widget->action.kind == EDIT_PASTE && input->shift)
        editor_command(editor, EDIT_PASTE, PASTE_AS_WRITTEN);
    else if (good)
        command = press_widget(editor, widget);
    layout_free(&layout);
    return command;
}

static void move_knob(Editor *editor)
{
    Layout layout = {0};
    editor_lay_out(editor, &layout);
    const Widget *widget = layout_find(&layout, editor->held);
    if (widget && widget->kind == WIDGET_SCROLL) {
        editor->scrolls[editor->held.argument] = scroll_bar_offset(widget, editor->pointer.y);
    } else if (widget) {
        editor->rolling = false;
        editor->editing.scrub = (int32_t)lround(slider_amount(widget, editor->pointer.x) *
                                                editor_longest_round(editor));
    }
    layout_free(&layout);
}

static void place(Editor *editor)
{
    stroke_extend(&editor->stroke, editor_position(editor, editor->pointer));
    PieceLines lines = editor_preview(editor);
    editing_place(&editor->editing, lines.items, lines.count);
    free(lines.items);
}

static void pull(Editor *editor)
{
    Editing *editing = &editor->editing;
    const Position at = editor_position(editor, editor->pointer);
    const Milli grid = editor_grid(editor);
    if (editor->drag == DRAG_MOVE)
        editing_move(
            editing,
            position_snapped((Position){at.x - editor->pressed_on.x, at.y - editor->pressed_on.y},
                             grid),
            true);
    if (editing->originals.count != 1)
        return;
    const PieceLine piece = editing->originals.items[0].piece;
    if (editor->drag == DRAG_HANDLE && editor->handle.kind == HANDLE_EDGE)
        editing_reshape(editing, shape_pulled(piece, &editor->handle, canvas_snap(editor, at), 1));
    else if (editor->drag == DRAG_HANDLE)
        editing_reshape(editing, shape_pulled(piece, &editor->handle, at, grid));
    if (editor->drag == DRAG_NUMBER)
        editing_reshape(
            editing,
            shape_stepped(piece, editor->held.argument,
                          llround((editor->pointer.x - editor->pressed_at.x) / DRAG_A_STEP), grid));
}

static void move_pointer(Editor *editor, ScreenPoint to)
{
    if (editor->drag == DRAG_PAN)
        canvas_pan(editor, editor->pointer.x - to.x, editor->pointer.y - to.y);
    editor->pointer = to;
    editor->dragged = editor->dragged || distance(to, editor->pressed_at) > DRAG_DISTANCE;
    if (editor->drag == DRAG_KNOB)
        move_knob(editor);
    else if (editor->drag == DRAG_PLACE)
        place(editor);
    else if (editor->drag >= DRAG_MOVE && editor->dragged)
        pull(editor);
}

static void end_placing(Editor *editor, bool keep_tool)
{
    const bool placed = editor->editing.file->document.done > editor->editing.base_steps;
    const Piece *piece = editing_only_piece(&editor->editing);
    if (!keep_tool)
        editor->tool = NO_TOOL;
    if (placed && piece && piece_is(piece, TRAIT_SPEAKS))
        editor_command(editor, EDIT_TEXT, 0);
    editor->dragged = true; /* so that a click on it is a first click */
}

static void end_wire(Editor *editor, const Piece *user)
{
    const Piece *source = editing_only_piece(&editor->editing);
    if (source && user && user != source && editor->dragged)
        editing_wire(&editor->editing, source, user);
    else
        notice_show(editor->editing.file->notice, false,
                    "Drag the plug onto the piece that this signal is to work.");
}

static void select_behind(Editor *editor)
{
    const Piece *behind =
        canvas_pick(editor, editor->pointer, editing_only_piece(&editor->editing));
    select_only(&editor->editing, behind ? behind : canvas_pick(editor, editor->pointer, NULL));
}

static void release(Editor *editor, const Input *input)
{
    const Drag drag = editor->drag;
    if (input->secondary != (drag == DRAG_PAN))
        return;
    const Piece *pointed = editor_pointed_piece(editor);
    editor->drag = DRAG_NONE;
    if (drag == DRAG_SELECT && editor->dragged)
        editing_select_within(
            &editor->editing,
            box_between(position_point(editor->pressed_on),
                        position_point(editor_position(editor, editor->pointer))));
    else if (drag == DRAG_PAN && !editor->dragged)
        editor->tool = NO_TOOL;
    else if (drag == DRAG_MOVE && !editor->dragged && editor->reclicked)
        select_behind(editor);
    else if (drag == DRAG_NUMBER && !editor->dragged)
        editor_command(editor, EDIT_NUMBER, editor->held.argument);
    else if (drag == DRAG_WIRE)
        end_wire(editor, pointed);
    else if (drag == DRAG_PLACE)
        end_placing(editor, input->shift);
}

static void roll_wheel(Editor *editor, double notches)
{
    const bool browsing = editor_is_browsing(editor);
    if (!browsing && editor->pointer.x < editor_canvas(editor).width) {
        canvas_zoom(editor, notches);
        return;
    }
    const Scroller scroller = browsing ? SCROLL_BROWSER : SCROLL_INSPECTOR;
    Layout layout = {0};
    editor_lay_out(editor, &layout);
    const Widget *bar = layout_find(&layout, edit_action(EDIT_SCROLL, (int)scroller));
    const double overflow = bar ? bar->overflow : 0;
    const double scroll =
        fmin(editor->scrolls[scroller], overflow) - notches * SCROLL_A_NOTCH * (browsing ? 2 : 1);
    editor->scrolls[scroller] = fmax(fmin(scroll, overflow), 0);
    layout_free(&layout);
}

EditCommand pointer_input(Editor *editor, const Input *input)
{
    EditCommand command = EDIT_NOTHING;
    if (input->kind == INPUT_WHEEL) {
        roll_wheel(editor, input->y);
        return command;
    }
    move_pointer(editor, (ScreenPoint){input->x, input->y});
    if (input->kind == INPUT_BUTTON && input->down) {
        command = press(editor, input);
        move_pointer(editor, editor->pointer);
    } else if (input->kind == INPUT_BUTTON) {
        release(editor, input);
    }
    return command;
}
