/* What the editor's buttons and keys do. */
#include "screens/editor/parts.h"

#include <stdlib.h>

#include "editor/clipboard.h"
#include "editor/wiring.h"

static void take_tool(Editor *editor, int tool)
{
    editor->tool = tool;
    if (tool == NO_TOOL)
        return;
    const Piece sample = tool_sample(tool);
    editor->tray = tool_tray(tool);
    editor->editing.selection.count = 0;
    editing_open_ply(&editor->editing, ply_of(sample.traits));
    free(editor->brush.picture);
    editor->brush.picture = NULL;
    if (sample.type->names_picture)
        browser_open(editor, piece_is(&sample, TRAIT_SPEAKS) ? GALLERY_FRIENDS : GALLERY_PROPS);
}

static void go_to(Editor *editor, int32_t line)
{
    Editing *editing = &editor->editing;
    const Piece *piece = editing_piece_on(editing, line);
    if (!piece)
        return;
    editing_open_ply(editing, ply_of(piece->traits));
    editing->selection.count = 0;
    editing_select(editing, line, true);
    canvas_centre_on(editor, piece_outline(piece));
}

static void change_view(Editor *editor, EditCommand command, int argument)
{
    Editing *editing = &editor->editing;
    switch (command) {
    case EDIT_TRAY:
        editor->tray = (Tray)argument;
        editor->tool = NO_TOOL;
        break;
    case EDIT_TOOL:
        take_tool(editor, argument);
        break;
    case EDIT_SNAP:
        editor->snap++;
        break;
    case EDIT_FIT:
        canvas_fit(editor);
        break;
    case EDIT_HELP:
        editor->help = !editor->help;
        break;
    case EDIT_ROUTE:
        editor->hide_route = !editor->hide_route;
        break;
    case EDIT_INSPECTOR:
        editor->hide_inspector = !editor->hide_inspector;
        break;
    case EDIT_SHEET:
        editor->sheet = (InspectorSheet)argument;
        editor->tool = NO_TOOL;
        editor->scrolls[SCROLL_INSPECTOR] = 0;
        editing->selection.count = 0;
        break;
    case EDIT_HIDE:
        editing_set_plies(editing, (Plies)(editing->hidden ^ 1U << argument), editing->locked);
        break;
    case EDIT_LOCK:
        editing_set_plies(editing, editing->hidden, (Plies)(editing->locked ^ 1U << argument));
        break;
    case EDIT_ROLL:
        editor->rolling = !editor->rolling;
        break;
    case EDIT_GO_TO:
        go_to(editor, argument);
        break;
    case EDIT_SELECT_ALL:
        editor->tool = NO_TOOL;
        editing_select_within(editing, (Box){INT64_MIN, INT64_MAX, INT64_MIN, INT64_MAX});
        break;
    default: /* a knob, which only the pointer moves */
        break;
    }
}

static void work_field(Editor *editor, EditCommand command, int argument)
{
    if (command == EDIT_BROWSE)
        browser_open(editor, (GalleryKind)argument);
    else if (command == EDIT_CHOOSE)
        browser_choose(editor, argument);
    else if (command == EDIT_CLOSE || command == EDIT_CANCEL)
        text_field_close(&editor->field);
    else if (command == EDIT_KEEP && editor_is_browsing(editor))
        browser_choose_typed(editor);
    else if (command == EDIT_KEEP && editor->field.title)
        editor_accept_text(editor);
    else if (command != EDIT_KEEP && command != EDIT_FILTER)
        typing_open(editor, edit_action(command, argument));
}

static void adjust_piece(Editor *editor, EditCommand command, int argument)
{
    Editing *editing = &editor->editing;
    editing_begin_gesture(editing);
    if (editing->originals.count != 1)
        return;
    PieceLine piece = editing->originals.items[0].piece;
    if (command == EDIT_USE)
        piece = shape_with_use(piece, (SignalUse)(argument / SIGNAL_USES),
                               (SignalUse)(argument % SIGNAL_USES));
    else if (command == EDIT_POINTS)
        piece = shape_repointed(piece, argument);
    else
        piece = shape_stepped(piece, argument, command == EDIT_MORE ? 1 : -1, editor_grid(editor));
    editing_reshape(editing, piece);
}

static void step_signal(Editing *editing, SignalUse use, int way)
{
    const Stage *stage = editing->file->stage;
    const Piece *piece = editing_only_piece(editing);
    editing_begin_gesture(editing);
    if (piece && use == SIGNAL_GIVEN && source_leads(stage, piece))
        editing_rename_signal(editing, piece->signals[use], signal_next_free(stage, piece, way));
    else if (piece)
        editing_reshape(editing, shape_renamed(piece->written, use, way, stage));
}

static void step_setting(Editor *editor, StageSetting setting, int way)
{
    const Milli now = stage_setting_number(editor_stage(editor), setting);
    Milli next = stage_settings[setting].form == FORM_SWITCH ? !now : now + way * MILLI_ONE;
    if (setting == STAGE_PAR && !now && way > 0) /* nobody wants to count up from one second */
        next = max64(suggested_par(editor), next);
    stage_setting_set_number(&editor->editing, setting, next);
}

static void paste(Editor *editor, PastePlace place)
{
    const bool pointing =
        place == PASTE_AT_POINTER && rect_holds(editor_canvas(editor), editor->pointer);
    const Position at = pointing ? editor_position(editor, editor->pointer) : canvas_middle(editor);
    if (clipboard_paste(&editor->editing, place == PASTE_AS_WRITTEN ? NULL : &at,
                        editor_grid(editor)))
        editor->tool = NO_TOOL;
}

/* Nothing on the stage shows that a bad line has gone. */
static void drop_line(Editing *editing, int32_t line)
{
    const WordText text = word_text(word_from(source_line(&editing->file->stage->source, line)));
    if (editing_set_line(editing, line, NULL))
        notice_show(editing->file->notice, false, "Removed \"%s\". Undo brings it back.",
                    text.text);
}

static void change_text(Editor *editor, EditCommand command, int argument)
{
    Editing *editing = &editor->editing;
    switch (command) {
    case EDIT_UNDO:
        editing_undo(editing);
        break;
    case EDIT_REDO:
        editing_redo(editing);
        break;
    case EDIT_COPY:
        clipboard_copy(editing);
        break;
    case EDIT_CUT:
        clipboard_cut(editing);
        break;
    case EDIT_PASTE:
        paste(editor, (PastePlace)argument);
        break;
    case EDIT_DUPLICATE:
        editing_duplicate(editing);
        break;
    case EDIT_MIRROR:
        editing_mirror(editing);
        break;
    case EDIT_DELETE:
        editing_delete(editing);
        break;
    case EDIT_DROP_LINE:
        drop_line(editing, argument);
        break;
    case EDIT_REORDER:
        editing_reorder(editing, argument);
        break;
    case EDIT_ENDING:
        editing_toggle(editing, (TypeId)argument);
        break;
    case EDIT_SETTING_MORE:
    case EDIT_SETTING_LESS:
        step_setting(editor, (StageSetting)argument, command == EDIT_SETTING_MORE ? 1 : -1);
        break;
    case EDIT_NEXT_SIGNAL:
    case EDIT_LAST_SIGNAL:
        step_signal(editing, (SignalUse)argument, command == EDIT_NEXT_SIGNAL ? 1 : -1);
        break;
    case EDIT_SUGGESTED_PAR:
        if (suggested_par(editor))
            stage_setting_set_number(editing, STAGE_PAR, suggested_par(editor));
        break;
    default:
        adjust_piece(editor, command, argument);
    }
}

EditCommand editor_command(Editor *editor, EditCommand command, int argument)
{
    if (command < EDIT_TRAY)
        return command;
    if (command < EDIT_BROWSE)
        change_view(editor, command, argument);
    else if (command < EDIT_UNDO)
        work_field(editor, command, argument);
    else
        change_text(editor, command, argument);
    return EDIT_NOTHING;
}
