/* The editor's commands and its view. The pointer and keys are in editor_input.c. */
#include "screens/editor.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "level/feel_load.h"
#include "level/stage_reader.h"
#include "level/stage_text.h"

/* The last is as fine as is useful with a mouse, and is shown as "off". */
static const Milli grids[] = {500, 1000, 100, 10};

void editor_start(Editor *editor, StageFile *file)
{
    *editor = (Editor){.editing = {.file = file},
                       .screen = {1280, 720},
                       .zoom = 40,
                       .tool = NO_TOOL,
                       .fit_wanted = true};
}

void editor_free(Editor *editor)
{
    editing_free(&editor->editing);
    text_field_close(&editor->field);
}

static const Stage *stage_of(const Editor *editor)
{
    return editor->editing.file->stage;
}

static void fit(Editor *editor)
{
    const Box box = box_grown(stage_of(editor)->extent, 4 * UNIT, 4 * UNIT, 5 * UNIT);
    const double unit = (double)UNIT;
    const double room = editor->screen.y - EDITOR_TOP_BAR - EDITOR_PALETTE - 80;
    editor->zoom = fmin(fmin(editor->screen.x * unit / (double)(box.right - box.left),
                             room * unit / (double)(box.top - box.bottom)),
                        40);
    editor->centre = (ScreenPoint){(double)(box.left + box.right) / 2 / unit,
                                   (double)(box.bottom + box.top) / 2 / unit};
}

void editor_resize(Editor *editor, ScreenPoint screen)
{
    editor->screen = screen;
    if (editor->fit_wanted)
        fit(editor);
    editor->fit_wanted = false;
}

Position editor_position(const Editor *editor, ScreenPoint point)
{
    const double x = editor->centre.x + (point.x - editor->screen.x / 2) / editor->zoom;
    const double y = editor->centre.y - (point.y - editor->screen.y / 2) / editor->zoom;
    return (Position){clamp64(llround(x * 1000), -MAX_COORDINATE, MAX_COORDINATE),
                      clamp64(llround(y * 1000), -MAX_COORDINATE, MAX_COORDINATE)};
}

Milli editor_grid(const Editor *editor)
{
    return grids[editor->snap];
}

PieceLine editor_preview(const Editor *editor)
{
    const Milli grid = editor_grid(editor);
    const Position to = editor_position(editor, editor->pointer);
    const Position from = editor->drag == DRAG_PLACE && editor->dragged ? editor->pressed_on : to;
    const PieceLine piece =
        shape_drawn(tool_at(editor->tool), (Position){snapped(from.x, grid), snapped(from.y, grid)},
                    (Position){snapped(to.x, grid), snapped(to.y, grid)});
    return shape_grounded(piece, stage_of(editor));
}

void editor_interrupt(Editor *editor)
{
    editor->drag = DRAG_NONE;
    editor->editing.selection.count = 0;
    text_field_close(&editor->field);
}

static void open_text(Editor *editor)
{
    const Piece *piece = editing_only_piece(&editor->editing);
    if (!piece)
        return;
    const Word text = piece->written.text.length
                          ? piece->written.text
                          : word_from(source_line(&stage_of(editor)->source, piece->line));
    text_field_open(&editor->field,
                    piece->written.text.length ? "The sign's text" : "The piece's line", text.text,
                    text.length, piece->written.text.length > 0);
    editor->field_for = EDIT_TEXT;
}

static bool accept_text(Editor *editor, const char *text)
{
    Editing *editing = &editor->editing;
    const Piece *piece = editing_only_piece(editing);
    if (editor->field_for == EDIT_TEXT && !(piece && piece->written.text.length))
        return editing_set_line(editing, text);
    /* What is typed must be what is read back. */
    char *line = string_format(" %s", text);
    const Word read = scan_text(&(Scanner){.start = line, .at = line, .end = line + strlen(line)});
    const bool whole =
        read.length &&
        strspn(line, " ") + read.length + strspn(read.text + read.length, " ") == strlen(line);
    if (!whole)
        notice_show(editing->file->notice, true,
                    "Not done: the text is empty, or has a # with a space on each side, which "
                    "starts a comment.");
    char *trimmed = mem_copy_text(read.text, read.length);
    bool done = false;
    if (whole && editor->field_for == EDIT_NAME) {
        done = editing_set_heading(editing, "name", trimmed);
    } else if (whole && piece) {
        PieceLine sign = piece->written;
        sign.text = word_from(trimmed);
        editing_begin_gesture(editing);
        done = editing_reshape(editing, sign);
    }
    free(line);
    free(trimmed);
    return done;
}

bool editor_accept_text(Editor *editor)
{
    text_field_finish(&editor->field);
    if (!accept_text(editor, buffer_string(&editor->field.text)))
        return false;
    text_field_close(&editor->field);
    return true;
}

static void cycle_heading(Editor *editor, const char *word, const char *current,
                          const char *const *names, size_t count)
{
    const int row = word_find(word_from(current), NAMES_OF(names, count));
    editing_set_heading(&editor->editing, word, names[(size_t)(row + 1) % count]);
}

static void cycle_theme(Editor *editor)
{
    const Host *host = editor->editing.file->host;
    Paths names = shipped_names(host->find_files, host->assets, THEME_FILES);
    if (names.count)
        cycle_heading(editor, "theme", stage_of(editor)->theme_name,
                      (const char *const *)names.items, names.count);
    paths_free(&names);
}

static void toggle_move(Editor *editor, FeelKey key)
{
    LineEdits edits = {0};
    stage_text_set_feel_key(&edits, &stage_of(editor)->source, key,
                            !stage_of(editor)->feel.values[key]);
    editor->editing.selection.count = 0;
    stage_file_edit(editor->editing.file, &edits);
}

static void adjust_piece(Editor *editor, EditCommand command, int argument)
{
    Editing *editing = &editor->editing;
    editing_begin_gesture(editing);
    if (editing->originals.count != 1)
        return;
    PieceLine piece = editing->originals.items[0].piece;
    if (command == EDIT_CYCLE)
        piece = shape_cycled(piece, argument);
    else if (command == EDIT_SIGNAL)
        piece = shape_renamed(piece, (SignalUse)argument, stage_of(editor));
    else if (command == EDIT_POINTS)
        piece = shape_repointed(piece, argument);
    else
        piece = shape_stepped(piece, argument, command == EDIT_MORE ? 1 : -1);
    editing_reshape(editing, piece);
}

EditCommand editor_command(Editor *editor, EditCommand command, int argument)
{
    Editing *editing = &editor->editing;
    const Stage *stage = stage_of(editor);
    switch (command) {
    case EDIT_UNDO:
        editing_undo(editing);
        break;
    case EDIT_REDO:
        editing_redo(editing);
        break;
    case EDIT_TOOL:
        editor->tool = argument;
        break;
    case EDIT_SNAP:
        editor->snap = (editor->snap + 1) % (int)COUNT_OF(grids);
        break;
    case EDIT_FIT:
        fit(editor);
        break;
    case EDIT_HELP:
        editor->help = !editor->help;
        break;
    case EDIT_ROUTE:
        editor->hide_route = !editor->hide_route;
        break;
    case EDIT_NAME:
        text_field_open(&editor->field, "The stage's name", stage->name, strlen(stage->name), true);
        editor->field_for = EDIT_NAME;
        break;
    case EDIT_THEME:
        cycle_theme(editor);
        break;
    case EDIT_FEEL:
        cycle_heading(editor, "feel", stage->feel_name, feel_names, SHIPPED_FEELS);
        break;
    case EDIT_MOVE_KEY:
        toggle_move(editor, (FeelKey)argument);
        break;
    case EDIT_TEXT:
        open_text(editor);
        break;
    case EDIT_SELECT_ALL:
        editing_select_within(editing, (Box){INT64_MIN, INT64_MAX, INT64_MIN, INT64_MAX});
        break;
    case EDIT_DUPLICATE:
        editing_duplicate(editing);
        break;
    case EDIT_DELETE:
        editing_delete(editing);
        break;
    case EDIT_PATH:
    case EDIT_ENDING:
        editing_toggle(editing, command == EDIT_PATH ? ENDING_MOVE : (TypeId)argument);
        break;
    case EDIT_MORE:
    case EDIT_LESS:
    case EDIT_CYCLE:
    case EDIT_SIGNAL:
    case EDIT_POINTS:
        adjust_piece(editor, command, argument);
        break;
    default:
        return command;
    }
    return EDIT_NOTHING;
}
